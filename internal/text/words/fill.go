package words

import (
	"strings"
	"sync"

	"numberhunt/internal/text/letters"
)

// A screen says the same things in every frame, so sentences are remembered. New ones
// come in the thick of play, so they are written into a page that is set aside for them.
var memory = struct {
	sync.Mutex
	sentences map[string]string
	lists     map[string][]string
	scratch   []byte
	page      strings.Builder
}{sentences: make(map[string]string, mostRemembered), lists: map[string][]string{}}

const (
	mostRemembered = 2048
	pageBytes      = 64 << 10
)

// fill puts values into a template's places, {0} to {9}. It reads the template
// once, so a value with braces in it, such as a player's name, stays as it is.
func fill(template Text, values ...string) string { return remember(template.String(), values...) }

func remember(template string, values ...string) string {
	return rememberFilled(template, values, true)
}

// joinName is remember for the parts of one name, which go unmarked, as it may be saved.
func joinName(template string, parts ...string) string { return rememberFilled(template, parts, false) }

func rememberFilled(template string, values []string, isolated bool) string {
	memory.Lock()
	defer memory.Unlock()
	memory.scratch = appendValues(memory.scratch[:0], template, values, isolated)
	sentence, known := memory.sentences[string(memory.scratch)]
	if !known {
		if len(memory.sentences) == mostRemembered {
			clear(memory.sentences)
		}
		if memory.page.Len()+len(memory.scratch) > memory.page.Cap() {
			memory.page.Reset()
			memory.page.Grow(pageBytes)
		}
		start := memory.page.Len()
		memory.page.Write(memory.scratch)
		sentence = memory.page.String()[start:]
		memory.sentences[sentence] = sentence
	}
	return sentence
}

// appendFilled is fill for text that changes too often to remember, such as a running clock.
func appendFilled(text []byte, template Text, values ...string) []byte {
	return appendValues(text, template.String(), values, true)
}

// appendValues can isolate a value that runs from right to left, which would otherwise reorder the words around it.
// The marks are for the screen, and stay out of files and logs.
func appendValues(text []byte, template string, values []string, isolated bool) []byte {
	for i := 0; i < len(template); i++ {
		if template[i] != '{' {
			text = append(text, template[i])
			continue
		}
		if value := values[template[i+1]-'0']; isolated {
			text = letters.AppendIsolated(text, value)
		} else {
			text = append(text, value...)
		}
		i += len("0}")
	}
	return text
}

// Shorten cuts the middle from a long name, since names often differ only at the end.
func Shorten(name string, most int) string {
	if letters.Fits(name, most) {
		return name
	}
	return joinName("{0}…{1}", letters.First(name, most/2), letters.Last(name, most/2-1))
}
