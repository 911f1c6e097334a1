package figures

import "numberhunt/render/draw"

// Boss is the face of one of an Expedition's two bosses. With nothing set, it is the first, and scowls.
// Each feeling runs from 0 to 1.
type Boss struct {
	IsLast bool // the last one is a king
	Gaze   draw.Vec

	Hurt   float32
	Gloat  float32
	Beaten float32
}

var (
	fangShape = outline(corner{-1, -1, 0.1}, corner{1, -1, 0.1}, corner{0, 1, 0.3})
	bossEye   = hex(0xFFE36E)
)

// Skin is dark, so a boss may move without flashing.
func (b Boss) Skin() draw.Color {
	if b.IsLast {
		return hex(0x8E1F5E)
	}
	return hex(0x6230A4)
}

// Draw takes the width of the head. Its horns or crown reach up to 0.8 of that from its centre.
func (b Boss) Draw(l *draw.List, center draw.Vec, size float32) {
	p, start := pen{l, center, size}, len(l.Quads)
	if !b.IsLast {
		for _, side := range [...]float32{-1, 1} {
			before := len(l.Quads)
			p.inked(fangShape, 0, 0.56, 0.28, 0.34, 0.04, bombCream)
			Tilt(l.Quads[before:], center, 3.14+side*(0.62+0.5*b.Beaten))
		}
	}
	p.disc(0, 0.02, 0.56, ink)
	p.disc(0, 0.04, 0.5, b.Skin().Mix(ink, 0.4))
	p.box(0, -0.02, 1, 0.96, 0.5, b.Skin())
	if b.IsLast {
		Crown(l, p.at(0.2*b.Beaten, -0.38), 0.6*size, 0.5*b.Beaten)
	}
	gaze := b.Gaze.Mul(0.05 / max(b.Gaze.Len(), 1))
	features := p.moved(gaze.X, gaze.Y)
	for _, side := range [...]float32{-1, 1} {
		b.eye(features.moved(0.2*side, -0.04), side)
	}
	b.mouth(features.moved(0, 0.23))
	Tilt(l.Quads[start:], center, 0.2*b.Beaten-0.1*b.Gloat)
}

// eye draws about the eye's centre. Side is -1 for the left one.
func (b Boss) eye(p pen, side float32) {
	const stroke = 0.06
	switch {
	case b.Beaten > 0.5:
		p.line(-0.07, -0.07, 0.07, 0.07, stroke, bossEye)
		p.line(-0.07, 0.07, 0.07, -0.07, stroke, bossEye)
	case b.Hurt > 0.5:
		p.line(-0.07*side, 0, 0.08*side, -0.08, stroke, bossEye)
		p.line(-0.07*side, 0, 0.08*side, 0.06, stroke, bossEye)
	default:
		p.box(0, 0, 0.2, 0.2-0.07*b.Gloat, 1, bossEye)
		p.box(-0.015*side, 0.01, 0.065, 0.13, 1, ink)
		p.line(-0.11*side, -0.06, 0.12*side, -0.17, 0.1, ink)
	}
}

func (b Boss) mouth(p pen) {
	switch {
	case b.Beaten > 0.5:
		p.box(0.06, 0.08, 0.13, 0.17, 0.07, rose)
		p.line(-0.15, 0.01, 0.17, 0, 0.06, ink)
	case b.Hurt > 0.5:
		Face{}.grittedTeeth(p.moved(0, 0.02), 0.44, 0.19)
	default:
		width, height := 0.44+0.12*b.Gloat, 0.15+0.14*b.Gloat
		p.stencil(grinShape, 0, height/2-0.06, width, height, ink)
		for _, side := range [...]float32{-1, 1} {
			p.stencil(fangShape, 0.27*width*side, 0, 0.09, 0.12, white)
		}
	}
}
