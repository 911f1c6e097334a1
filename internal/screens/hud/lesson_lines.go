package hud

import (
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Lines are the lesson's sentences without its picture, which a mode draws as it chooses them.
func (l Lesson) Lines(p *ui.Painter) [3]string {
	before := len(p.Quads)
	_, lines := modes[l.Mode].lesson(p, draw.Vec{}, l)
	p.Quads = p.Quads[:before]
	return lines
}
