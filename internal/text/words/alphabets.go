package words

import "strings"

// The keys of the name picker. If there are over 28, cut them into pages of up to 27 with spaces.
// Give capitals, as the picker lowers them after a word's first letter.
const alphabet Text = "name picker|ABCDEFGHIJKLMNOPQRSTUVWXYZ-."

// PickerKeys is how many keys the name picker has. With several pages, the last one turns them.
const PickerKeys = 28

// MoreLetters is on that key.
const MoreLetters = "»"

// AlphabetPages is how many pages of letters the language has.
func AlphabetPages() int { return strings.Count(alphabet.String(), " ") + 1 }

// Letter is the one at a place on a page of the name picker, or empty if the page ends before it.
// After the last page comes the first.
func Letter(page, place int) string {
	letters := alphabet.String()
	for range page % AlphabetPages() {
		_, letters, _ = strings.Cut(letters, " ")
	}
	letters, _, _ = strings.Cut(letters, " ")
	for at, letter := range letters {
		if place--; place < 0 {
			return letters[at : at+len(string(letter))]
		}
	}
	return ""
}
