package figures

import "numberhunt/render/draw"

// Emblem is a seat's sign, so that colour is never the only one.
type Emblem uint8

// The emblems. None is a cross, which means a miss.
const (
	Star Emblem = iota
	Ring
	Triangle
	Diamond
)

// Draw fills the emblem, within about a radius of its centre.
func (e Emblem) Draw(l *draw.List, center draw.Vec, radius float32, color draw.Color) {
	p := pen{l, center, radius}
	switch e {
	case Star:
		p.stencil(starShape, 0, 0, 2, 2, color)
	case Ring:
		l.Ring(center, 0.88*radius, 0.4*radius, color)
	case Triangle:
		p.stencil(triangleShape, 0, 0, 1.86, 1.9, color)
	case Diamond:
		p.stencil(diamondShape, 0, 0, 2, 2, color)
	}
}

// Token is the emblem on a dark disc, which shows over anything. It flies to the score, and is a face's badge.
func Token(l *draw.List, center draw.Vec, radius float32, look Look) {
	l.Disc(center, radius, ink)
	look.Emblem.Draw(l, center, 0.72*radius, look.Color)
}

// Crown stands on the middle of its base, and is about 0.7 of its width tall. It tilts clockwise, in radians.
func Crown(l *draw.List, base draw.Vec, width, tilt float32) {
	p, before := pen{l, base, width}, len(l.Quads)
	points := [...]draw.Vec{{X: -0.45, Y: -0.5}, {Y: -0.62}, {X: 0.45, Y: -0.5}}
	for _, point := range points {
		p.disc(point.X, point.Y, 0.12, ink)
	}
	p.box(0, -0.07, 0.92, 0.24, 0.1, ink)
	p.inked(crownShape, 0, -0.31, 1, 0.72, 0.05, gold)
	for _, point := range points {
		p.disc(point.X, point.Y, 0.075, paleGold)
	}
	p.box(0, -0.07, 0.82, 0.14, 0.05, deepGold)
	p.stencil(diamondShape, 0, -0.28, 0.17, 0.19, rose)
	Tilt(l.Quads[before:], base, tilt)
}

// FlameToken is a Token with a flame in place of the emblem, which stands for a streak.
func FlameToken(l *draw.List, center draw.Vec, radius float32, look Look) {
	l.Disc(center, radius, ink)
	pen{l, center, radius}.stencil(fireShape, 0, -0.05, 1.8, 1.8, look.Color)
}
