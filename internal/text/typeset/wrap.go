package typeset

import (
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
}

// breakable is what vanishes at the end of a line. A no-break space is not among it.
const breakable = " \n\r\u200B\u3000"

// Wrap cuts off as much of the text as fits a width, and at least one word. Japanese and Chinese break between
// characters, but not before closing punctuation or a small kana. Nothing breaks at a no-break space or in an isolate.
func (s *Setter) Wrap(text string, width float32) (line, rest string) {
	end := 0
	for _, b := range s.breaker.breaksOf(text) {
		longer := strings.TrimRight(text[:b.at], breakable)
		if end > 0 && s.Set(longer, false).Width > width {
			break
		}
		if line, end = longer, b.at; b.forced {
			break
		}
	}
	return line, text[end:]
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
			breaks = append(breaks, lineBreak{at, line.IsMandatoryBreak})
		}
	}
	remember(&b.breaks, strings.Clone(text), breaks)
	return breaks
}
