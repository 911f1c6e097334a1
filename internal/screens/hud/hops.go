package hud

import (
	"math"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// drawControls reminds a player of the controls that do something for them.
func (v *View) drawControls(seat game.Seat, line draw.Rect) {
	if v.Match.IsOneButton(seat) {
		v.Devices.DrawOneButton(v.Match.Players[seat].Device, line)
		return
	}
	v.Devices.DrawControls(v.Match.Players[seat].Device, line)
}

// drawNextHops shows where each one-button cursor goes next.
func (v *View) drawNextHops() {
	for seat := range v.rules.Seats() {
		cell, left, whole := v.Match.NextHop(seat)
		if cell == game.NoCell {
			continue
		}
		t := &v.arena.tiles[cell]
		v.UI.Pose = draw.Pose{Anchor: t.Center(), Turn: t.tilt}
		drawNextHop(&v.UI.Painter, seat, t.Rect, 1-v.Effects.Gauge(float32(left)/float32(whole)))
		v.UI.Pose = draw.Pose{}
	}
}

// drawNextHop is the cursor in dots, with a dial on its badge that is full when the cursor arrives.
func drawNextHop(p *ui.Painter, seat game.Seat, tile draw.Rect, waited float32) {
	color, r, radius := p.Seats[seat].Bright, tile.Grow(2), tileRadius(tile)+2
	p.Outline(r.Grow(5), radius+5, 10, p.Ink)
	const pitch = 11
	length := edgeLength(r, radius)
	dots := int(length / pitch)
	for dot := range dots {
		p.Disc(alongEdge(r, radius, length*float32(dot)/float32(dots)), 3.8, color)
	}
	corner := r.At(float32(seat%2), float32(seat/2))
	p.Disc(corner, 13, p.Ink)
	p.Ring(corner, 11.5, 3, p.Track)
	p.Arc(corner, 11.5, 3, waited, color)
	p.Emblem(seat, corner, 5.5, color)
}

func edgeLength(r draw.Rect, radius float32) float32 { return 2*(r.W+r.H) - (8-2*math.Pi)*radius }

// alongEdge is the point that far clockwise round a rounded rectangle, from the start of its top side.
func alongEdge(r draw.Rect, radius, distance float32) draw.Vec {
	inner, bend := r.Grow(-radius), math.Pi/2*radius
	corners := [...]draw.Vec{inner.At(0, 0), inner.At(1, 0), inner.At(1, 1), inner.At(0, 1), inner.At(0, 0)}
	side := 0
	for side < 3 && distance > corners[side+1].Sub(corners[side]).Len()+bend {
		distance -= corners[side+1].Sub(corners[side]).Len() + bend
		side++
	}
	way := corners[side+1].Sub(corners[side])
	turn := math.Pi/2*float64(side) + float64(max(distance-way.Len(), 0)/radius)
	outward := draw.Vec{X: float32(math.Sin(turn)), Y: -float32(math.Cos(turn))}
	return corners[side].Add(way.Mul(min(distance/way.Len(), 1))).Add(outward.Mul(radius))
}

// SampleHop is a one-button cursor and its next hop on two rows of tiles, from their top left corner.
func SampleHop(p *ui.Painter, corner draw.Vec, hops int, waited float32) {
	numbers, route := [...]game.Number{12, 5, 47, 30, 9, 63, 88, 6}, [...]int{6, 0, 3, 5, 2, 4, 7, 1}
	for i, number := range numbers {
		drawSampleTile(p, samplePlace(corner, i), number, game.NoTwist)
	}
	drawNextHop(p, 0, samplePlace(corner, route[(hops+1)%len(route)]), waited)
	drawCursor(p, 0, samplePlace(corner, route[hops%len(route)]))
}
