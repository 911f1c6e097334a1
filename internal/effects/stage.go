package effects

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Stage is where things rest on the canvas, and each seat's colour. It is plain data, which the screen on show fills in.
type Stage struct {
	Board  draw.Rect
	Cells  [game.MostCells]draw.Rect
	Ribbon draw.Rect // that announces the stakes
	Colors [game.MaxSeats]draw.Color
	Washes [game.MaxSeats]draw.Color // light versions of those, for open tiles
	Scores [game.MaxSeats]draw.Vec   // where tokens fly to; a seat with no place gets none
	Faces  [game.MaxSeats]draw.Vec   // where ice flies to
	Perks  [MostPerks]PerkPlace      // where an Expedition's motes fly to
	Sides  game.Sides
	Solo   bool    // one player, who sounds from the middle
	Sheets []Sheet // by seat, and only in a Duel
	// Oversize is how much wider the cells are than Race's, as a share. A large tile gets
	// a wider burst, to clear it, and a shallower squash, whose edges sweep no further.
	Oversize float32
	// Bare is a dark stage with little on it, as the Lab's are. It can take a wilder shake than a board
	// can, and debris that the flash budget refuses still flies over it, in dim colours.
	Bare bool
}

// MostPerks is how many a run can hold.
const MostPerks = 7

// A PerkPlace is where a perk that is held stands. It is zero for none.
type PerkPlace struct {
	Perk game.Perk
	At   draw.Vec
}

// Stage is the one in force, for a screen whose things have moved.
func (e *Effects) Stage() *Stage { return &e.stage }

func (s *Stage) showsScore(seat game.Seat) bool { return s.Scores[seat] != draw.Vec{} }

// placeOf is the tile or the square that a mark took.
func (s *Stage) placeOf(mark game.Event) draw.Rect {
	if s.Sheets != nil {
		return s.Sheets[mark.Seat].Squares[mark.Cell]
	}
	return s.Cells[mark.Cell]
}
