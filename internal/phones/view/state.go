// Package view is the plain data that a phone is sent, and the messages that it sends back.
// Every sentence in it is already in the phone's language, and reaches the page as text.
package view

import "numberhunt/game"

// State is all that a phone shows: a board or a card. Nothing that it points to changes once it is sent,
// so another goroutine may encode it, and two equal states look the same.
type State struct {
	Kit   File      `json:"kit"`
	Seat  game.Seat `json:"seat"` // whose colours the page takes, or game.Nobody
	Board *Board    `json:"board,omitempty"`
	Card  *Card     `json:"card,omitempty"`
}

// File is the address of a picture or a kit, relative to the page. It is named for its content, so a phone fetches it once.
type File string

// Control names something to press. The page sends it back as it came.
type Control string

// Card is every page that is not a board. Each part may be empty.
type Card struct {
	Name    string   `json:"name"` // never shown. A card makes its entrance when this changes
	Heading string   `json:"heading"`
	Lines   []string `json:"lines,omitempty"`
	Face    File     `json:"face,omitempty"` // or else the kit's SadFace
	Won     bool     `json:"won,omitempty"`  // so there is confetti
	Join    *Join    `json:"join,omitempty"`
	Ranking []Row    `json:"ranking,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	Timer   Timer    `json:"timer,omitzero"` // for choosing
	Buttons []Button `json:"buttons,omitempty"`
}

// Join lets a player say who they are. It takes the place of the card's Face.
type Join struct {
	Faces       []File   `json:"faces"`
	Face        int      `json:"face"` // an index of Faces
	Name        string   `json:"name"`
	Placeholder string   `json:"placeholder"`
	Roster      []Choice `json:"roster,omitempty"`
}

// Row is a line of a ranking.
type Row struct {
	Seat  game.Seat `json:"seat"` // gives the colour and the emblem, unless it is game.Nobody
	Name  string    `json:"name"`
	Note  string    `json:"note,omitempty"`
	Value string    `json:"value"`
}

// Choice is one of a few things on offer. With no Control it is only shown, as when someone else picks.
type Choice struct {
	Control Control `json:"control,omitempty"`
	Label   string  `json:"label"`
	Note    string  `json:"note,omitempty"`
	Picture File    `json:"picture,omitempty"`
	Chosen  bool    `json:"chosen,omitempty"`
}

// Button stands at the foot of a card. With no Control it is greyed.
type Button struct {
	Control Control `json:"control,omitempty"`
	Label   string  `json:"label"`
	Go      bool    `json:"go,omitempty"` // the large one, which readies, starts or rematches
}

// Timer is a bar that empties. The page runs it down by itself, so a running one needs no new state.
type Timer struct {
	Ends  game.Millis `json:"ends"` // in match time. The bar starts again when this changes
	Left  game.Millis `json:"left"`
	Whole game.Millis `json:"whole"`
}
