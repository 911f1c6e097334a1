package letters

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsStray reports an invisible character that is no part of any spelling, such as comes along with copied text.
// The joiners that Persian, the Indian scripts and emoji need are not stray.
func IsStray(r rune) bool {
	return unicode.IsControl(r) && !unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) ||
		r == '\u00AD' || r == '\u200B' || r == '\u2060' || r == '\uFEFF' || r == utf8.RuneError
}

// WithoutStrays drops each character that IsStray.
func WithoutStrays(text string) string {
	return strings.Join(strings.FieldsFunc(text, IsStray), "")
}

// FirstLine is the first line with anything on it, without stray characters or spaces at its ends.
// It reads only the first few thousand bytes.
func FirstLine(text string) string {
	const mostRead = 4096
	text = strings.TrimSpace(WithoutStrays(text[:min(len(text), mostRead)]))
	if end := strings.IndexAny(text, "\n\r\v\f\u0085\u2028\u2029"); end >= 0 {
		text = text[:end]
	}
	return strings.TrimSpace(text)
}
