package typeset

import (
	"cmp"
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"numberhunt/internal/text/letters"
)

// breaker remembers where texts may break, by Unicode's rules.
type breaker struct {
	segmenter segmenter.Segmenter
	breaks    map[string][]lineBreak
}

type lineBreak struct {
	at     int // in bytes, after any spaces
	forced bool
	// poor is for a line that can end nowhere else: it may be inside a word, or part a number from its unit.
	poor bool
}

// breakable is what vanishes at the end of a line. A no-break space is not among it.
const breakable = " \n\r\u200B\u3000"

// Wrap cuts off as much of the text as fits a width, and at least one word. Japanese and Chinese break between phrases,
// and between characters only if a phrase is too long. Nothing breaks at a no-break space or in an isolate.
func (s *Setter) Wrap(text string, width float32) (line, rest string) {
	var last, good int
	for _, b := range s.breaker.breaksOf(text) {
		if last > 0 && s.Set(strings.TrimRight(text[:b.at], breakable), false).Width > width {
			break
		}
		if last = b.at; !b.poor {
			good = b.at
		}
		if b.forced {
			break
		}
	}
	end := cmp.Or(good, last)
	return strings.TrimRight(text[:end], breakable), text[end:]
}

func (b *breaker) breaksOf(text string) []lineBreak {
	breaks, known := b.breaks[text]
	if known {
		return breaks
	}
	var starts []int // of each rune, as the text may not be valid UTF-8
	for i := range text {
		starts = append(starts, i)
	}
	starts = append(starts, len(text))
	b.segmenter.Init([]rune(text))
	depth := 0
	for lines := b.segmenter.LineIterator(); lines.Next(); {
		line := lines.Line()
		for _, r := range line.Text {
			depth = max(depth+letters.IsolateDepth(r), 0)
		}
		if at := starts[line.Offset+len(line.Text)]; depth == 0 || at == len(text) {
			breaks = append(breaks, lineBreak{at, line.IsMandatoryBreak, !line.IsMandatoryBreak && isPoorBreak(text[:at], text[at:])})
		}
	}
	remember(&b.breaks, strings.Clone(text), breaks)
	return breaks
}
