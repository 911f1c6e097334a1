package typeset

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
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
	mostRemembered = 2048          // many times what a screen shows
	shapedAt       = 1000          // units to the em
	shapedEm       = shapedAt * 64 // in the shaper's answers
	awaitedWidth   = 0.7           // of a letter whose font is being looked for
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
		glyphs, _ := s.shaper.shapeRun(runes, run, counter)
		if run.face.from != nil && run.face.from.damaged.Load() {
			clear(s.system.answered) // so that its letters are looked for again
			clear(s.shaper.lines)
			return s.shape(text, counter)
		}
		for _, g := range glyphs {
			if g.GlyphID != font.EmptyGlyph {
				line.Glyphs = append(line.Glyphs, Placed{s.glyph(run.face, g.GlyphID), line.Width + float32(g.XOffset)/shapedEm, -float32(g.YOffset) / shapedEm})
			}
			line.Width += float32(g.Advance) / shapedEm
		}
	}
	return line
}

// shapeRun marks a system font as damaged if it panics or gives nonsense. It reads that font's outlines too,
// so a glyph that gets into a line is safe to draw. Inked says whether it found any.
func (s *shaper) shapeRun(runes []rune, r run, counter bool) (glyphs []shaping.Glyph, inked bool) {
	input := shaping.Input{
		Text: runes, RunStart: r.start, RunEnd: r.end, Face: r.face.forShaping(), Size: fixed.I(shapedAt),
		Script: r.script, Direction: di.DirectionLTR, FontFeatures: features(r.script, counter),
	}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	if r.face.from == nil {
		return s.harfbuzz.ShapeNoExtents(input).Glyphs, true
	}
	sound := survives(func() bool {
		glyphs = s.harfbuzz.ShapeNoExtents(input).Glyphs
		for _, g := range glyphs {
			outline := r.face.outline(g.GlyphID, shapedAt)
			if inked = inked || len(outline) > 0; !isPlausible(g, outline) {
				return false
			}
		}
		return true
	})
	if !sound {
		r.face.from.damaged.Store(true)
		s.harfbuzz = shaping.HarfbuzzShaper{} // a panic may have left it half way
		return nil, false
	}
	return glyphs, inked
}

func isPlausible(g shaping.Glyph, outline sfnt.Segments) bool {
	const farthest = 16 * shapedEm // the widest real characters, such as U+FDFD, take about 10 ems
	box := outline.Bounds()
	lengths := []fixed.Int26_6{g.Advance, g.XOffset, g.YOffset, box.Min.X, box.Min.Y, box.Max.X, box.Max.Y}
	return slices.Min(lengths) >= -farthest && slices.Max(lengths) <= farthest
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
