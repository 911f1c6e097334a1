package typeset

import (
	"bytes"
	_ "embed" // for the fonts
	"math"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Rubik has Latin, Cyrillic, Hebrew and basic Arabic. The others hold what their catalogues use, and all kana;
// "make fonts" cuts them from Noto.
var (
	//go:embed fonts/Rubik-Bold.ttf
	rubikBold []byte
	//go:embed fonts/NotoSansCJK-Bold-ja.otf
	notoJapanese []byte
	//go:embed fonts/NotoSansCJK-Bold-zh-Hans.otf
	notoChinese []byte
)

// A face is one font. An embedded one is read in place by sfnt, which costs nothing
// at launch, and is parsed in full only when some text needs shaping.
type face struct {
	from    *installed // nil for an embedded font
	file    []byte     // nil for a system font
	inPlace *sfnt.Font
	buffer  sfnt.Buffer
	parsed  *font.Face

	placesAccents bool

	glyphs  map[font.GID]Glyph
	letters map[rune]plainLetter
}

func embedded(file []byte) *face {
	inPlace, err := sfnt.Parse(file)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return &face{file: file, inPlace: inPlace, glyphs: make(map[font.GID]Glyph, 256), letters: make(map[rune]plainLetter, 256)}
}

// systemFace is the font as it is, unless its weight can be varied.
func systemFace(from *installed) *face {
	f := &face{from: from, parsed: font.NewFace(from.parsed), glyphs: map[font.GID]Glyph{}}
	f.parsed.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightBold)}})
	return f
}

func (f *face) forShaping() *font.Face {
	if f.parsed == nil {
		parsed, err := font.ParseTTF(bytes.NewReader(f.file))
		if err != nil {
			panic(err)
		}
		f.parsed = parsed
	}
	return f.parsed
}

func (f *face) has(r rune) bool {
	if f.from != nil {
		return !f.from.damaged.Load() && f.from.has(r)
	}
	index, _ := f.inPlace.GlyphIndex(&f.buffer, r)
	return index != 0
}

// covers reports whether the face can draw all of the text. Only Rubik is trusted to build a letter from its parts.
func (f *face) covers(text string) bool {
	return hasAll(f.has, text) || f.placesAccents && hasAll(f.has, norm.NFD.String(text))
}

func hasAll(has func(rune) bool, text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !has(r) && !isBlank(r) })
}

// isBlank reports a character that needs no glyph.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || harfbuzz.IsDefaultIgnorable(r)
}

func (f *face) outline(index font.GID, em int) sfnt.Segments {
	if f.from == nil {
		segments, _ := f.inPlace.LoadGlyph(&f.buffer, sfnt.GlyphIndex(index), fixed.I(em), nil) // none on an error
		return segments
	}
	outline, _ := f.parsed.GlyphDataOutline(index)
	scale := float64(fixed.I(em)) / float64(f.parsed.Upem())
	scaled := func(length float32) fixed.Int26_6 { return fixed.Int26_6(math.Round(float64(length) * scale)) }
	segments := make(sfnt.Segments, len(outline.Segments))
	for i, segment := range outline.Segments {
		segments[i].Op = segmentOps[segment.Op]
		for n, point := range segment.Args {
			segments[i].Args[n] = fixed.Point26_6{X: scaled(point.X), Y: scaled(-point.Y)}
		}
	}
	return segments
}

var segmentOps = [...]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo, opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo, opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}
