package draw

import (
	"image"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"numberhunt/internal/text/typeset"
)

const (
	emTexels  = 72  // the size that glyphs are measured at
	capHeight = 0.7 // Rubik's, in ems
)

// Font turns each glyph into a distance field the first time it is drawn.
type Font struct {
	Atlas *image.Gray
	// Version changes whenever the atlas does.
	Version int

	setter   *typeset.Setter
	glyphs   []*field // by typeset.Glyph
	stencils map[*Stencil]*field
	shelves
	tracer tracer
}

// A field is a glyph or a stencil in the atlas. Its lengths are in ems, from its origin.
type field struct {
	bounds  Rect       // empty for a space
	corners [4]float32 // in the atlas, from 0 to 1
	texel   float32
	evicted bool
	used    moment
}

var sharedFont = sync.OnceValue(func() *Font { return newFont(typeset.Shared()) })

func newFont(setter *typeset.Setter) *Font {
	f := &Font{Atlas: image.NewGray(image.Rect(0, 0, atlasSize, atlasSize)), setter: setter, stencils: make(map[*Stencil]*field, 32)}
	// Digits and pictures are made now and kept for good, so that play never waits for them.
	always := []rune{'×'}
	for r := ' '; r <= '~'; r++ {
		always = append(always, r)
	}
	for _, placed := range setter.Set(string(always), true).Glyphs {
		f.glyph(placed.Glyph, 0)
	}
	for _, s := range knownStencils() {
		f.stencil(s, 0)
	}
	f.closeShelves()
	return f
}

// Has reports whether the fonts in the program can draw all of the text.
func (f *Font) Has(text string) bool { return f.setter.Has(text) }

// glyph makes the field if it is not in the atlas, without evicting any that has been used since a moment.
func (f *Font) glyph(g typeset.Glyph, since moment) *field {
	for int(g) >= len(f.glyphs) {
		f.glyphs = append(f.glyphs, nil)
	}
	if f.glyphs[g] == nil || f.glyphs[g].evicted {
		if !f.hasRoom(since) {
			return &noField
		}
		f.glyphs[g] = f.trace(f.setter.Outline(g, emTexels))
	}
	f.glyphs[g].used = f.now
	return f.glyphs[g]
}

// noField stands for a glyph that one list has no room for, when it holds many hundreds of others.
var noField = field{texel: 1}

// trace puts the distance field of an outline in the atlas.
func (f *Font) trace(outline sfnt.Segments) *field {
	if len(outline) == 0 {
		return &field{texel: 1}
	}
	outline, scale := fitted(outline, f.largestField()-2*fieldSpread-2)
	distances := f.tracer.distanceField(outline)
	made := &field{texel: 1 / (scale * emTexels)}
	place := f.store(made, distances)
	em := func(n int) float32 { return float32(n) / (scale * emTexels) }
	unit := func(n int) float32 { return float32(n) / atlasSize }
	made.bounds = Rect{em(distances.Rect.Min.X), em(distances.Rect.Min.Y), em(place.Dx()), em(place.Dy())}
	made.corners = [4]float32{unit(place.Min.X), unit(place.Min.Y), unit(place.Max.X), unit(place.Max.Y)}
	return made
}

// fitted shrinks an outline that is over that many texels across. Its field is then coarser, and drawn larger.
func fitted(outline sfnt.Segments, most int) (_ sfnt.Segments, scale float32) {
	box := outline.Bounds()
	across := max(texels(box.Max.X)-texels(box.Min.X), texels(box.Max.Y)-texels(box.Min.Y))
	if across <= float32(most) {
		return outline, 1
	}
	scale = (float32(most) - 0.1) / across // with room for rounding
	smaller := make(sfnt.Segments, len(outline))
	for i, segment := range outline {
		smaller[i].Op = segment.Op
		for n, p := range segment.Args {
			smaller[i].Args[n] = fixed.Point26_6{X: fixed.Int26_6(float32(p.X) * scale), Y: fixed.Int26_6(float32(p.Y) * scale)}
		}
	}
	return smaller, scale
}

func texels(n fixed.Int26_6) float32 { return float32(n) / 64 }
