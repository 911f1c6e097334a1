package draw

import "math"

// Box fills a rounded rectangle.
func (l *List) Box(r Rect, radius float32, color Color) { l.add(box(r, radius, 0, color)) }

// Outline strokes just inside a rounded rectangle.
func (l *List) Outline(r Rect, radius, stroke float32, color Color) {
	l.add(box(r, radius, stroke, color))
}

// Disc fills a circle.
func (l *List) Disc(center Vec, radius float32, color Color) {
	l.Box(Centered(center, 2*radius, 2*radius), radius, color)
}

// Ring strokes just inside a circle.
func (l *List) Ring(center Vec, radius, stroke float32, color Color) {
	l.Outline(Centered(center, 2*radius, 2*radius), radius, stroke, color)
}

// Arc strokes a share of a Ring, clockwise from the top, with round ends.
func (l *List) Arc(center Vec, radius, stroke, share float32, color Color) {
	if share > 0 {
		sweep := min(share, 1) * 2 * math.Pi
		l.add(Quad{
			Center: center, Half: Vec{radius, radius}, Angle: sweep / 2,
			Detail: [4]float32{sweep, stroke}, Color: color, Shape: arcShape,
		})
	}
}

// Line strokes a segment with round ends.
func (l *List) Line(from, to Vec, stroke float32, color Color) {
	along := to.Sub(from)
	q := box(Centered(from.Add(along.Mul(0.5)), along.Len()+stroke, stroke), stroke/2, 0, color)
	q.Angle = float32(math.Atan2(float64(along.Y), float64(along.X)))
	l.add(q)
}

func box(r Rect, radius, stroke float32, color Color) Quad {
	radius = min(radius, r.W/2, r.H/2)
	return Quad{Center: r.Center(), Half: Vec{r.W / 2, r.H / 2}, Detail: [4]float32{radius, stroke}, Color: color, Shape: boxShape}
}
