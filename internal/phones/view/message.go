package view

import "numberhunt/game"

// Message is something that a phone's player has done. Any field may hold anything, so check it before use.
type Message struct {
	Kind    Kind        `json:"kind"`
	Cell    game.Cell   `json:"cell,omitempty"`
	Number  game.Number `json:"number,omitempty"`
	Control Control     `json:"control,omitempty"`
	Name    string      `json:"name,omitempty"`
	Face    int         `json:"face,omitempty"`
}

// Kind says which of a Message's fields are set.
type Kind string

// The kinds of Message.
const (
	Tap     Kind = "tap"   // Cell, and the Number that the player saw on it, which is 0 in the dark
	Aim     Kind = "aim"   // a finger has slid to Cell, and the lamp follows
	Mark    Kind = "mark"  // Cell is a square of a Duel's sheet
	Press   Kind = "press" // Control
	SetName Kind = "name"  // Name, as typed
	SetFace Kind = "face"  // Face, an index of Join.Faces
)

// Pause is the control in a board's corner.
const Pause Control = "pause"
