package challenge

import (
	"errors"
	"strings"
	"unicode"
)

// Why a text starts no challenge.
var (
	ErrNoCode  = errors.New("there is no challenge code in the text; a code starts with " + prefix)
	ErrTooLong = errors.New("the text is too long to look through; give only the message with the code")
	ErrDamaged = errors.New("the challenge code is damaged; ask your friend to send it again")
	ErrNewer   = errors.New("the challenge is from a newer release; update the game to play it")
)

const (
	longestSearch = 1 << 20  // bytes
	longText      = 64 << 10 // a clipboard may have given only the start of it
)

// Find reads the first good code in a text, whatever its letter case and wherever its lines were broken.
func Find(text string) (Challenge, error) {
	isLong := len(text) >= longText
	text = strings.ToUpper(text[:min(len(text), longestSearch)])
	why := ErrNoCode
	if hasLostPrefix(text) {
		why = ErrDamaged
	}
	for _, rest, found := strings.Cut(strings.Map(withoutWrapping, text), prefix); found; _, rest, found = strings.Cut(rest, prefix) {
		c, err := Challenge{}, ErrDamaged
		if body, ok := checked(rest); ok {
			c, err = decode(body)
		}
		if err == nil {
			return c, nil
		}
		if !errors.Is(why, ErrNewer) {
			why = err
		}
	}
	if isLong && !errors.Is(why, ErrNewer) {
		why = ErrTooLong
	}
	return Challenge{}, why
}

// withoutWrapping drops what mail and chat programs put into a long word: breaks, indents, quote marks, hyphens and unseen joiners.
func withoutWrapping(r rune) rune {
	if unicode.IsSpace(r) || r == '>' || r == '-' || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

// hasLostPrefix finds a code whose start was left out of the selection.
func hasLostPrefix(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if _, ok := checked(word[max(len(word)-length+len(prefix), 0):]); ok {
			return true
		}
	}
	return false
}
