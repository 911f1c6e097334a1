package seating

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"numberhunt/game"
	"numberhunt/internal/text/letters"
	"numberhunt/internal/text/words"
)

// LongestName is in letters. A namesake's number comes on top.
const LongestName = 12

// Name is what a player is called in files: in English, if the game gave it.
// It is not a string, so that it comes in through CleanName and reaches a screen through Shown.
type Name string

// CleanName drops invisible characters, joins accents to their letters and evens out spaces.
func CleanName(text string) Name {
	return Name(strings.Join(strings.Fields(norm.NFC.String(letters.WithoutStrays(text))), " "))
}

// UnmarshalText cleans every name in a JSON file.
func (n *Name) UnmarshalText(text []byte) error {
	*n = CleanName(string(text))
	return nil
}

// DefaultName is for someone who has not given one.
func DefaultName(seat game.Seat) Name { return Name(words.DefaultName(seat)) }

// Shown is the name for a screen: translated if the game gave it, and shortened if a file was edited to a great length.
func (n Name) Shown() string { return words.Name(words.Shorten(string(n), LongestName+len(" 2"))) }

var namesakeNumbers = regexp.MustCompile(`( [2-9]){1,2}$`) // two, for the namesake of an "Ann 2"

// Unnumbered is the name without what Numbered may have added.
func (n Name) Unnumbered() Name { return Name(namesakeNumbers.ReplaceAllString(string(n), "")) }

// Fits reports whether the name is short enough to be a player's.
func (n Name) Fits() bool { return letters.Fits(string(n.Unnumbered()), LongestName) }

// Numbered is the name itself, or else the first of "Sam 2", "Sam 3" and so on that is not taken.
func (n Name) Numbered(isTaken func(Name) bool) Name {
	free := n
	for number := 2; isTaken(free); number++ {
		free = Name(words.Namesake(string(n), number))
	}
	return free
}

// Is reports whether two names are one person's. The empty name is nobody's.
func (n Name) Is(other Name) bool { return n != "" && n.ID() == other.ID() }

// ID is a player's identity, which their face, help and records follow. No two seats share one.
type ID string

// identities spares a frame that compares names from allocating.
var identities = struct {
	sync.Mutex
	of map[Name]ID
}{of: map[Name]ID{}}

// ID is the same for a name in any letter case, and however Unicode composes it.
func (n Name) ID() ID {
	identities.Lock()
	defer identities.Unlock()
	id, known := identities.of[n]
	if !known {
		id = ID(fold(string(n)))
		identities.of[n] = id
	}
	return id
}

// fold goes by way of capitals, since that is how the Turkish ı meets I.
func fold(name string) string {
	var folded strings.Builder
	var letter rune
	for _, r := range norm.NFKD.String(cases.Fold().String(strings.ToUpper(norm.NFKD.String(name)))) {
		if !unicode.IsMark(r) {
			letter = r
		}
		if !comesAndGoesWithCase(letter, r) {
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return folded.String()
}

// comesAndGoesWithCase knows that İpek is ipek, and that Νίκος in capitals is ΝΙΚΟΣ.
func comesAndGoesWithCase(letter, mark rune) bool {
	const dot, acute = '\u0307', '\u0301'
	return mark == dot && letter == 'i' || mark == acute && unicode.Is(unicode.Greek, letter)
}
