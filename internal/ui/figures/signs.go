package figures

import (
	"math"

	"numberhunt/render/draw"
)

// Stamp is a word on a tilted plate that fills a rectangle, such as a tier's name. Squash it with the list's pose.
func Stamp(l *draw.List, r draw.Rect, word string, look Look) {
	const tilt = -0.06
	before, radius := len(l.Quads), 0.26*r.H
	lip := 0.1 * r.H
	face := draw.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - lip}
	l.Box(r.Grow(3), radius+3, ink)
	l.Box(r, radius, look.Color.Mix(look.Claimed, 0.6))
	l.Box(face, radius, look.Color)
	l.Text(face.Center(), word, draw.Style{Size: 0.62 * r.H, Color: ink, Fit: r.W - 0.6*r.H})
	Tilt(l.Quads[before:], r.Center(), tilt)
}

// Banner is a line of text on a ribbon of a bright colour, which with its tails fills
// a rectangle. It unfurls from the middle as open goes from 0 to 1, and may overshoot.
func Banner(l *draw.List, r draw.Rect, text string, color draw.Color, open float32) {
	if open <= 0 {
		return
	}
	height := r.H * min(3*open, 1)
	band := draw.Centered(r.Center(), (r.W-1.5*r.H)*open, 0.82*height).Move(0, -0.09*height)
	for _, side := range [...]float32{-1, 1} {
		tail, before := pen{l, band.At(0.5+side/2, 0.5), height}.moved(0.22*side, 0.2), len(l.Quads)
		tail.inked(tailShape, 0, 0, 0.74, 1.06, 0.06, color.Mix(ink, 0.35))
		Tilt(l.Quads[before:], tail.origin, -side*math.Pi/2)
	}
	l.Box(band.Grow(0.06*height), 0.16*height, ink)
	l.Box(band, 0.1*height, color)
	for _, y := range [...]float32{0.1, 0.9} {
		l.Box(draw.Centered(band.At(0.5, y), band.W-0.3*height, 0.035*height), 1, color.Mix(white, 0.5))
	}
	l.Text(band.Center(), text, draw.Style{Size: 0.54 * height, Color: ink, Fit: max(band.W-0.5*height, 1)})
}
