package ui

import "numberhunt/render/draw"

// DrawPhone is the outline of an upright phone.
func (p *Painter) DrawPhone(center draw.Vec, height float32, color draw.Color) {
	body, stroke := draw.Centered(center, 0.6*height, height), 0.075*height
	p.Outline(body, 0.15*height, stroke, color)
	p.Line(body.At(0.42, 0.82), body.At(0.58, 0.82), stroke, color)
}
