package lab

import (
	"fmt"
	"strings"

	"numberhunt/internal/effects"
)

// A phrase is words around one figure.
type phrase struct {
	format string
	figure float32
}

// phrase is Sprintf for one %f. It remembers its results, so that a frame in
// which no figure changes makes no garbage to delay the audio thread.
func (l *Lab) phrase(format string, figure float32) string {
	const mostPhrases = 256
	text, known := l.phrases[phrase{format, figure}]
	if !known {
		if len(l.phrases) == mostPhrases {
			clear(l.phrases)
		}
		text = fmt.Sprintf(format, figure)
		l.phrases[phrase{format, figure}] = text
	}
	return text
}

// dialFormats show each dial's value with its unit.
var dialFormats = func() (formats [len(effects.Feel{}.Dials)]string) {
	for d := range formats {
		formats[d] = "%.0f" + strings.ReplaceAll(effects.Dial(d).Range().Unit, "%", "%%")
	}
	return formats
}()
