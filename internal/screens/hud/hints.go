package hud

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// drawHints puts each hinted number in a round spotlight of its player's colour, and pins their emblem to its top
// edge. A wave only tints a tile, so the two never look alike. Players who are hinted at one tile have their emblems side by side.
func (v *View) drawHints() {
	p, hints := v.UI, make([]game.Cell, 0, game.MaxSeats)
	for seat := range v.rules.Seats() {
		cell := v.Match.Hint(seat)
		if cell != game.NoCell && !slices.Contains(hints, cell) {
			t := &v.arena.tiles[cell]
			p.Pose = v.cellPose(cell, t.tilt)
			spot := ui.Face(t.Rect)
			spot = draw.Centered(spot.Center(), spot.W, min(spot.W, spot.H))
			p.Box(t.Grow(1), tileRadius(t.Rect), p.Ink)
			p.Box(spot.Grow(2), spot.H, p.Tile)
			p.Box(spot, spot.H, p.Ink)
			p.Box(spot.Grow(-2), spot.H, p.Seats[seat].Bright)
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
