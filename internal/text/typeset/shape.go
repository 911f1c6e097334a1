package typeset

import (
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shaper sets whatever is not plain. Shaping allocates, so it remembers the lines.
type shaper struct {
	harfbuzz shaping.HarfbuzzShaper
	lines    map[lineKey]Line
}

type lineKey struct {
	text    string
	counter bool
}

const (
	mostRemembered = 2048 // many times what a screen shows
	shapedAt       = 1000 // units to the em
	awaitedWidth   = 0.7  // of a letter whose font is being looked for
)

func (s *Setter) setShaped(text string, counter bool) Line {
	line, known := s.shaper.lines[lineKey{text, counter}]
	if !known {
		text := strings.Clone(text) // the caller may reuse its bytes
		line = s.shape(text, counter)
		remember(&s.shaper.lines, lineKey{text, counter}, line)
	}
	return line
}

func remember[K comparable, V any](memory *map[K]V, key K, value V) {
	if *memory == nil || len(*memory) >= mostRemembered {
		*memory = map[K]V{}
	}
	(*memory)[key] = value
}

func (s *Setter) shape(text string, counter bool) (line Line) {
	runes, runs := s.itemize(text)
	for _, run := range runs {
		if run.face == nil {
			line.Width += awaitedWidth * float32(run.letters)
			continue
		}
		input := shaping.Input{
			Text: runes, RunStart: run.start, RunEnd: run.end, Face: run.face.forShaping(), Size: fixed.I(shapedAt),
			Script: run.script, Direction: di.DirectionLTR, FontFeatures: features(run.script, counter),
		}
		if run.level%2 == 1 {
			input.Direction = di.DirectionRTL
		}
		for _, g := range s.shaper.harfbuzz.ShapeNoExtents(input).Glyphs {
			const em = shapedAt * 64
			if g.GlyphID != font.EmptyGlyph {
				line.Glyphs = append(line.Glyphs, Placed{s.glyph(run.face, g.GlyphID), line.Width + float32(g.XOffset)/em, -float32(g.YOffset) / em})
			}
			line.Width += float32(g.Advance) / em
		}
	}
	return line
}

// features make the words around a name look as they do in plain text.
func features(script language.Script, counter bool) (list []shaping.FontFeature) {
	if script == language.Latin {
		list = append(list, shaping.FontFeature{Tag: opentype.MustNewTag("liga"), Value: 0})
	}
	if counter {
		list = append(list, shaping.FontFeature{Tag: opentype.MustNewTag("tnum"), Value: 1})
	}
	return list
}
