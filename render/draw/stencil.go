package draw

import (
	"slices"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Corner is a point of a stencil's outline, with X and Y from -1 to 1. A curve replaces the outline
// from Round before the point to Round after it, or from the middle of a side that is too short for that.
type Corner struct{ X, Y, Round float32 }

// Stencil is a shape of any outline. It is kept as a distance field beside the font's glyphs,
// so it is sharp at any size, and costs no more to draw than a letter.
type Stencil struct{ outline sfnt.Segments }

var stencils struct {
	sync.Mutex
	known []*Stencil
}

// NewStencil returns the shape inside a closed outline. Keep it in a package's variable: the
// font then makes its field along with the first glyphs, and no frame waits for it.
func NewStencil(corners ...Corner) *Stencil {
	s := new(Stencil)
	for i, c := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		arrive := sfnt.Segment{Op: sfnt.SegmentOpLineTo, Args: [3]fixed.Point26_6{c.toward(before)}}
		turn := sfnt.Segment{Op: sfnt.SegmentOpQuadTo, Args: [3]fixed.Point26_6{c.toward(c), c.toward(after)}}
		s.outline = append(s.outline, arrive, turn)
	}
	if len(corners) > 0 {
		s.outline = append(s.outline, s.outline[0])
		s.outline[0].Op = sfnt.SegmentOpMoveTo
	}
	stencils.Lock()
	defer stencils.Unlock()
	stencils.known = append(stencils.known, s)
	return s
}

// toward is where the corner's curve meets the side to its neighbour, in texels. A stencil is one em across.
func (c Corner) toward(neighbour Corner) fixed.Point26_6 {
	at, side := Vec{c.X, c.Y}, Vec{neighbour.X - c.X, neighbour.Y - c.Y}
	if length := side.Len(); length > 0 {
		at = at.Add(side.Mul(min(c.Round/length, 0.5)))
	}
	at = at.Mul(emTexels / 2 * 64)
	return fixed.Point26_6{X: fixed.Int26_6(at.X), Y: fixed.Int26_6(at.Y)}
}

func knownStencils() []*Stencil {
	stencils.Lock()
	defer stencils.Unlock()
	return slices.Clone(stencils.known)
}

// Stencil fills a stencil, with its square from -1 to 1 stretched over a rectangle. It is
// drawn larger all round by grow, up to a twelfth of the rectangle, which makes an outline for it.
func (l *List) Stencil(s *Stencil, r Rect, grow float32, color Color) {
	g := l.Font.stencil(s, l.since())
	middle := g.bounds.Center()
	l.add(Quad{
		Center: r.At(0.5+middle.X, 0.5+middle.Y), Half: Vec{g.bounds.W * r.W / 2, g.bounds.H * r.H / 2},
		Detail: g.corners, Color: color, Shape: glyphShape, Swell: swell(max(grow, 0), min(r.W, r.H)*g.texel),
	})
}

// stencil is glyph, for a stencil.
func (f *Font) stencil(s *Stencil, since moment) *field {
	g := f.stencils[s]
	if g == nil || g.evicted {
		if !f.hasRoom(since) {
			return &noField
		}
		g = f.trace(s.outline)
		f.stencils[s] = g
	}
	g.used = f.now
	return g
}
