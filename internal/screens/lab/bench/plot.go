package bench

import (
	"time"

	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A Plot draws two curves over time, about a middle line.
type Plot struct {
	*Bench
	Area   draw.Rect
	Now    float32 // the share of the length that has passed
	curves int
}

// Plot fills the rest of the column with empty axes, for something that began at start.
func (c *Column) Plot(start juice.Trigger, length time.Duration) Plot {
	p, card := c.UI, c.Card()
	area := draw.Rect{X: card.X + 24, Y: card.Y + 46, W: card.W - 48, H: card.H - 80}
	p.Line(area.At(0, 0.5), area.At(1, 0.5), 2, p.Track)
	for i := range 5 {
		x := float32(i) / 4
		p.Line(area.At(x, 0), area.At(x, 1), 1.5, p.Track)
	}
	axis := draw.Rect{X: area.X - 4, Y: area.Y + area.H + 7, W: area.W + 8, H: 20}
	p.Label(axis, words.Count(0), 15, p.Quiet, draw.AlignLeft)
	p.Label(axis, words.Millis(int(length/ms)), 15, p.Quiet, draw.AlignRight)
	return Plot{Bench: c.Bench, Area: area, Now: Share(start, length)}
}

// Curve draws a value from -1 to 1 over shares of the length, with a dot where it is now, and names it.
// The first is thicker than the second, which tells them apart without their colour.
func (p *Plot) Curve(name string, value func(share float32) float32) {
	const segments = 90
	if p.curves == 0 && p.Now < 1 { // the playhead, under both
		p.UI.Line(p.Area.At(p.Now, 0), p.Area.At(p.Now, 1), 2, p.UI.Quiet)
	}
	stroke, color := float32(6-3*p.curves), p.UI.Seats[p.curves].Bright
	point := func(share float32) draw.Vec { return p.Area.At(share, 0.5-value(share)/2) }
	p.UI.Path(segments+1, stroke, color, func(i int) draw.Vec { return point(float32(i) / segments) })
	if p.Now < 1 {
		p.UI.Disc(point(p.Now), stroke+4, p.UI.Tile)
	}

	legend := p.Area.At(float32(p.curves)/2, 0).Sub(draw.Vec{Y: 25})
	p.UI.Line(legend, legend.Add(draw.Vec{X: 20}), stroke, color)
	p.UI.Label(draw.Rect{X: legend.X + 32, Y: legend.Y - 10, W: p.Area.W/2 - 40, H: 20}, name, 16, p.UI.Quiet, draw.AlignLeft)
	p.curves++
}
