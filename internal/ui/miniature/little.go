package miniature

import (
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Little is the picture of Little hunters: a child, a numeral, and that many dots.
func Little(p *ui.Painter, plate draw.Rect) {
	const shown = 3
	s := newScrap(p, plate, 1)
	figures.Face{Look: p.Looks[3], Cheer: 1, Tilt: -0.12}.Draw(p.List, s.place(0).At(0.7, 0.5), 0.8*s.pitch)
	s.tile(s.place(2).Move(-0.2*s.pitch, 0), shown)
	for dot := range shown {
		p.Disc(s.place(3).Center().Add(draw.Vec{X: (0.56*float32(dot) - 0.1) * s.pitch}), 0.21*s.pitch, ui.Gold)
	}
}
