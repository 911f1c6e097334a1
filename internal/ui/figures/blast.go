package figures

import "numberhunt/render/draw"

var (
	blastShape   = outline(burstCorners(12, 0.66, 0.03)...)
	twinkleShape = outline(burstCorners(4, 0.3, 0.04)...)
)

// Blast is a comic's explosion in a seat's colour. It is light enough to lie under dark numbers.
func Blast(l *draw.List, center draw.Vec, radius, turn float32, look Look) {
	p := pen{l, center, radius}
	for i, color := range [...]draw.Color{look.Color, look.Color.Mix(gold, 0.6).Mix(white, 0.25), white} {
		before, size := len(l.Quads), 2-0.55*float32(i)
		p.stencil(blastShape, 0, 0, size, size, color)
		Tilt(l.Quads[before:], center, turn+0.26*float32(i))
	}
}

// Twinkle is a star of four points with a dark edge.
func Twinkle(l *draw.List, center draw.Vec, radius, turn float32, color draw.Color) {
	before := len(l.Quads)
	pen{l, center, radius}.inked(twinkleShape, 0, 0, 2, 2, 0.16, color)
	Tilt(l.Quads[before:], center, turn)
}

// Corners is the sign for chains that cross corners: five tiles in an X, on a dark plate.
func Corners(l *draw.List, center draw.Vec, radius float32, look Look) {
	p := pen{l, center, radius}
	p.box(0, 0, 2.3, 2.3, 0.5, ink)
	for _, y := range [...]float32{-0.62, 0.62} {
		p.line(-0.62, y, 0.62, -y, 0.16, white)
		p.box(-0.62, y, 0.56, 0.56, 0.14, look.Color)
		p.box(0.62, y, 0.56, 0.56, 0.14, look.Color)
	}
	p.box(0, 0, 0.6, 0.6, 0.14, white)
}
