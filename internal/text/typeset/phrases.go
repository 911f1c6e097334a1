package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Japanese and Chinese have no spaces, and finding every word would take a dictionary. These find enough phrases to end a line on.
const (
	endsAJapanesePhrase  = "のにをはがでともへやてかばらるたなく"
	endsAChinesePhrase   = "的了"
	startsAChinesePhrase = "和或请就再让把都也才从与并而但所"
)

// isPoorBreak judges a place where Unicode's rules allow a line to end.
func isPoorBreak(before, after string) bool {
	words := strings.TrimRight(before, " ")
	last, _ := utf8.DecodeLastRuneInString(words)
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case unicode.IsDigit(last):
		return unicode.IsLetter(next) // which may be its unit
	case words != before, !isUnspaced(last) && !unicode.IsLetter(last), !isUnspaced(next) && !unicode.In(next, unicode.Letter, unicode.Digit):
		return false
	case unicode.Is(unicode.Hiragana, last):
		return last != 'を' && (unicode.Is(unicode.Hiragana, next) || !strings.ContainsRune(endsAJapanesePhrase, last))
	case strings.ContainsRune(endsAChinesePhrase, last) && unicode.Is(unicode.Han, next), strings.ContainsRune(startsAChinesePhrase, next) && !hasKana(before+after):
		return false
	}
	return isUnspaced(last) || isUnspaced(next)
}

func isUnspaced(r rune) bool {
	return r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func hasKana(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana) })
}
