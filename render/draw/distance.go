package draw

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// fieldSpread is how many texels a field reaches to each side of an outline.
// quad.vert agrees.
const fieldSpread = 6

// An edge is a short, straight piece of an outline.
type edge struct{ from, to Vec }

// distanceField stores each texel's distance to the outline: over 128 inside,
// under it outside. Interpolated, that gives a sharp edge at any scale.
func distanceField(segments sfnt.Segments) *image.Gray {
	box := segments.Bounds()
	area := image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil()).Inset(-fieldSpread)
	field, edges := image.NewGray(area), flatten(segments)

	nearness := make([]float32, len(field.Pix)) // fieldSpread less the distance, so far away is 0
	for _, e := range edges {
		if e.buried(edges) {
			continue
		}
		reach := image.Rect(int(e.from.X), int(e.from.Y), int(e.to.X), int(e.to.Y)).Inset(-fieldSpread - 1).Intersect(area)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			for x := reach.Min.X; x < reach.Max.X; x++ {
				i := field.PixOffset(x, y)
				nearness[i] = max(nearness[i], fieldSpread-e.distance(texelCenter(x, y)))
			}
		}
	}

	var inRow []edge
	for y := area.Min.Y; y < area.Max.Y; y++ {
		inRow = inRow[:0]
		for _, e := range edges {
			if e.crosses(texelCenter(0, y).Y) {
				inRow = append(inRow, e)
			}
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			i := field.PixOffset(x, y)
			distance := 1 - nearness[i]/fieldSpread
			if !inside(texelCenter(x, y), inRow) {
				distance = -distance
			}
			field.Pix[i] = uint8(math.Round(127.5 + 127.5*float64(distance)))
		}
	}
	return field
}

func texelCenter(x, y int) Vec { return Vec{float32(x) + 0.5, float32(y) + 0.5} }

// flatten cuts lines and curves into edges. A TrueType font has no cubic curves.
func flatten(segments sfnt.Segments) (edges []edge) {
	const longestEdge = 1.5
	point := func(p fixed.Point26_6) Vec { return Vec{texels(p.X), texels(p.Y)} }
	var pen Vec
	for _, segment := range segments {
		start, control, end := pen, point(segment.Args[0]), point(segment.Args[1])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen = control
			continue
		case sfnt.SegmentOpLineTo:
			control, end = start.Add(control).Mul(0.5), control
		default:
		}
		pieces := int((control.Sub(start).Len()+end.Sub(control).Len())/longestEdge) + 1
		for piece := 1; piece <= pieces; piece++ {
			t := float32(piece) / float32(pieces)
			next := start.Mul((1 - t) * (1 - t)).Add(control.Mul(2 * t * (1 - t))).Add(end.Mul(t * t))
			if next != pen {
				edges = append(edges, edge{pen, next})
			}
			pen = next
		}
	}
	return edges
}

// buried reports whether there is ink on both sides of the edge, as where two
// strokes of a letter overlap. Measuring to such an edge would draw a seam.
func (e edge) buried(edges []edge) bool {
	along := e.to.Sub(e.from)
	middle, aside := e.from.Add(along.Mul(0.5)), Vec{-along.Y, along.X}.Mul(0.05/along.Len())
	return inside(middle.Add(aside), edges) && inside(middle.Sub(aside), edges)
}

func (e edge) distance(p Vec) float32 {
	along, offset := e.to.Sub(e.from), p.Sub(e.from)
	t := min(max(offset.dot(along)/along.dot(along), 0), 1)
	return offset.Sub(along.Mul(t)).Len()
}

func (e edge) crosses(y float32) bool { return (e.from.Y <= y) != (e.to.Y <= y) }

// inside applies the non-zero winding rule along a ray to the right of p.
func inside(p Vec, edges []edge) bool {
	winding := 0
	for _, e := range edges {
		if !e.crosses(p.Y) || e.from.X+(e.to.X-e.from.X)*(p.Y-e.from.Y)/(e.to.Y-e.from.Y) < p.X {
			continue
		}
		if e.to.Y > e.from.Y {
			winding++
		} else {
			winding--
		}
	}
	return winding != 0
}
