// Package miniature draws the little picture that stands for a way to play.
package miniature

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Board is two rows of a board.
type Board struct {
	tiles   [2 * columns]tile
	cursor  int // the tile that it is on
	owner   game.Seat
	burning bool
}

const columns = 5

// A tile is an open tile's number, or one of these.
type tile int

const (
	blank tile = -iota
	star       // claimed by the first seat
	ring       // claimed by the second
)

// Of is a mode's picture. A new mode has Race's until it is given its own.
func Of(mode game.Mode) Board {
	switch mode {
	case game.DuelMode:
		return Board{tiles: [...]tile{63, 8, 36, 91, 24, star, star, star, blank, blank}, cursor: 2, owner: 1}
	case game.SprintMode:
		return Board{tiles: [...]tile{7, star, 9, 4, 6, star, 5, 10, star, 8}, cursor: 3}
	case game.RushMode:
		return Board{tiles: [...]tile{star, star, 12, star, star, 45, star, star, star, 30}, cursor: 7, burning: true}
	default:
		return Board{tiles: [...]tile{star, 17, ring, 82, ring, 59, star, 4, ring, star}, cursor: 3, owner: 1}
	}
}

// Draw centres the tiles on a dark plate.
func (m Board) Draw(p *ui.Painter, plate draw.Rect) {
	p.Box(plate, 10, p.Ink)
	pitch := min((plate.W-8)/columns, 42)
	place := func(i int) draw.Rect {
		column, row := float32(i%columns), float32(i/columns)
		return draw.Centered(plate.Center(), pitch-4, pitch-2).Move(pitch*(column-(columns-1)/2), (pitch+3)*(row-0.5))
	}
	for i, shown := range m.tiles {
		r := place(i)
		switch shown {
		case blank:
			p.Box(r, 7, p.Track)
		case star, ring:
			seat := game.Seat(star - shown)
			p.Claimed(seat, r, 7, p.Seats[seat].Deep, p.Seats[seat].Bright)
		default:
			p.Raised(r, 7, p.Tile, p.Lip)
			p.Text(ui.Face(r).Center(), words.Count(int(shown)), draw.Style{Size: 0.48 * pitch, Color: p.Ink})
		}
	}
	cursor := place(m.cursor).Grow(3)
	if m.burning {
		figures.CursorFlames(p.List, cursor, 1, p.Looks[m.owner], 0)
	}
	p.Outline(cursor, 9, 3.5, p.Looks[m.owner].Color)
}

// Podium is the picture of a party: three faces on their steps.
func Podium(p *ui.Painter, plate draw.Rect) {
	const width, face = 56, 30
	p.Box(plate, 10, p.Ink)
	for i, step := range [...]struct {
		seat          game.Seat
		height, cheer float32
	}{{1, 26, 0}, {2, 38, 1}, {3, 16, 0}} {
		r := draw.Centered(plate.At(0.5, 1), width-4, step.height).Move(width*float32(i-1), -5-step.height/2)
		p.Raised(r, 5, p.Tile, p.Lip)
		head := r.At(0.5, 0).Sub(draw.Vec{Y: 0.6 * face})
		figures.Face{Look: p.Looks[step.seat], Grin: 0.6, Cheer: step.cheer, Crowned: step.cheer > 0}.Draw(p.List, head, face)
	}
}
