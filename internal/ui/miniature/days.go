package miniature

import (
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Days is the picture of the Daily: leaves of a calendar, with a star on each that is done.
func Days(p *ui.Painter, plate draw.Rect) {
	const today = 3
	s := newScrap(p, plate, 1)
	for i := range columns {
		leaf, paper, band := s.place(i), p.Track, p.Quiet
		if i <= today {
			paper, band = p.Seats[0].Deep, p.Seats[0].Bright
		}
		if i == today {
			paper, band = p.Tile, p.Alert
		}
		p.Box(leaf, 0.2*leaf.W, paper)
		p.Box(draw.Rect{X: leaf.X, Y: leaf.Y, W: leaf.W, H: 0.26 * leaf.H}, 0.13*leaf.H, band)
		for _, across := range [...]float32{0.28, 0.72} {
			p.Line(leaf.At(across, -0.06), leaf.At(across, 0.1), 0.09*leaf.W, p.Lip)
		}
		if i < today {
			figures.Star.Draw(p.List, leaf.At(0.5, 0.63), 0.28*leaf.W, band)
		} else if i == today {
			p.Text(leaf.At(0.5, 0.63), "?", draw.Style{Size: 0.52 * s.pitch, Color: p.Ink})
		}
	}
}
