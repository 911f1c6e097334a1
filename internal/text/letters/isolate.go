package letters

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// Unicode's isolates: what stands between an opening one and its end has a direction of its own.
const (
	firstStrongIsolate = '\u2068'
	endOfIsolate       = '\u2069'
)

// AppendIsolated adds a value to a sentence. If any of it runs from right to left, it goes between invisible
// marks that stop it from changing places with the words and numbers beside it.
func AppendIsolated(sentence []byte, value string) []byte {
	if !strings.ContainsFunc(value, turnsText) {
		return append(sentence, value...)
	}
	sentence = utf8.AppendRune(sentence, firstStrongIsolate)
	depth := 1
	for _, r := range value {
		if deeper := depth + IsolateDepth(r); deeper > 0 { // a stray end would let the rest out
			sentence, depth = utf8.AppendRune(sentence, r), deeper
		}
	}
	for range depth {
		sentence = utf8.AppendRune(sentence, endOfIsolate)
	}
	return sentence
}

// IsolateDepth is 1 for a character that opens an isolate, -1 for the one that ends it, and otherwise 0.
func IsolateDepth(r rune) int {
	switch r {
	case '\u2066', '\u2067', firstStrongIsolate:
		return 1
	case endOfIsolate:
		return -1
	}
	return 0
}

// RunsLeftward reports whether the text's first letter is of a script that is written from right to left.
func RunsLeftward(text string) bool {
	for _, r := range text {
		if class := classOf(r); class == bidi.L || class == bidi.R || class == bidi.AL {
			return class != bidi.L
		}
	}
	return false
}

func classOf(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

func turnsText(r rune) bool {
	if r < utf8.RuneSelf {
		return false
	}
	class := classOf(r)
	return class == bidi.R || class == bidi.AL || class == bidi.AN || class > bidi.Control
}
