package render

import (
	"image"
	"math"

	"numberhunt/render/draw"
)

// This file works out which pixels the shaders will touch, so it follows quad.vert and particle.vert.

// Less than this much of a pixel changes no colour, and an edge on a pixel's border may be off by as much.
const sliver = 1.0 / 512

// pixelsBetween are those whose centres lie between two points of the framebuffer.
func pixelsBetween(low, high draw.Vec) image.Rectangle {
	first := func(edge float32) int { return int(math.Floor(float64(edge + 0.5 + sliver))) }
	end := func(edge float32) int { return int(math.Ceil(float64(edge - 0.5 - sliver))) }
	return image.Rectangle{image.Pt(first(low.X), first(low.Y)), image.Pt(end(high.X), end(high.Y))}
}

// softEdge is how far a shape fades out beyond its edge, in canvas units.
func (f *frame) softEdge() float32 { return 0.5 / f.view.Scale }

// pixelsOf are those that a box of that size would touch.
func (f *frame) pixelsOf(area draw.Rect) image.Rectangle {
	area = area.Grow(f.softEdge())
	return pixelsBetween(f.view.ToWindow(area.At(0, 0)), f.view.ToWindow(area.At(1, 1)))
}

// bounds holds every pixel that the quad touches.
func (f *frame) bounds(q *draw.Quad) image.Rectangle {
	half := q.Half.Add(draw.Vec{X: f.softEdge(), Y: f.softEdge()})
	switch shapeOf(q) {
	case rays:
		return f.whole
	case flames: // its belly and its tip reach out sideways
		half.X += abs(q.Detail[0]) + abs(q.Detail[1]) + q.Half.X/4 + f.softEdge()*q.Half.X/q.Half.Y
	default:
	}
	a, b, c, d := f.corners(q, half)
	return pixelsBetween(
		draw.Vec{X: min(a.X, b.X, c.X, d.X), Y: min(a.Y, b.Y, c.Y, d.Y)},
		draw.Vec{X: max(a.X, b.X, c.X, d.X), Y: max(a.Y, b.Y, c.Y, d.Y)})
}

// hides holds only pixels in which nothing shows through the quad. It is empty for all but an opaque box.
func (f *frame) hides(q *draw.Quad) image.Rectangle {
	depth := q.Detail[0]*cornerDepth + f.softEdge()
	if !isFill(q) || !f.isOpaque(q) || min(q.Half.X, q.Half.Y) <= depth {
		return image.Rectangle{}
	}
	topLeft, topRight, bottomLeft, bottomRight := f.corners(q, q.Half.Sub(draw.Vec{X: depth, Y: depth}))
	return pixelsBetween(
		draw.Vec{X: max(topLeft.X, bottomLeft.X), Y: max(topLeft.Y, topRight.Y)},
		draw.Vec{X: min(topRight.X, bottomRight.X), Y: min(bottomLeft.Y, bottomRight.Y)})
}

func (f *frame) isOpaque(q *draw.Quad) bool {
	return q.Color.A == 255 && q.Pose.Fade == 0 && f.GroupPoses[q.Group].Fade == 0
}

func (f *frame) areOpaque(pieces []piece) bool {
	for i := range pieces {
		if !f.isOpaque(&pieces[i].Quad) {
			return false
		}
	}
	return true
}

// corners are where squash and shake take a rectangle around the quad's centre, in the framebuffer.
func (f *frame) corners(q *draw.Quad, half draw.Vec) (topLeft, topRight, bottomLeft, bottomRight draw.Vec) {
	corner := func(x, y float32) draw.Vec {
		resting := q.Center.Add(turned(draw.Vec{X: x, Y: y}, q.Angle))
		return f.view.ToWindow(posed(posed(resting, &q.Pose), &f.GroupPoses[q.Group]))
	}
	return corner(-half.X, -half.Y), corner(half.X, -half.Y), corner(-half.X, half.Y), corner(half.X, half.Y)
}

func posed(p draw.Vec, pose *draw.Pose) draw.Vec {
	p = p.Sub(pose.Anchor)
	p = draw.Vec{X: p.X * (1 + pose.Stretch.X), Y: p.Y * (1 + pose.Stretch.Y)}
	return pose.Anchor.Add(turned(p, pose.Turn)).Add(pose.Slide)
}

func turned(p draw.Vec, angle float32) draw.Vec {
	if angle == 0 {
		return p
	}
	sin, cos := math.Sincos(float64(angle))
	return draw.Vec{X: float32(cos)*p.X - float32(sin)*p.Y, Y: float32(sin)*p.X + float32(cos)*p.Y}
}

func abs(x float32) float32 { return max(x, -x) }

func (f *frame) appendParticleBounds(bounds []image.Rectangle) []image.Rectangle {
	if f.Particles == nil {
		return bounds
	}
	slots := f.Particles.Slots()
	for n := f.Particles.Retired; n < f.Particles.Born; n++ {
		p := &slots[n%uint64(len(slots))]
		if age := f.Particles.Now[p.Clock] - p.Birth; age < p.Life {
			t := float32(age) / float32(p.Life)
			center := p.Origin.Add(p.Travel.Mul(1 - (1-t)*(1-t)*(1-t))).Add(draw.Vec{Y: p.Fall * t * t})
			bounds = append(bounds, f.pixelsOf(draw.Centered(center, math.Sqrt2*p.Size, math.Sqrt2*p.Size)))
		}
	}
	return bounds
}
