package view

import "numberhunt/game"

// Board is a match as one seat sees it. It never says which numbers are right, nor what a hidden one is.
type Board struct {
	Panel
	Tiles   []Tile   `json:"tiles"` // by cell, or by square on a sheet
	Shares  []Share  `json:"shares,omitempty"`
	Moments []Moment `json:"moments,omitempty"` // the latest, oldest first
}

// Panel is all of a Board but its lists.
type Panel struct {
	Columns int  `json:"columns"`
	IsSheet bool `json:"isSheet,omitempty"`
	IsDark  bool `json:"isDark,omitempty"`
	IsOpen  bool `json:"isOpen,omitempty"`  // to taps
	Repeats bool `json:"repeats,omitempty"` // a finger that stays down goes on marking
	Won     bool `json:"won,omitempty"`

	IsForChild bool `json:"isForChild,omitempty"` // who needs the call's picture on any screen

	Caption     string `json:"caption,omitempty"` // over the call
	Call        string `json:"call"`
	CallPicture File   `json:"callPicture,omitempty"`
	Clock       string `json:"clock,omitempty"`
	Ribbon      Ribbon `json:"ribbon,omitzero"`
	Sign        Sign   `json:"sign,omitzero"`

	Face        File      `json:"face"`
	Score       int       `json:"score"`
	Place       string    `json:"place,omitempty"`
	Goal        string    `json:"goal,omitempty"` // follows the score, in the place's place
	RoundsWon   int       `json:"roundsWon,omitempty"`
	RoundsToWin int       `json:"roundsToWin"`
	Tier        game.Tier `json:"tier"`
	Hold        Hold      `json:"hold,omitempty"`
	Stamp       string    `json:"stamp,omitempty"` // the streak, or what holds the player
	Timer       Timer     `json:"timer,omitzero"`  // of the same
}

// Ribbon is a line of news over the board.
type Ribbon struct {
	Text  string   `json:"text"`
	Color [3]uint8 `json:"color"` // red, green and blue
}

// Sign stands over a board that has no numbers to hide.
type Sign struct {
	Big     string `json:"big"`
	Heading string `json:"heading,omitempty"`
	Note    string `json:"note,omitempty"`
}

// Hold is what stops a player.
type Hold string

// The holds.
const (
	Locked Hold = "locked"
	Frozen Hold = "frozen"
)

// Share is a seat's part of the bar over the board.
type Share struct {
	Seat   game.Seat `json:"seat"` // game.Nobody has what is still to be won
	Points int       `json:"points"`
}

// Tile is a cell of the board, or a square of a sheet.
type Tile struct {
	Look       Look        `json:"look,omitempty"`
	Seat       game.Seat   `json:"seat,omitempty"`   // whose colour it has, if it is Taken, Hinted or Found, or lit by a lamp
	Number     game.Number `json:"number,omitempty"` // 0 while it is hidden
	Label      string      `json:"label,omitempty"`
	Power      string      `json:"power,omitempty"`
	Bonus      string      `json:"bonus,omitempty"` // what perks will pay for it
	Tilt       int         `json:"tilt,omitempty"`  // of the label, in degrees
	Underlined bool        `json:"underlined,omitempty"`
	HasCursor  bool        `json:"hasCursor,omitempty"` // or the player's lamp
}

// Look is how a tile stands.
type Look string

// The looks.
const (
	Open   Look = ""
	Unlit  Look = "unlit"
	Taken  Look = "taken"
	Missed Look = "missed"
	Hinted Look = "hinted"
	Found  Look = "found" // in a Duel, or revealed
	Spent  Look = "spent" // in a Duel, a number that is out of play
)

// Moment is something to celebrate. A slow phone misses states, so each state repeats the latest ones.
type Moment struct {
	ID     int       `json:"id"` // rises through a match
	Kind   string    `json:"kind"`
	Seat   game.Seat `json:"seat"`
	Cell   game.Cell `json:"cell"`
	Link   int       `json:"link,omitempty"`   // its place in a chain
	Links  int       `json:"links,omitempty"`  // the chain's length
	Points int       `json:"points,omitempty"` // of the whole tap, on its first link, if they are worth showing
	Hurts  bool      `json:"hurts,omitempty"`  // a power that was used on this player
}

// The kinds of Moment, with the name of each power.
const (
	Claim  = "claim"
	Miss   = "miss"
	Find   = "find"
	Wobble = "wobble" // a child's tile that says its number
)
