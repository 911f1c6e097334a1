package render

import (
	"math"

	"numberhunt/render/draw"
)

// In canvas units squared, anything smaller costs less to shade than to cut out. A filled
// middle must be larger than a hole, as it takes a draw call of its own.
const (
	smallestHole   = 96 * 96
	smallestMiddle = 200 * 200
)

// middle is the side number of what the four sides enclose. quad.vert agrees.
const middle = 4

// A piece is one instance: a whole quad, or a part of a large one. The four sides of a panel's outline leave
// its hole alone. The middle of the panel itself is one colour, so it needs no distance worked out.
type piece struct {
	draw.Quad
	side, depth float32
}

func appendPieces(pieces []piece, quads []draw.Quad) []piece {
	for i := range quads {
		depth, filled := cut(&quads[i])
		if filled {
			pieces = append(pieces, piece{quads[i], middle, depth})
		}
		pieces = append(pieces, piece{quads[i], 0, depth})
		for side := float32(1); depth > 0 && side < middle; side++ {
			pieces = append(pieces, piece{quads[i], side, depth})
		}
	}
	return pieces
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
	depth = stroke + max(radius-stroke, 0)*(1-math.Sqrt2/2) // deepest in a corner
	if inside := q.Half.Sub(draw.Vec{X: depth, Y: depth}).Mul(2); min(inside.X, inside.Y) < 32 || inside.X*inside.Y < smallest {
		return 0, false
	}
	return depth, filled
}

// needs is the least that a program must know to draw the piece.
func (p *piece) needs() shapeSet {
	if p.side == middle {
		return solids
	}
	return shapeOf(&p.Quad)
}

// area is about how much of the canvas the piece covers.
func (p *piece) area() float32 {
	if p.depth > 0 && p.side != middle {
		return (p.Half.X + p.Half.Y) * p.depth
	}
	return 4 * p.Half.X * p.Half.Y
}
