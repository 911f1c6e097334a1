package words

import (
	"slices"
	"testing"

	"numberhunt/internal/text/letters"
)

func TestEveryLanguageHasTwentyNicknamesOfItsOwn(t *testing.T) {
	defer Use(English)
	english := Nicknames()
	for _, l := range Languages() {
		Use(l)
		names := Nicknames()
		if different := slices.Compact(slices.Sorted(slices.Values(names))); len(different) != 20 || l != English && slices.Equal(names, english) {
			t.Errorf("%s has %q", l.Code(), names)
		}
		for _, name := range append(names, english...) {
			if !letters.Fits(name, 12) || !IsNickname(name) {
				t.Errorf("%s: %q is too long, or is not known as a nickname", l.Code(), name)
			}
		}
	}
}

func TestNoSpaceFollowsAnIdeographicFullStop(t *testing.T) {
	defer Use(English)
	for l, want := range map[Language]string{English: "a. b.", Japanese: "a.b.", Chinese: "a.b."} {
		Use(l)
		if got := Sentences("a.", "b."); got != want {
			t.Errorf("%s joins them as %q", l.Code(), got)
		}
	}
}
