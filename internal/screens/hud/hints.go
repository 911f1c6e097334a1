package hud

import (
	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// drawHints gives each hinted tile its player's colour, under the number, and pins their emblem to
// its top edge. Players who are hinted at one tile have their emblems side by side.
func (v *View) drawHints() {
	var cells [game.MaxSeats]game.Cell
	for seat := range v.rules.Seats() {
		cells[seat] = v.Match.Hint(seat)
	}
	for _, part := range [...]hintPart{hintTint, hintPin} {
		for seat := range v.rules.Seats() {
			if cells[seat] != game.NoCell {
				v.drawHint(part, seat, cells[:v.rules.Seats()])
			}
		}
	}
	v.UI.Pose = draw.Pose{}
}

// The tints go first, so that none covers a pin.
type hintPart int

const (
	hintTint hintPart = iota
	hintPin
)

func (v *View) drawHint(part hintPart, seat game.Seat, cells []game.Cell) {
	p, cell := v.UI, cells[seat]
	var place, sharers int
	for other, hinted := range cells {
		if game.Seat(other) == seat {
			place = sharers
		}
		if hinted == cell {
			sharers++
		}
	}
	t := &v.arena.tiles[cell]
	p.Pose = v.cellPose(cell, t.tilt)
	if part == hintTint {
		if place == 0 {
			p.Box(ui.Face(t.Rect), tileRadius(t.Rect), p.Seats[seat].Bright)
		}
		return
	}
	// On a large tile the pin grows inward, as the top row has no more room above it.
	const smallest, largest = 11, 20
	radius := min(max(smallest*t.W/cellWidth, smallest), largest)
	pin := t.At(0.5, 0).Add(draw.Vec{X: 1.8 * radius * (float32(place) - float32(sharers-1)/2), Y: radius - smallest})
	p.Disc(pin, radius+2, p.Ink)
	p.Badge(seat, pin, radius)
}
