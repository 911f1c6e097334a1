// Package typeset turns a line of text into glyphs and their places. It chooses a font for each
// letter, joins and reorders the scripts that need it, and says where lines may break.
//
// The game's eight languages are set a character at a time, without allocating (plain.go). Any other line is cut
// into runs (runs.go), shaped and remembered (shape.go). Letters that the embedded fonts lack are looked for
// among the system's in the background, and their places stay empty until then (fallback.go, library.go).
//
// Its lengths are in ems, from the start of the baseline, and Y grows downward.
package typeset

import (
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"
)

// Glyph is one shape of one font. Glyphs are numbered from 0 as they are first met.
type Glyph int32

// Placed is a glyph and where its origin is.
type Placed struct {
	Glyph Glyph
	X, Y  float32
}

// Line is text that has been set, from left to right.
type Line struct {
	Glyphs []Placed
	Width  float32
}

// Setter sets text. Use it from one goroutine.
type Setter struct {
	latin, japanese, chinese *face
	language                 string

	sources []source // by Glyph
	plain   plainSetter
	shaper  shaper
	breaker breaker
	system  fallbacks
}

type source struct {
	face  *face
	index font.GID
}

// Shared is the setter that every draw.List uses.
var Shared = sync.OnceValue(New)

// New returns a setter for English that has only the embedded fonts.
func New() *Setter {
	s := &Setter{latin: embedded(rubikBold), japanese: embedded(notoJapanese), chinese: embedded(notoChinese), language: "en"}
	s.latin.placesAccents = true
	s.plain.init(s)
	s.system.faces, s.system.named = map[*installed]*face{}, map[string]bool{}
	s.UseLibrary(nil)
	return s
}

// SetLanguage takes a BCP 47 tag. It chooses between the Japanese and the Chinese form of a character.
func (s *Setter) SetLanguage(tag string) {
	if language, _, _ := strings.Cut(tag, "-"); language != s.language {
		s.language = language
		clear(s.shaper.lines)
	}
}

// Set lays out one line, which is valid until the next call. A counter gives every digit one width.
// Only the first use of a text allocates, and only if it needs shaping.
func (s *Setter) Set(text string, counter bool) Line {
	if line, ok := s.setPlain(text, counter); ok {
		return line
	}
	return s.setShaped(text, counter)
}

// Outline is a glyph's shape at that many units to the em, valid until the next call. It is empty for a space.
func (s *Setter) Outline(g Glyph, em int) sfnt.Segments {
	return s.sources[g].face.outline(s.sources[g].index, em)
}

// Has reports whether the embedded fonts can draw all of the text.
func (s *Setter) Has(text string) bool {
	return hasAll(func(r rune) bool {
		return s.latin.has(r) || s.japanese.has(r) || s.chinese.has(r) || s.latin.covers(string(r))
	}, text)
}

func (s *Setter) glyph(f *face, index font.GID) Glyph {
	g, ok := f.glyphs[index]
	if !ok {
		g = Glyph(len(s.sources))
		f.glyphs[index], s.sources = g, append(s.sources, source{f, index})
	}
	return g
}

// Each language's own name keeps its own forms in a list of languages.
const japaneseName, chineseName = "日本語", "简体中文"

// hanFace is the embedded font for a text's Han characters, which the two languages draw differently.
// Their forms follow the game's language. In any other, they are Japanese beside kana, and otherwise Chinese.
func (s *Setter) hanFace(text string) *face {
	switch {
	case text == chineseName, text != japaneseName && s.language == "zh":
		return s.chinese
	case text == japaneseName, s.language == "ja", strings.ContainsFunc(text, isKana):
		return s.japanese
	}
	return s.chinese
}

func isKana(r rune) bool { return r >= 'ぁ' && r <= 'ヿ' }

// isWide reports kana, Han characters, and the punctuation and full-width forms that go with them.
func isWide(r rune) bool {
	return r >= '\u3000' && r <= '\u30FF' || r >= '\u3400' && r <= '\u9FFF' || r >= '\uFF01' && r <= '\uFF60'
}

// takesWideForm reports punctuation that Rubik has, but that looks different among wide characters.
func takesWideForm(r rune, text string) bool {
	return (r == '…' || r == '—' || r == '“' || r == '”') && strings.ContainsFunc(text, isWide)
}
