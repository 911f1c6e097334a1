// Package letters treats text as a reader does. A letter is a grapheme: a character with all of its
// accents and vowel signs, or a whole emoji. Nothing here allocates once it has seen text as long.
package letters

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// No script needs more characters than this for a letter. A longer pile of accents counts
// as several letters, so a limit on letters is also a limit on bytes.
const (
	mostRunes = 12
	mostBytes = mostRunes * utf8.UTFMax
)

var splitter struct {
	sync.Mutex
	segmenter.Segmenter
	runes []rune
	ends  []int
}

// ends says where each letter ends, in bytes. The caller holds the splitter's lock.
func ends(text string) []int {
	splitter.runes, splitter.ends = splitter.runes[:0], splitter.ends[:0]
	for _, r := range text {
		splitter.runes = append(splitter.runes, r)
	}
	splitter.Init(splitter.runes)
	end, runes := 0, 0
	for graphemes := splitter.GraphemeIterator(); graphemes.Next(); {
		grapheme := graphemes.Grapheme().Text
		for i := range grapheme {
			_, size := utf8.DecodeRuneInString(text[end:])
			end, runes = end+size, runes+1
			if i == len(grapheme)-1 && !joinsPictures(text, end) || runes == mostRunes {
				splitter.ends, runes = append(splitter.ends, end), 0
			}
		}
	}
	return splitter.ends
}

// joinsPictures finds the middle of a compound emoji, which the segmenter takes apart if it follows another emoji.
func joinsPictures(text string, at int) bool {
	next, _ := utf8.DecodeRuneInString(text[at:])
	return at < len(text) && strings.HasSuffix(text[:at], "\u200D") && unicode.Is(unicode.So, next)
}

// Split cuts text into its letters.
func Split(text string) (letters []string) {
	splitter.Lock()
	defer splitter.Unlock()
	start := 0
	for _, end := range ends(text) {
		letters, start = append(letters, text[start:end]), end
	}
	return letters
}

// Fits reports whether the text has at most that many letters. It is quick however long the text is.
func Fits(text string, most int) bool { return len(First(text, most)) == len(text) }

// First is the text up to that many letters.
func First(text string, count int) string {
	switch {
	case count <= 0:
		return ""
	case len(text) <= count:
		return text
	}
	splitter.Lock()
	defer splitter.Unlock()
	ends := ends(text[:min(len(text), (count+1)*mostBytes)])
	return text[:ends[min(count, len(ends))-1]]
}

// Last is the end of the text, up to that many letters.
func Last(text string, count int) string {
	text = text[max(len(text)-(count+1)*mostBytes, 0):]
	splitter.Lock()
	defer splitter.Unlock()
	ends := ends(text)
	if len(ends) <= count {
		return text
	}
	return text[ends[len(ends)-count-1]:]
}

// DropLast is the text without its last letter.
func DropLast(text string) string { return strings.TrimSuffix(text, Last(text, 1)) }
