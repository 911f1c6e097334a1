package lab

import (
	"slices"
	"testing"
)

func TestEachTokenHasItsKind(t *testing.T) {
	var texts []string
	var kinds []kind
	for _, w := range scan("\tvar s = juice.Shake{Slide: 0.5} // größer") {
		texts, kinds = append(texts, w.text), append(kinds, w.kind)
	}
	if want := []string{"var", "s", "=", "juice", ".", "Shake", "{", "Slide", ":", "0.5", "}", "// größer"}; !slices.Equal(texts, want) {
		t.Errorf("%q", texts)
	}
	if want := []kind{keyword, plain, plain, library, plain, member, plain, plain, plain, value, plain, comment}; !slices.Equal(kinds, want) {
		t.Errorf("%v", kinds)
	}
}

func TestOnlyTheLatestChangeIsPointedOut(t *testing.T) {
	var l listing
	changed := func(code ...string) (texts []string) {
		l.Set(code)
		for _, line := range l.lines {
			for _, w := range line.tokens {
				if w.changed {
					texts = append(texts, w.text)
				}
			}
		}
		return texts
	}
	for i, got := range [][]string{changed("a := 1", "b := 2"), changed("a := 3", "b := 2"), changed("a := 3", "b := 4"), changed("a := 3", "b := 4")} {
		if want := [][]string{nil, {"3"}, {"4"}, {"4"}}[i]; !slices.Equal(got, want) {
			t.Errorf("step %d: %q", i, got)
		}
	}
}
