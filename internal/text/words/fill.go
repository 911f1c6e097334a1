package words

import (
	"strconv"
	"strings"
	"sync"

	"numberhunt/internal/text/letters"
)

// A screen says the same things in every frame, so sentences are remembered. New ones
// come in the thick of play, so they are written into a page that is set aside for them.
var said = struct {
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
	said.Lock()
	defer said.Unlock()
	said.scratch = appendTemplate(said.scratch[:0], template, values...)
	return rememberScratch()
}

// joinName is remember for the parts of one name, which go unmarked, as it may be saved.
func joinName(template string, parts ...string) string {
	said.Lock()
	defer said.Unlock()
	said.scratch = appendValues(said.scratch[:0], template, parts, false)
	return rememberScratch()
}

func rememberScratch() string {
	sentence, known := said.sentences[string(said.scratch)]
	if !known {
		if len(said.sentences) == mostRemembered {
			clear(said.sentences)
		}
		if said.page.Len()+len(said.scratch) > said.page.Cap() {
			said.page.Reset()
			said.page.Grow(pageBytes)
		}
		start := said.page.Len()
		said.page.Write(said.scratch)
		sentence = said.page.String()[start:]
		said.sentences[sentence] = sentence
	}
	return sentence
}

// appendFilled is fill for text that changes too often to remember, such as a running clock.
func appendFilled(text []byte, template Text, values ...string) []byte {
	return appendTemplate(text, template.String(), values...)
}

// appendTemplate marks off a value that runs from right to left, or it would reorder the words around it.
func appendTemplate(text []byte, template string, values ...string) []byte {
	return appendValues(text, template, values, true)
}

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

// Count is a whole number in digits.
func Count[N ~int | ~int64](n N) string {
	var digits [20]byte
	return remember("{0}", string(strconv.AppendInt(digits[:0], int64(n), 10)))
}
