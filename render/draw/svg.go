package draw

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/image/font/sfnt"

	"numberhunt/internal/text/typeset"
)

// SVG is an area of the list's quads as a picture for a browser. Rays, particles and the groups' poses are left out.
func (l *List) SVG(area Rect) []byte {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%.4g" height="%.4g" viewBox="%.4g %.4g %.4[1]g %.4[2]g" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">`,
		area.W, area.H, area.X, area.Y)
	for i := range l.Quads {
		q := &l.Quads[i]
		fmt.Fprintf(&svg, `<g transform="%s"`, q.svgTransform())
		if opacity := float32(q.Color.A) / 255 * (1 - q.Pose.Fade); opacity < 1 {
			fmt.Fprintf(&svg, ` opacity="%.2f"`, opacity)
		}
		fmt.Fprintf(&svg, `>%s</g>`, l.svgShape(q, fmt.Sprintf("#%02x%02x%02x", q.Color.R, q.Color.G, q.Color.B)))
	}
	return []byte(svg.String() + "</svg>")
}

// svgTransform does what quad.vert does, read from right to left.
func (q *Quad) svgTransform() (transform string) {
	const degrees = 180 / math.Pi
	if p := q.Pose; p != (Pose{}) {
		transform = fmt.Sprintf("translate(%.4g %.4g)rotate(%.4g)scale(%.4g %.4g)translate(%.4g %.4g)",
			p.Anchor.X+p.Slide.X, p.Anchor.Y+p.Slide.Y, p.Turn*degrees, 1+p.Stretch.X, 1+p.Stretch.Y, -p.Anchor.X, -p.Anchor.Y)
	}
	transform += fmt.Sprintf("translate(%.4g %.4g)", q.Center.X, q.Center.Y)
	if q.Angle != 0 {
		transform += fmt.Sprintf("rotate(%.4g)", q.Angle*degrees)
	}
	return transform
}

// svgShape draws a quad about its own centre.
func (l *List) svgShape(q *Quad, color string) string {
	switch q.Shape {
	case boxShape:
		radius, stroke := q.Detail[0], q.Detail[1]
		return svgBox(q.Half.Sub(Vec{stroke / 2, stroke / 2}), radius-stroke/2, stroke, color)
	case arcShape:
		sin, cos := math.Sincos(float64(q.Detail[0] / 2))
		radius := float64(q.Half.X - q.Detail[1]/2)
		// In two halves, since one arc cannot close a ring.
		return fmt.Sprintf(`<path d="M%.4g %.4gA%.4[3]g %.4[3]g 0 0 1 0 -%.4[3]gA%.4[3]g %.4[3]g 0 0 1 %.4[4]g %.4[2]g" fill="none" stroke="%[5]s" stroke-width="%.4[6]g"/>`,
			-sin*radius, -cos*radius, radius, sin*radius, color, q.Detail[1])
	case glowShape:
		radius, reach, hollow := q.Detail[0], q.Detail[1], q.Detail[2]
		grown := (1 - hollow) * reach / 2
		box := svgBox(q.Half.Add(Vec{grown - reach, grown - reach}), radius+grown, hollow*reach, color)
		return fmt.Sprintf(`<g filter="blur(%.4gpx)">%s</g>`, reach/4, box)
	case flameShape:
		return svgFlame(q, color)
	case glyphShape:
		return l.Font.svgGlyph(q, color)
	default:
		return ""
	}
}

func svgBox(half Vec, radius, stroke float32, color string) string {
	paint := fmt.Sprintf(`fill="%s"`, color)
	if stroke > 0 {
		paint = fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%.4g"`, color, stroke)
	}
	return fmt.Sprintf(`<rect x="%.4g" y="%.4g" width="%.4g" height="%.4g" rx="%.4g" %s/>`, -half.X, -half.Y, 2*half.X, 2*half.Y, max(radius, 0), paint)
}

// svgFlame has the edges of flameDistance in quad.frag, whose cubics these are the control points of.
func svgFlame(q *Quad, color string) string {
	w, h, belly, lean := q.Half.X, q.Half.Y, 4*q.Detail[0]/3, q.Detail[1]
	return fmt.Sprintf(`<path d="M%.4g %.4gC%.4g %.4g %.4g %.4g %.4g %.4gC%.4g %.4g %.4g %.4g %.4g %.4gz" fill="%s"/>`,
		-w, h, belly-w*14/15, h/3, belly-w/15, -h/3, lean, -h, belly+w/15, -h/3, belly+w*14/15, h/3, w, h, color)
}

func (f *Font) svgGlyph(q *Quad, color string) string {
	g, outline := f.drawnBy(q)
	var path strings.Builder
	for _, segment := range outline {
		path.WriteByte("MLQC"[segment.Op])
		for _, point := range segment.Args[:max(segment.Op, 1)] {
			fmt.Fprintf(&path, " %.1f %.1f", texels(point.X), texels(point.Y))
		}
	}
	middle := g.bounds.Center().Mul(emTexels)
	swell := float32(q.Swell) / 255 * fieldSpread * g.texel * emTexels
	return fmt.Sprintf(`<path transform="scale(%.4g %.4g)translate(%.4g %.4g)" d="%sz" fill="%[6]s" stroke="%[6]s" stroke-width="%.4[7]g"/>`,
		2*q.Half.X/g.bounds.W/emTexels, 2*q.Half.Y/g.bounds.H/emTexels, -middle.X, -middle.Y, path.String(), color, 2*swell)
}

// drawnBy finds the glyph or the stencil that a quad shows, by its place in the atlas.
func (f *Font) drawnBy(q *Quad) (*field, sfnt.Segments) {
	isShown := func(g *field) bool { return g != nil && !g.evicted && g.corners == q.Detail }
	for stencil, g := range f.stencils {
		if isShown(g) {
			return g, stencil.outline
		}
	}
	for glyph, g := range f.glyphs {
		if isShown(g) {
			return g, f.setter.Outline(typeset.Glyph(glyph), emTexels)
		}
	}
	return &field{bounds: Rect{W: 1, H: 1}}, nil // evicted by a later list
}
