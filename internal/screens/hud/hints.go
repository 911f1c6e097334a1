package hud

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// hints is the cell that each seat is hinted at, or game.NoCell.
type hints [game.MaxSeats]game.Cell

func (v *View) hints() hints {
	h := hints{game.NoCell, game.NoCell, game.NoCell, game.NoCell}
	for seat := range v.rules.Seats() {
		h[seat] = v.Match.Hint(seat)
	}
	return h
}

func (h *hints) has(cell game.Cell) bool { return slices.Contains(h[:], cell) }

// drawHints puts each hinted number in a round spot of its player's colour. A wave only tints a tile, so the two never look alike.
func (v *View) drawHints() {
	p, hints := v.UI, v.hints()
	for seat, cell := range hints {
		if cell == game.NoCell || slices.Index(hints[:], cell) < seat {
			continue
		}
		t := &v.arena.tiles[cell]
		face := ui.Face(t.Rect)
		spot := draw.Centered(face.Center(), face.W, min(face.W, face.H))
		if t.H > 1.4*t.W { // it has dots under its number
			spot = face
		}
		p.Pose = v.cellPose(cell, t.tilt)
		p.Box(t.Grow(1), tileRadius(t.Rect), v.floor())
		p.Outline(spot.Grow(2), spot.H, 2, p.Tile)
		p.Box(spot.Grow(-2), spot.H, p.Seats[seat].Bright)
	}
	p.Pose = draw.Pose{}
}

// drawHintPins pins each player's emblem to the top edge of their hint, side by side if they share one.
func (v *View) drawHintPins() {
	hints := v.hints()
	for seat := range v.rules.Seats() {
		if hints[seat] != game.NoCell {
			v.drawPin(seat, hints)
		}
	}
	v.UI.Pose = draw.Pose{}
}

func (v *View) drawPin(seat game.Seat, hints hints) {
	p, cell := v.UI, hints[seat]
	var place, sharers int
	for other, hinted := range hints {
		if game.Seat(other) == seat {
			place = sharers
		}
		if hinted == cell {
			sharers++
		}
	}
	t := &v.arena.tiles[cell]
	p.Pose = v.cellPose(cell, t.tilt)
	// On a large tile the pin grows inward, as the top row has no more room above it.
	const smallest, largest = 11, 20
	radius := min(max(smallest*t.W/cellWidth, smallest), largest)
	pin := t.At(0.5, 0).Add(draw.Vec{X: 1.8 * radius * (float32(place) - float32(sharers-1)/2), Y: radius - smallest})
	p.Disc(pin, radius+2, p.Ink)
	p.Badge(seat, pin, radius)
}
