package eventlog

import (
	"numberhunt/game"
	"numberhunt/internal/tournament"
)

// Seats in these lines count from 1.

type anyLine interface {
	head | screenLine | motionLine | boardLine | cellLine | callLine | markLine | streakLine | roundLine | matchLine |
		seatLine | offerLine | twistLine | twistOfferLine | powerLine | partyGameLine | phonesLine | phoneLine | partyLine |
		goalLine | perkOfferLine | perkLine | expeditionLine
}

// head starts every line about a match.
type head struct {
	Type string      `json:"type"`
	At   game.Millis `json:"at"`
}

type screenLine struct {
	Type string `json:"type"`
	Name string `json:"name"`
}

type motionLine struct {
	Type    string `json:"type"`
	Reduced bool   `json:"reduced"`
	Source  string `json:"source"`
}

type boardLine struct {
	head
	Columns int         `json:"columns"`
	Cells   []boardCell `json:"cells"`
}

type boardCell struct {
	ID     game.Cell   `json:"id"`
	Number game.Number `json:"number"`
	Label  string      `json:"label,omitempty"` // if it is not the number
	X      int         `json:"x"`
	Y      int         `json:"y"`
	Power  string      `json:"power,omitempty"`
}

type cellLine struct {
	head
	Seat game.Seat `json:"seat"`
	Cell game.Cell `json:"cell"`
}

type callLine struct {
	head
	Seat  game.Seat   `json:"seat,omitempty"`
	Text  string      `json:"text"`
	Shown string      `json:"shown"`
	Cells []game.Cell `json:"cells"`
}

type offerLine struct {
	head
	Seat    game.Seat  `json:"seat"`
	Numbers game.Offer `json:"numbers"`
}

type twistLine struct {
	head
	Name string `json:"name"`
}

type twistOfferLine struct {
	head
	Seat  game.Seat `json:"seat"`
	Names [3]string `json:"names"`
}

type markLine struct {
	cellLine
	Score  int         `json:"score"`
	Streak game.Streak `json:"streak"`
	Tier   game.Tier   `json:"tier"`
	Chain  *int        `json:"chain,omitempty"` // only in a mode with chains
	Points int         `json:"points"`
}

type powerLine struct {
	cellLine
	Name    string      `json:"name"`
	Targets []game.Seat `json:"targets,omitzero"` // for ice and the magnet, even if there are none
	Points  *int        `json:"points,omitempty"` // for the magnet, as are the scores
	Scores  []int       `json:"scores,omitempty"`
}

type streakLine struct {
	head
	Seat   game.Seat   `json:"seat"`
	Streak game.Streak `json:"streak"`
}

type seatLine struct {
	head
	Seat game.Seat `json:"seat"`
}

type roundLine struct {
	head
	Winner  game.Seat   `json:"winner"`
	Scores  []int       `json:"scores"`
	Winners []game.Seat `json:"winners"`
}

type matchLine struct {
	head
	Winner  game.Seat   `json:"winner"`
	Rounds  []int       `json:"rounds"`
	Winners []game.Seat `json:"winners"`
}

type partyGameLine struct {
	Type   string          `json:"type"`
	Kind   tournament.Kind `json:"kind"`
	Double bool            `json:"double"`
}

type partyLine struct {
	Type    string      `json:"type"`
	Points  []int       `json:"points"`
	Winners []game.Seat `json:"winners"`
}
