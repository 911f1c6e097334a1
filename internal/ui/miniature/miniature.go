// Package miniature draws the little picture that stands for a way to play. Each fills a plate of any size.
package miniature

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Of is a mode's picture. A new mode has Race's until it is given its own.
func Of(mode game.Mode) func(*ui.Painter, draw.Rect) {
	switch mode {
	case game.DuelMode:
		return duel
	case game.SprintMode:
		return sprint
	case game.RushMode:
		return rush
	default:
		return race
	}
}

// A tile is an open tile's number, or one of these.
type tile int

const (
	blank tile = -iota
	star       // claimed by the first seat
	ring       // claimed by the second
)

const columns = 5

// A scrap is a row or two of a board, centred on a dark plate.
type scrap struct {
	*ui.Painter
	center      draw.Vec
	pitch, rows float32
}

func newScrap(p *ui.Painter, plate draw.Rect, rows float32) scrap {
	p.Box(plate, 10, p.Ink)
	return scrap{p, plate.Center(), min((plate.W-10)/columns, plate.H/(rows+0.3), 64), rows}
}

func (s scrap) place(index int) draw.Rect {
	column, row := float32(index%columns), float32(index/columns)
	return draw.Centered(s.center, 0.88*s.pitch, 0.9*s.pitch).Move(s.pitch*(column-(columns-1)/2), s.pitch*(row-(s.rows-1)/2))
}

func (s scrap) tile(r draw.Rect, shown tile) {
	radius := 0.2 * r.W
	switch shown {
	case blank:
		s.Box(r, radius, s.Track)
	case star, ring:
		seat := game.Seat(star - shown)
		s.Claimed(seat, r, radius, s.Seats[seat].Deep, s.Seats[seat].Bright)
	default:
		s.Raised(r, radius, s.Tile, s.Lip)
		s.number(r, shown, s.Ink)
	}
}

func (s scrap) number(r draw.Rect, shown tile, color draw.Color) {
	s.Text(ui.Face(r).Center(), words.Count(int(shown)), draw.Style{Size: 0.48 * s.pitch, Color: color})
}

func (s scrap) tiles(all ...tile) {
	for i, shown := range all {
		s.tile(s.place(i), shown)
	}
}

func (s scrap) cursor(index int, seat game.Seat) {
	s.Outline(s.place(index).Grow(3), 0.2*s.pitch+2, 3.5, s.Looks[seat].Color)
}

func (s scrap) face(index int, seat game.Seat, tilt float32) {
	figures.Face{Look: s.Looks[seat], Tilt: tilt, Grin: 0.7}.Draw(s.List, s.place(index).Center(), 0.8*s.pitch)
}

// race is two rivals who want the same tile.
func race(p *ui.Painter, plate draw.Rect) {
	s := newScrap(p, plate, 1)
	s.face(0, 0, 0.15)
	s.face(4, 1, -0.15)
	s.tile(s.place(2), 82)
	for _, dash := range [...]float32{0.3, 0.7} {
		p.Chevron(s.place(1).At(dash, 0.5), input.Right, 0.2*s.pitch, p.Seats[0].Bright)
		p.Chevron(s.place(3).At(dash, 0.5), input.Left, 0.2*s.pitch, p.Seats[1].Bright)
	}
}

// duel is one player's search, beside the sheet that the other fills meanwhile.
func duel(p *ui.Painter, plate draw.Rect) {
	const across, down, marked = 5, 2, 7
	s := newScrap(p, plate, 1)
	s.tiles(63, 36)
	s.cursor(1, 1)
	sheet := draw.Centered(s.place(3).At(0.6, 0.5), 2.6*s.pitch, s.pitch)
	for i := range across * down {
		square := blank
		if i < marked {
			square = star
		}
		s.tile(ui.Tiled(sheet, i, across, down, 0.06*s.pitch), square)
	}
}

// sprint is the count that has to be followed.
func sprint(p *ui.Painter, plate draw.Rect) {
	const next = 2
	s := newScrap(p, plate, 1)
	for i := range columns {
		if r := s.place(i); i < next {
			p.Box(r, 0.2*r.W, p.Seats[0].Bright)
			s.number(r.Move(0, ui.LipHeight/2), tile(i+1), p.Ink)
		} else {
			s.tile(r, tile(i+1))
		}
	}
	s.cursor(next, 0)
}

// rush is a chain, and the fire that it lights.
func rush(p *ui.Painter, plate draw.Rect) {
	chain(newScrap(p, plate, 2), star, star, 12, star, star, 45, star, star, star, 30)
}

func chain(s scrap, tiles ...tile) {
	const tapped = 7
	s.tiles(tiles...)
	figures.CursorFlames(s.List, s.place(tapped).Grow(3), 1, s.Looks[0], 0)
	s.cursor(tapped, 0)
}

// Powers is the picture of a Rush with a bomb, ice and a magnet to be had.
func Powers(p *ui.Painter, plate draw.Rect) {
	s := newScrap(p, plate, 2)
	chain(s, blank, star, 12, blank, ring, 45, star, star, 30, blank)
	for _, on := range [...]struct {
		index, number int
		power         game.Power
	}{{0, 8, game.Ice}, {3, 47, game.Bomb}, {9, 61, game.Magnet}} {
		p.PowerTile(s.place(on.index), 0.17*s.pitch, on.power, words.Count(on.number))
	}
}

// Podium is the picture of a party: three faces on their steps.
func Podium(p *ui.Painter, plate draw.Rect) {
	width, face := 0.56*plate.H, 0.33*plate.H
	p.Box(plate, 10, p.Ink)
	for i, step := range [...]struct {
		seat          game.Seat
		height, cheer float32
	}{{1, 0.26, 0}, {2, 0.38, 1}, {3, 0.16, 0}} {
		height := step.height * plate.H
		r := draw.Centered(plate.At(0.5, 1), width-5, height).Move(width*float32(i-1), -7-height/2)
		p.Raised(r, 7, p.Tile, p.Lip)
		head := r.At(0.5, 0).Sub(draw.Vec{Y: 0.6 * face})
		figures.Face{Look: p.Looks[step.seat], Grin: 0.6, Cheer: step.cheer, Crowned: step.cheer > 0}.Draw(p.List, head, face)
	}
}
