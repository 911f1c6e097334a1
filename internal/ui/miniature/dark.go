package miniature

import (
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// LightsOut is the picture of that twist: a lamp that shows only the numbers around it.
func LightsOut(p *ui.Painter, plate draw.Rect) {
	const lamp = 1
	s := newScrap(p, plate, 2)
	p.Box(plate, 10, ui.Night)
	for i, shown := range [...]tile{8, 35, 62, 47, 90, 51, 3, 19, 74, 26} {
		light, isLit := ui.SampleLight(0, i%columns-lamp, i/columns)
		p.DarkTile(s.place(i), 0.18*s.pitch, light)
		if isLit {
			s.number(s.place(i), shown, p.Tile)
		}
	}
	s.cursor(lamp, 0)
}
