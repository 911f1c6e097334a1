package figures

import (
	"math"

	"numberhunt/render/draw"
)

// A pen draws in a figure's own units, about its own origin.
type pen struct {
	list   *draw.List
	origin draw.Vec
	unit   float32
}

func (p pen) at(x, y float32) draw.Vec { return p.origin.Add(draw.Vec{X: x, Y: y}.Mul(p.unit)) }

func (p pen) moved(x, y float32) pen { return pen{p.list, p.at(x, y), p.unit} }

func (p pen) rect(x, y, w, h float32) draw.Rect { return draw.Centered(p.at(x, y), w*p.unit, h*p.unit) }

func (p pen) box(x, y, w, h, radius float32, color draw.Color) {
	p.list.Box(p.rect(x, y, w, h), radius*p.unit, color)
}

func (p pen) disc(x, y, radius float32, color draw.Color) {
	p.list.Disc(p.at(x, y), radius*p.unit, color)
}

func (p pen) line(x0, y0, x1, y1, stroke float32, color draw.Color) {
	p.list.Line(p.at(x0, y0), p.at(x1, y1), stroke*p.unit, color)
}

func (p pen) stencil(s *draw.Stencil, x, y, w, h float32, color draw.Color) {
	p.list.Stencil(s, p.rect(x, y, w, h), 0, color)
}

// inked is a stencil with a dark border.
func (p pen) inked(s *draw.Stencil, x, y, w, h, border float32, color draw.Color) {
	p.list.Stencil(s, p.rect(x, y, w, h), border*p.unit, ink)
	p.stencil(s, x, y, w, h, color)
}

// curve is a level stroke whose middle hangs down by sag.
func (p pen) curve(x, y, width, sag, stroke float32, color draw.Color) {
	depth := max(sag, -sag)
	if depth < 0.05*width { // its circle would be huge
		p.line(x-width/2, y, x+width/2, y, stroke, color)
		return
	}
	radius := depth/2 + width*width/(8*depth)
	sweep, before := 4*float32(math.Atan(float64(2*depth/width))), len(p.list.Quads)
	center, turn := p.at(x, y+sag/2+radius), -sweep/2
	if sag > 0 {
		center, turn = p.at(x, y+sag/2-radius), turn+math.Pi
	}
	p.list.Arc(center, (radius+stroke/2)*p.unit, stroke*p.unit, sweep/(2*math.Pi), color)
	Tilt(p.list.Quads[before:], center, turn)
}

// Tilt turns the quads just added to a list about a pivot, clockwise in radians. Unlike
// a pose, it can be applied inside another: pass it list.Quads[before:].
func Tilt(quads []draw.Quad, pivot draw.Vec, angle float32) {
	if angle == 0 {
		return
	}
	s, c := math.Sincos(float64(angle))
	sin, cos := float32(s), float32(c)
	for i := range quads {
		arm := quads[i].Center.Sub(pivot)
		quads[i].Center = pivot.Add(draw.Vec{X: cos*arm.X - sin*arm.Y, Y: sin*arm.X + cos*arm.Y})
		quads[i].Angle += angle
	}
}
