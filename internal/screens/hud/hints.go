package hud

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// drawHints gives each hinted tile its player's colour, under the number, and pins their emblem to
// its top edge. Players who are hinted at one tile have their emblems side by side.
func (v *View) drawHints() {
	p, hints := v.UI, make([]game.Cell, 0, game.MaxSeats)
	for seat := range v.rules.Seats() {
		cell := v.Match.Hint(seat)
		if cell != game.NoCell && !slices.Contains(hints, cell) {
			t := &v.arena.tiles[cell]
			p.Pose = v.cellPose(cell, t.tilt)
			p.Box(ui.Face(t.Rect), tileRadius(t.Rect), p.Seats[seat].Bright)
		}
		hints = append(hints, cell)
	}
	for seat := range v.rules.Seats() { // after every tint, so that none covers a pin
		if hints[seat] != game.NoCell {
			v.drawPin(seat, hints)
		}
	}
	p.Pose = draw.Pose{}
}

func (v *View) drawPin(seat game.Seat, hints []game.Cell) {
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
