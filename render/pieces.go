package render

import (
	"math"

	"numberhunt/render/draw"
)

// In canvas units squared, anything smaller costs less to shade than to cut out. A filled
// middle must be larger than a hole, as it takes a draw call of its own.
const (
	smallestHole   = 48 * 48
	smallestMiddle = 120 * 120
)

// cornerDepth is how far in from both sides the middle of a rounded corner lies, in radii.
const cornerDepth = 1 - math.Sqrt2/2

// A part is which of a quad's pixels a piece has. quad.vert agrees.
type part uint8

const (
	whole part = iota
	top        // the four sides, clockwise
	_
	_
	left
	middle // what the sides enclose
	base   // a strip along the bottom, from edge to edge
)

// A piece is one row of the table: a whole quad, or a part of one. The four sides of a panel's outline leave its
// hole alone. The middle of the panel itself is one colour, so it needs no distance worked out.
type piece struct {
	draw.Quad
	part  part
	needs shapeSet // the least that a program must know to draw it
	depth uint16   // of the sides or the base
}

// A corner of this many pixels is within a thirtieth of a pixel of true without a square root.
const wellRounded = 4

func appendPieces(pieces []piece, quads []draw.Quad, scale float32) []piece {
	for i := range quads {
		q := &quads[i]
		needs := shapeOf(q)
		if isFill(q) && q.Detail[0]*scale >= wellRounded {
			needs = roundFills
		}
		add := func(part part, needs shapeSet, depth float32) {
			pieces = append(pieces, piece{*q, part, needs, uint16(math.Ceil(float64(depth)))})
		}
		if i+1 < len(quads) && isLipOf(q, &quads[i+1]) {
			face := &quads[i+1]
			add(base, needs, q.Center.Y+q.Half.Y-(face.Center.Y+face.Half.Y)+face.Detail[0])
			continue
		}
		depth, filled := cut(q)
		if filled {
			add(middle, solids, depth)
		}
		for side := top; depth > 0 && side <= left; side++ {
			add(side, needs, depth)
		}
		if depth == 0 {
			add(whole, needs, 0)
		}
	}
	return pieces
}

func isFill(q *draw.Quad) bool { return q.IsBox() && q.Detail[1] <= 0 }

// isLipOf reports whether all of a box is hidden by the next one, but for what sticks out underneath, as with a raised tile.
func isLipOf(lip, face *draw.Quad) bool {
	return isFill(lip) && isFill(face) && face.Color.A == 255 && face.Pose.Fade == 0 &&
		lip.Pose == face.Pose && lip.Group == face.Group && lip.Angle == 0 && face.Angle == 0 &&
		lip.Center.X == face.Center.X && lip.Half.X == face.Half.X && lip.Detail == face.Detail &&
		lip.Center.Y-lip.Half.Y >= face.Center.Y-face.Half.Y && lip.Center.Y+lip.Half.Y > face.Center.Y+face.Half.Y &&
		lip.Center.Y-lip.Half.Y < face.Center.Y+face.Half.Y-face.Detail[0]-1
}

// cut says how far in from its edges a quad stops changing, or 0 to draw it whole, and whether it has ink in there.
func cut(q *draw.Quad) (depth float32, filled bool) {
	radius, stroke, smallest := q.Detail[0], max(q.Detail[1], 0), float32(smallestHole)
	switch hollow := q.Detail[2] > 0; {
	case q.IsBox() && stroke == 0:
		stroke, smallest, filled = 1, smallestMiddle, true
	case q.IsBox():
	case shapeOf(q) == glows && hollow:
		reach := q.Detail[1]
		radius, stroke = radius+reach, 2*reach
	default:
		return 0, false
	}
	depth = stroke + max(radius-stroke, 0)*cornerDepth
	if inside := q.Half.Sub(draw.Vec{X: depth, Y: depth}).Mul(2); min(inside.X, inside.Y) < 32 || inside.X*inside.Y < smallest {
		return 0, false
	}
	return depth, filled
}

// area is about how much of the canvas the piece covers.
func (p *piece) area() float32 {
	if p.part != whole && p.part != middle {
		return (p.Half.X + p.Half.Y) * float32(p.depth)
	}
	return 4 * p.Half.X * p.Half.Y
}
