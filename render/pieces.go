package render

import (
	"math"

	"numberhunt/render/draw"
)

// A hole smaller than this, in canvas units squared, costs less to shade than to cut out.
const smallestHole = 96 * 96

// A piece is one instance: a whole quad, or one of the four sides of a large outline.
// A panel's outline would otherwise shade the whole panel again, only to leave it clear.
type piece struct {
	draw.Quad
	side, depth float32
}

func appendPieces(pieces []piece, quads []draw.Quad) []piece {
	for i := range quads {
		depth := outlineDepth(&quads[i])
		pieces = append(pieces, piece{quads[i], 0, depth})
		for side := float32(1); depth > 0 && side < 4; side++ {
			pieces = append(pieces, piece{quads[i], side, depth})
		}
	}
	return pieces
}

// outlineDepth is how far in from its edges a hollow quad's ink can lie, or 0 to draw it whole.
func outlineDepth(q *draw.Quad) float32 {
	radius, stroke := q.Detail[0], q.Detail[1]
	switch shapesOf(q) {
	case boxes:
	case glows:
		reach, hollow := q.Detail[1], q.Detail[2]
		radius, stroke = radius+reach, 2*reach*hollow
	default:
		return 0
	}
	if stroke <= 0 {
		return 0
	}
	depth := stroke + max(radius-stroke, 0)*(1-math.Sqrt2/2) // deepest in a corner
	if hole := q.Half.Sub(draw.Vec{X: depth, Y: depth}).Mul(2); min(hole.X, hole.Y) < 32 || hole.X*hole.Y < smallestHole {
		return 0
	}
	return depth
}
