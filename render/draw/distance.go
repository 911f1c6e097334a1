package draw

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// fieldSpread is how many texels a field reaches to each side of an outline.
// quad.vert agrees.
const fieldSpread = 6

// An edge is a short, straight piece of an outline.
type edge struct{ from, to Vec }

// A tracer keeps its memory from one glyph to the next, or making the font would leave megabytes of garbage.
type tracer struct {
	edges   []edge
	rows    [][]edge
	squared []float32
}

// distanceField stores each texel's distance to the outline: over 128 inside,
// under it outside. Interpolated, that gives a sharp edge at any scale.
func (t *tracer) distanceField(segments sfnt.Segments) *image.Gray {
	box := segments.Bounds()
	area := image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil()).Inset(-fieldSpread)
	t.edges = appendFlattened(t.edges[:0], segments)
	field, edges, rows := image.NewGray(area), t.edges, t.edgesByRow(area)

	rowAt := func(p Vec) []edge { return rows[int(p.Y-float32(area.Min.Y))] }
	t.squared = slices.Grow(t.squared[:0], len(field.Pix))
	squared := t.squared[:len(field.Pix)]
	for i := range squared {
		squared[i] = fieldSpread * fieldSpread
	}
	// Where two strokes of a letter overlap there is ink on both sides. Measuring to such an edge would draw a seam.
	edges = slices.DeleteFunc(edges, func(e edge) bool {
		left, right := e.sides()
		return inside(left, rowAt(left)) && inside(right, rowAt(right))
	})
	for _, e := range straighten(edges) {
		reach := e.texels().Inset(-fieldSpread).Intersect(area)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			e.lower(squared[field.PixOffset(reach.Min.X, y):][:reach.Dx()], texelCenter(reach.Min.X, y))
		}
	}

	for y := area.Min.Y; y < area.Max.Y; y++ {
		ink := false
		for x := area.Min.X; x < area.Max.X; x++ {
			i := field.PixOffset(x, y)
			// A texel that is over one texel from the outline is on the same side as the one before it.
			if center := texelCenter(x, y); squared[i] <= 1.1 {
				ink = inside(center, rowAt(center))
			}
			distance := math.Sqrt(float64(squared[i])) / fieldSpread
			if !ink {
				distance = -distance
			}
			field.Pix[i] = uint8(128 + 127.5*distance)
		}
	}
	return field
}

// straighten joins edges that go on in a line, in place. One long edge is much quicker to measure to.
func straighten(edges []edge) []edge {
	const offLine = 0.02 // texels
	joined := edges[:0]
	for _, e := range edges {
		if n := len(joined); n > 0 && joined[n-1].to == e.from {
			last := &joined[n-1]
			along, next := last.to.Sub(last.from), e.to.Sub(e.from)
			if aside := along.X*next.Y - along.Y*next.X; along.dot(next) > 0 && max(aside, -aside) < offLine*along.Len() {
				last.to = e.to
				continue
			}
		}
		joined = append(joined, e)
	}
	return joined
}

// edgesByRow lists the edges that reach into each row of texels.
func (t *tracer) edgesByRow(area image.Rectangle) [][]edge {
	t.rows = append(t.rows, make([][]edge, max(area.Dy()-len(t.rows), 0))...)
	rows := t.rows[:area.Dy()]
	for i := range rows {
		rows[i] = rows[i][:0]
	}
	for _, e := range t.edges {
		for y, end := e.texels().Min.Y, e.texels().Max.Y; y < end; y++ {
			rows[y-area.Min.Y] = append(rows[y-area.Min.Y], e)
		}
	}
	return rows
}

func texelCenter(x, y int) Vec { return Vec{float32(x) + 0.5, float32(y) + 0.5} }

// appendFlattened cuts lines and curves into edges.
func appendFlattened(edges []edge, segments sfnt.Segments) []edge {
	const longestEdge = 1.5
	point := func(p fixed.Point26_6) Vec { return Vec{texels(p.X), texels(p.Y)} }
	between := func(a, b Vec, t float32) Vec { return a.Mul(1 - t).Add(b.Mul(t)) }
	var pen Vec
	for _, segment := range segments {
		// Each is taken as a cubic curve, with two control points.
		start, first, second, end := pen, point(segment.Args[0]), point(segment.Args[1]), point(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen = first
			continue
		case sfnt.SegmentOpLineTo:
			first, second, end = between(start, first, 1.0/3), between(start, first, 2.0/3), first
		case sfnt.SegmentOpQuadTo:
			first, second, end = between(start, first, 2.0/3), between(second, first, 2.0/3), second
		default:
		}
		pieces := int((first.Sub(start).Len()+second.Sub(first).Len()+end.Sub(second).Len())/longestEdge) + 1
		for piece := 1; piece <= pieces; piece++ {
			t := float32(piece) / float32(pieces)
			u := 1 - t
			next := start.Mul(u * u * u).Add(first.Mul(3 * u * u * t)).Add(second.Mul(3 * u * t * t)).Add(end.Mul(t * t * t))
			if next != pen {
				edges = append(edges, edge{pen, next})
			}
			pen = next
		}
	}
	return edges
}

// texels are those that the edge's ends lie in, and all between.
func (e edge) texels() image.Rectangle {
	floor := func(v float32) int { return int(math.Floor(float64(v))) }
	r := image.Rect(floor(e.from.X), floor(e.from.Y), floor(e.to.X), floor(e.to.Y))
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// sides are two points just off the edge's middle.
func (e edge) sides() (left, right Vec) {
	along := e.to.Sub(e.from)
	middle, aside := e.from.Add(along.Mul(0.5)), Vec{-along.Y, along.X}.Mul(0.05/along.Len())
	return middle.Add(aside), middle.Sub(aside)
}

// lower brings each of a row's squared distances down to the edge's, where that is nearer.
// Making the font is mostly this loop, so it avoids the built-in min and max, which must mind NaN.
func (e edge) lower(row []float32, first Vec) {
	along, offset := e.to.Sub(e.from), first.Sub(e.from)
	toShare := along.Mul(1 / along.dot(along))
	for i, known := range row {
		share := offset.dot(toShare)
		if share < 0 {
			share = 0
		} else if share > 1 {
			share = 1
		}
		if apart := offset.Sub(along.Mul(share)); apart.dot(apart) < known {
			row[i] = apart.dot(apart)
		}
		offset.X++
	}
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
