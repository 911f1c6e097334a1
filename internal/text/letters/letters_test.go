package letters

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var samples = []string{"A", "李", "q\u0303\u0323", "שָׁ", "प्रि", "น้ำ", "한", "\u1112\u1161\u11ab", "👩🏽‍🚀", " "}

func TestTextIsCutOnlyBetweenLetters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom(samples), 1, 200).Draw(t, "letters")
		text, n := strings.Join(parts, ""), rapid.IntRange(0, len(parts)).Draw(t, "n")
		if !slices.Equal(Split(text), parts) || !Fits(text, len(parts)) || Fits(text, len(parts)-1) {
			t.Fatalf("split into %q", Split(text))
		}
		for name, pair := range map[string][2]string{
			"First":    {First(text, n), strings.Join(parts[:n], "")},
			"Last":     {Last(text, n), strings.Join(parts[len(parts)-n:], "")},
			"DropLast": {DropLast(text), strings.Join(parts[:len(parts)-1], "")},
		} {
			if pair[0] != pair[1] {
				t.Fatalf("%s is %q, not %q", name, pair[0], pair[1])
			}
		}
		if Fits(text, n) != (n == len(parts)) {
			t.Fatalf("Fits is %v", Fits(text, n))
		}
	})
}

func TestAnyBytesAreKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
		if strings.Join(Split(text), "") != text || DropLast(text)+Last(text, 1) != text {
			t.Fatalf("split into %q", Split(text))
		}
	})
}

func TestAPileOfAccentsIsNotOneLetter(t *testing.T) {
	pile := "e" + strings.Repeat("\u0301", 1<<20)
	if Fits(pile, 12) || len(First(pile, 12)) > 12*mostBytes {
		t.Errorf("twelve letters take %d bytes", len(First(pile, 12)))
	}
}

func TestOnlyWhatRunsRightToLeftIsIsolated(t *testing.T) {
	for value, want := range map[string]string{
		"Zoë 李":          "Zoë 李",
		"שרה 2":          "\u2068שרה 2\u2069",
		"١٢":             "\u2068١٢\u2069",
		"a\u202Eb":       "\u2068a\u202Eb\u2069",
		"a\u2069ש\u2067": "\u2068aש\u2067\u2069\u2069",
	} {
		if got := string(AppendIsolated(nil, value)); got != want {
			t.Errorf("%+q became %+q", value, got)
		}
	}
}

func TestNothingAllocates(t *testing.T) {
	text, sentence := strings.Join(samples, ""), make([]byte, 0, 256)
	if n := testing.AllocsPerRun(10, func() { AppendIsolated(sentence, First(text, 4)); Last(text, 4) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
