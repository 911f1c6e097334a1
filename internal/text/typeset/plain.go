package typeset

import (
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// plainSetter sets text in which each character is one embedded glyph, from left to right, as in
// all of the game's languages. It remembers nothing of the text, so a running clock costs no memory.
type plainSetter struct {
	glyphs     []Placed
	kerns      map[[2]sfnt.GlyphIndex]float32
	digitWidth float32
}

// A plainLetter that is not usable is one that the face lacks, or that needs shaping.
type plainLetter struct {
	usable  bool
	glyph   Glyph
	kernAs  sfnt.GlyphIndex // 0 outside Rubik
	advance float32
}

// Advances and kerns are read at this size, and so rounded to a 64th of its pixel.
const measuredAt = 72

func ems(length fixed.Int26_6) float32 { return float32(length) / 64 / measuredAt }

// The spaces that Rubik lacks and French needs, as shares of its usual one.
var narrowSpaces = map[rune]float32{'\u202F': 0.7, '\u2009': 0.7}

func (p *plainSetter) init(s *Setter) {
	p.glyphs, p.kerns = make([]Placed, 0, 256), make(map[[2]sfnt.GlyphIndex]float32, 2048)
	p.digitWidth = s.letterOf(s.latin, '0').advance
	for r, share := range narrowSpaces {
		s.latin.letters[r] = plainLetter{usable: true, glyph: s.letterOf(s.latin, ' ').glyph, advance: share * s.letterOf(s.latin, ' ').advance}
	}
}

func (s *Setter) setPlain(text string, counter bool) (_ Line, ok bool) {
	var (
		p        = &s.plain
		han      *face
		previous plainLetter
		x        float32
	)
	p.glyphs = p.glyphs[:0]
	for _, r := range text {
		letter, padding := s.letterOf(s.latin, r), float32(0)
		if !letter.usable || takesWideForm(r, text) {
			if han == nil {
				han = s.hanFace(text)
			}
			if letter = s.letterOf(han, r); !letter.usable {
				return Line{}, false
			}
		}
		switch {
		case counter && r >= '0' && r <= '9':
			padding = (p.digitWidth - letter.advance) / 2
		case !counter && previous.kernAs != 0 && letter.kernAs != 0:
			x += s.kern(previous.kernAs, letter.kernAs)
		}
		p.glyphs = append(p.glyphs, Placed{Glyph: letter.glyph, X: x + padding})
		x += letter.advance + 2*padding
		previous = letter
	}
	return Line{p.glyphs, x}, true
}

func (s *Setter) letterOf(f *face, r rune) plainLetter {
	letter, known := f.letters[r]
	if known {
		return letter
	}
	if f.has(r) && !needsShaping(r) {
		index, _ := f.inPlace.GlyphIndex(&f.buffer, r)
		advance, err := f.inPlace.GlyphAdvance(&f.buffer, index, fixed.I(measuredAt), imagefont.HintingNone)
		letter = plainLetter{usable: err == nil, glyph: s.glyph(f, font.GID(index)), advance: ems(advance)}
		if f == s.latin {
			letter.kernAs = index
		}
	}
	f.letters[r] = letter
	return letter
}

// needsShaping knows only the characters of the embedded fonts.
func needsShaping(r rune) bool {
	isHebrewOrArabic := r >= '\u0590' && r <= '\u06FF' || r >= '\uFB1D' && r <= '\uFEFF'
	return isHebrewOrArabic || unicode.IsMark(r) || harfbuzz.IsDefaultIgnorable(r)
}

func (s *Setter) kern(left, right sfnt.GlyphIndex) float32 {
	pair := [2]sfnt.GlyphIndex{left, right}
	kern, ok := s.plain.kerns[pair]
	if !ok {
		amount, _ := s.latin.inPlace.Kern(&s.latin.buffer, left, right, fixed.I(measuredAt), imagefont.HintingNone) // 0 for an unlisted pair
		kern = ems(amount)
		s.plain.kerns[pair] = kern
	}
	return kern
}
