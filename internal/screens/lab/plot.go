package lab

import (
	"time"

	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// A plot draws curves over time, about a middle line.
type plot struct {
	*Lab
	area   draw.Rect
	legend draw.Vec // where the next name goes
}

// plot fills the rest of the column with empty axes.
func (c *column) plot(length time.Duration) plot {
	p, card := c.ui, c.card()
	area := draw.Rect{X: card.X + 28, Y: card.Y + 52, W: card.W - 56, H: card.H - 90}
	p.Line(area.At(0, 0.5), area.At(1, 0.5), 2, p.Track)
	for i := range 5 {
		x := float32(i) / 4
		p.Line(area.At(x, 0), area.At(x, 1), 1.5, p.Track)
	}
	axis := draw.Rect{X: area.X - 4, Y: area.Y + area.H + 8, W: area.W + 8, H: 20}
	p.Label(axis, words.Count(0), 15, p.Quiet, draw.AlignLeft)
	p.Label(axis, words.LabMillis(int(length/ms)), 15, p.Quiet, draw.AlignRight)
	return plot{c.Lab, area, draw.Vec{X: area.X, Y: card.Y + 28}}
}

// curve draws a value from -1 to 1 over shares of the length, with a dot where it is now.
func (p *plot) curve(now, stroke float32, color draw.Color, value func(share float32) float32) {
	const segments = 90
	point := func(share float32) draw.Vec { return p.area.At(share, 0.5-value(share)/2) }
	from := point(0)
	for i := range segments {
		to := point(float32(i+1) / segments)
		p.ui.Line(from, to, stroke, color)
		from = to
	}
	if now < 1 {
		p.ui.Disc(point(now), stroke+4, p.ui.Tile)
	}
}

func (p *plot) playhead(now float32) {
	if now < 1 {
		p.ui.Line(p.area.At(now, 0), p.area.At(now, 1), 2, p.ui.Quiet)
	}
}

// name adds to the legend. The stroke tells curves apart without their colour.
func (p *plot) name(text string, stroke float32, color draw.Color) {
	p.ui.Line(p.legend, p.legend.Add(draw.Vec{X: 20}), stroke, color)
	p.ui.Label(draw.Rect{X: p.legend.X + 32, Y: p.legend.Y - 10, W: 180, H: 20}, text, 16, p.ui.Quiet, draw.AlignLeft)
	p.legend.X += p.area.W / 2
}

// The strokes of a plot's first and second curves.
const thick, thin = 6, 3
