package draw

import (
	_ "embed" // for the font
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

//go:embed Rubik-Bold.ttf
var rubikBold []byte

const (
	emTexels  = 72  // the size that glyphs are measured at
	capHeight = 0.7 // Rubik's, in ems
	atlasSize = 1536
)

// Font turns each glyph into a distance field the first time it is drawn.
type Font struct {
	Atlas *image.Gray
	// Version changes whenever the atlas does.
	Version int

	face       *sfnt.Font
	buffer     sfnt.Buffer
	glyphs     map[rune]glyph
	stencils   map[*Stencil]glyph
	kerns      map[[2]sfnt.GlyphIndex]float32
	digitWidth float32

	pen       image.Point // where the next glyph goes in the atlas
	rowHeight int
}

// A glyph's lengths are in ems, from its origin on the baseline.
type glyph struct {
	index   sfnt.GlyphIndex
	advance float32
	bounds  Rect
	corners [4]float32 // in the atlas, from 0 to 1
}

var sharedFont = sync.OnceValue(newFont)

func newFont() *Font {
	face, err := sfnt.Parse(rubikBold)
	if err != nil {
		panic(err) // the font is part of the program
	}
	f := &Font{
		Atlas:    image.NewGray(image.Rect(0, 0, atlasSize, atlasSize)),
		face:     face,
		glyphs:   make(map[rune]glyph, 256),
		stencils: make(map[*Stencil]glyph, 32),
		kerns:    make(map[[2]sfnt.GlyphIndex]float32, 2048),
	}
	// What a match can show is made now, so that play never waits for a glyph.
	for r := ' '; r <= '~'; r++ {
		f.glyph(r)
	}
	f.glyph('×')
	for _, s := range knownStencils() {
		f.stencil(s)
	}
	f.digitWidth = f.glyph('0').advance
	return f
}

// FilledRows is how many of the atlas's rows, from the top, hold glyphs.
func (f *Font) FilledRows() int { return f.pen.Y + f.rowHeight }

// Has reports whether the font can draw all of the text.
func (f *Font) Has(text string) bool {
	for _, r := range text {
		if f.glyph(r).index == 0 {
			return false
		}
	}
	return true
}

func (f *Font) glyph(r rune) glyph {
	g, ok := f.glyphs[r]
	if !ok {
		g = f.load(r)
		f.glyphs[r] = g
	}
	return g
}

// load stands a question mark in for a glyph that the font or the atlas has no room for.
func (f *Font) load(r rune) glyph {
	missing := f.glyphs['?']
	missing.index = 0
	index, err := f.face.GlyphIndex(&f.buffer, r)
	if err != nil || index == 0 {
		return missing
	}
	advance, err := f.face.GlyphAdvance(&f.buffer, index, fixed.I(emTexels), font.HintingNone)
	if err != nil {
		return missing
	}
	segments, err := f.face.LoadGlyph(&f.buffer, index, fixed.I(emTexels), nil)
	if err != nil {
		return missing
	}
	g := glyph{index: index, advance: texels(advance) / emTexels}
	if len(segments) == 0 {
		return g
	}
	if !f.trace(&g, segments) {
		return missing
	}
	return g
}

// trace gives a glyph the distance field of an outline, if the atlas has room.
func (f *Font) trace(g *glyph, outline sfnt.Segments) bool {
	field := distanceField(outline)
	place, ok := f.pack(field)
	if !ok {
		return false
	}
	em := func(n int) float32 { return float32(n) / emTexels }
	unit := func(n int) float32 { return float32(n) / atlasSize }
	g.bounds = Rect{em(field.Rect.Min.X), em(field.Rect.Min.Y), em(field.Rect.Dx()), em(field.Rect.Dy())}
	g.corners = [4]float32{unit(place.Min.X), unit(place.Min.Y), unit(place.Max.X), unit(place.Max.Y)}
	return true
}

// pack copies a field into the atlas, filling it row by row.
func (f *Font) pack(field *image.Gray) (image.Rectangle, bool) {
	size := field.Rect.Size()
	if f.pen.X+size.X > atlasSize {
		f.pen, f.rowHeight = image.Pt(0, f.pen.Y+f.rowHeight), 0
	}
	place := image.Rectangle{f.pen, f.pen.Add(size)}
	if !place.In(f.Atlas.Rect) {
		return place, false
	}
	for row := range size.Y {
		copy(f.Atlas.Pix[f.Atlas.PixOffset(place.Min.X, place.Min.Y+row):], field.Pix[row*field.Stride:][:size.X])
	}
	f.pen.X += size.X
	f.rowHeight = max(f.rowHeight, size.Y)
	f.Version++
	return place, true
}

func (f *Font) kern(left, right sfnt.GlyphIndex) float32 {
	pair := [2]sfnt.GlyphIndex{left, right}
	kern, ok := f.kerns[pair]
	if !ok {
		amount, _ := f.face.Kern(&f.buffer, left, right, fixed.I(emTexels), font.HintingNone) // 0 for an unlisted pair
		kern = texels(amount) / emTexels
		f.kerns[pair] = kern
	}
	return kern
}

func texels(n fixed.Int26_6) float32 { return float32(n) / 64 }
