package draw

import "math"

// Each run of one of these shapes is a draw call of its own, so add them in batches.

// Glow fills a rounded rectangle, and fades out over a reach around it. An empty rectangle gives a round glow.
func (l *List) Glow(r Rect, radius, reach float32, color Color) { l.glow(r, radius, reach, 0, color) }

// Halo is brightest along a rounded rectangle's edge, and fades out over a reach to each side of it.
func (l *List) Halo(r Rect, radius, reach float32, color Color) { l.glow(r, radius, reach, 1, color) }

func (l *List) glow(r Rect, radius, reach, hollow float32, color Color) {
	if reach > 0 {
		l.add(Quad{
			Center: r.Center(), Half: Vec{r.W/2 + reach, r.H/2 + reach},
			Detail: [4]float32{min(radius, r.W/2, r.H/2), reach, hollow}, Color: color, Shape: glowShape,
		})
	}
}

// Flame fills a tongue of fire, from the middle of a level base up to a tip. Its belly
// is how far to the right it bends halfway up. The base's edge is hard, so hide it.
func (l *List) Flame(base, tip Vec, width, belly float32, color Color) {
	l.add(Quad{
		Center: Vec{base.X, (base.Y + tip.Y) / 2}, Half: Vec{width / 2, (base.Y - tip.Y) / 2},
		Detail: [4]float32{belly, tip.X - base.X}, Color: color, Shape: flameShape,
	})
}

// Ray fills a wedge that runs from an origin to the window's edge, whatever the window's shape. It points
// at an angle, clockwise from the right, and spreads over less than π radians. It is clear up to the
// distance from, and costs nothing there; at the distance full it has its whole colour.
func (l *List) Ray(origin Vec, angle, spread, from, full float32, color Color) {
	if spread > 0 && spread < math.Pi {
		l.add(Quad{
			Center: origin, Half: Vec{1, 1}, Angle: angle, Color: color, Shape: rayShape,
			Detail: [4]float32{float32(math.Tan(float64(spread / 2))), from, max(full, from+1)},
		})
	}
}
