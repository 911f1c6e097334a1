package words

import "strings"

// Text is a message in English. Where one English word has two meanings, a context and a bar
// tell them apart, as in "verb|Count".
type Text string

// String is the message in the player's language.
func (t Text) String() string { return t.in(current()) }

func (t Text) in(c *catalogue) string {
	if forms := c.forms[t]; forms != nil {
		return forms[0]
	}
	return t.english()
}

func (t Text) english() string { return string(t[strings.IndexByte(string(t), '|')+1:]) }

// A List is the choices of a widget.
type List []Text

// Strings is the list in the player's language. The caller must not change it.
func (l List) Strings() []string {
	memory.Lock()
	defer memory.Unlock()
	memory.scratch = memory.scratch[:0]
	for _, text := range l {
		memory.scratch = append(append(memory.scratch, text.String()...), 0)
	}
	list, known := memory.lists[string(memory.scratch)]
	if !known {
		for _, text := range l {
			list = append(list, text.String())
		}
		memory.lists[string(memory.scratch)] = list[:len(list):len(list)]
	}
	return list
}

// plural is fill for a sentence whose wording depends on n, which fills {0}. The values fill {1} onwards.
func plural[N ~int | ~int64](one, other Text, n N, values ...string) string {
	template, c := other.english(), current()
	if forms := c.forms[one]; forms != nil {
		template = c.formFor(forms, int(n))
	} else if n == 1 {
		template = one.english()
	}
	var room [10]string
	return remember(template, append(append(room[:0], Count(n)), values...)...)
}
