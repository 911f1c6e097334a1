package typeset

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const testFonts = "../../testkit/playtest/testdata/fonts"

func withFonts(folders ...string) *Setter {
	s := New()
	s.UseLibrary(NewLibrary(folders...))
	return s
}

// settle sets a line once its fonts have arrived.
func (s *Setter) settle(text string) (line Line, lacking []rune) {
	s.Set(text, false)
	s.Wait()
	lacking, _ = s.Collect()
	line = s.Set(text, false)
	line.Glyphs = slices.Clone(line.Glyphs)
	return line, lacking
}

// reading spells a line's glyphs from left to right, with # for one that is no character's usual form.
func (s *Setter) reading(text string) (shown string) {
	line, _ := s.settle(text)
	for i, placed := range line.Glyphs {
		from, letter := s.sources[placed.Glyph], '#'
		for _, r := range text + "( )" {
			if index, ok := from.face.forShaping().NominalGlyph(r); ok && index == from.index {
				letter = r
			}
		}
		next := line.Width
		if i+1 < len(line.Glyphs) {
			next = line.Glyphs[i+1].X
		}
		if isInvisible := letter == ' ' && next == placed.X; !isInvisible {
			shown += string(letter)
		}
	}
	return shown
}

func (s *Setter) faceOf(text string) *face {
	line, _ := s.settle(text)
	return s.sources[line.Glyphs[0].Glyph].face
}

func TestDirectionsAreOrdered(t *testing.T) {
	const open, end = "\u2068", "\u2069"
	const a, b, c, d = "א", "ב", "ג", "ד" // named, so that no editor reorders the cases
	s := New()
	for text, want := range map[string]string{
		a + b + c:                              c + b + a,
		a + b + "!":                            "!" + b + a,
		a + " (" + b + ")":                     "(" + b + ") " + a,
		a + b + " 12":                          "12 " + b + a,
		"Bob " + a + b + " 12, Jr":             "Bob 12 " + b + a + ", Jr",
		open + a + b + end + " wins!":          b + a + " wins!",
		open + a + b + " 2" + end + " wins!":   "2 " + b + a + " wins!",
		open + a + b + " Bob" + end + " wins!": "Bob " + b + a + " wins!",
		open + a + b + end + " 3 – 2 " + open + c + d + end: b + a + " 3 – 2 " + d + c,
		"vs " + open + "2 " + a + b + end + "!":             "vs " + b + a + " 2!",
		"Bob " + a + " 7% up":                               "Bob 7% " + a + " up",
		"Bob \u0661 \u0662 up":                              "Bob \u0662 \u0661 up",
		open + open + a + " 1" + end + " 2" + end + " wins": "1 " + a + " 2 wins",
		open + a + " 1":                                     "1 " + a,
		a + "\n" + b:                                        b + " " + a,
	} {
		if got := s.reading(text); got != want {
			t.Errorf("%+q reads %+q, not %+q", text, got, want)
		}
	}
}

func TestArabicJoins(t *testing.T) {
	s := withFonts(testFonts)
	var names []string
	line, _ := s.settle("محمد")
	for _, placed := range line.Glyphs {
		names = append(names, s.latin.forShaping().GlyphName(s.sources[placed.Glyph].index))
	}
	if want := []string{"uniFEAA", "uniFEE4", "uniFEA4", "uniFEE3"}; !slices.Equal(names, want) { // final, medial, medial, initial
		t.Errorf("the forms are %v", names)
	}
	line, _ = s.settle("عائشہ") // Rubik lacks only the last letter
	for _, placed := range line.Glyphs {
		if s.sources[placed.Glyph].face == s.latin {
			t.Fatal("a joined word mixes two fonts")
		}
	}
}

func TestSignsFindTheirLetters(t *testing.T) {
	s := withFonts(testFonts)
	if got := []rune(s.reading("कि")); len(got) != 2 || got[1] != 'क' {
		t.Errorf("the vowel is not written before its consonant: %+q", got)
	}
	if got := s.reading("क्ष"); got != "#" {
		t.Errorf("the conjunct is not one shape: %+q", got)
	}
	for marked, bare := range map[string]string{"q\u0303": "q", "ễ": "e", "ผึ้": "ผ", "שָׂ": "ש"} {
		with, lacking := s.settle(marked)
		without, _ := s.settle(bare)
		if math.Abs(float64(with.Width-without.Width)) > 0.001 || len(lacking) > 0 || len(with.Glyphs) < 2 {
			t.Errorf("%+q is %v wide in %d glyphs, and %+q is %v; no font has %U", marked, with.Width, len(with.Glyphs), bare, without.Width, lacking)
		}
	}
	if line, _ := s.settle("q\u0303\u0301"); line.Glyphs[2].Y >= line.Glyphs[1].Y {
		t.Error("a second accent is not raised over the first")
	}
}

func TestEachLanguageHasItsOwnForms(t *testing.T) {
	s := withFonts(testFonts)
	family := func(text string) string { return s.faceOf(text).forShaping().Describe().Family }
	for _, c := range []struct{ language, text, want string }{
		{"ja", "文", "JP"}, {"zh-Hans", "文", "SC"}, {"en", "文", "SC"}, {"en", "文さん", "JP"},
		{"ja", "鬱", "JP"}, {"zh-Hans", "鬱", "SC"}, {"ja", "鬱", "JP"}, {"ja", "김", "KR"},
		{"ja", chineseName, "SC"}, {"zh-Hans", japaneseName, "JP"}, {"ru", japaneseName, "JP"}, {"ja", "…文", "JP"},
	} {
		if s.SetLanguage(c.language); !strings.Contains(family(c.text), c.want) {
			t.Errorf("in %s, %s is set in %s", c.language, c.text, family(c.text))
		}
	}
}

func TestTheEmbeddedFontsAreCutFromTodaysCatalogues(t *testing.T) {
	s := New()
	for code, own := range map[string]*face{"ja": s.japanese, "zh-Hans": s.chinese} {
		text, err := os.ReadFile("../words/catalogues/" + code + ".po")
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range string(text) {
			if !s.latin.covers(string(r)) && !own.covers(string(r)) {
				t.Fatalf("the font for %s lacks %c; run make fonts", code, r)
			}
		}
	}
}

func TestFontsAreLookedForOnlyWhenNeededAndNeverWaitedFor(t *testing.T) {
	s, asked, answer := New(), make(chan bool, 8), make(chan bool)
	s.UseLibrary(&Library{folders: func() []string { asked <- true; <-answer; return []string{testFonts} }})
	for _, text := range []string{"Zoë Жюри\u202F!", "さくら 日本語", "שרה", "محمد", "Nguyễn"} {
		if s.Set(text, false); !s.Has(text) || len(s.system.answered) > 0 {
			t.Fatalf("%s needs the system's fonts", text)
		}
	}
	waiting := s.Set("김", false)
	<-asked
	if lacking, _ := s.Collect(); len(waiting.Glyphs) > 0 || waiting.Width == 0 || len(lacking) > 0 || s.Has("김") {
		t.Errorf("while it waits, it shows %v", waiting)
	}
	close(answer)
	if got := s.reading("김"); got != "김" {
		t.Errorf("once found, it shows %q", got)
	}
}

func TestALetterThatNoFontHasIsABoxAndIsReportedOnce(t *testing.T) {
	for _, s := range []*Setter{withFonts(testFonts), withFonts("no-such-folder"), New()} {
		line, lacking := s.settle("aሰa")
		if box := line.Glyphs[1].Glyph; s.sources[box] != (source{s.latin, 0}) || len(s.Outline(box, 72)) == 0 || string(lacking) != "ሰ" {
			t.Errorf("it shows %v and reports %q", line, lacking)
		}
		if _, again := s.settle("ሰ wins"); len(again) > 0 {
			t.Errorf("it reports %q again", again)
		}
	}
}

func TestDamagedFontsAndLinksArePassedOver(t *testing.T) {
	good, err := os.ReadFile(testFonts + "/thai.ttf")
	if err != nil {
		t.Fatal(err)
	}
	elsewhere, _ := filepath.Abs(testFonts)
	folder := t.TempDir()
	for link, target := range map[string]string{"loop": folder, "gone.ttf": "nowhere", "more": elsewhere} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		damaged := slices.Clone(good[:rapid.IntRange(0, len(good)).Draw(t, "length")])
		if err := os.WriteFile(filepath.Join(folder, "A.TTF"), damaged, 0o666); err != nil {
			t.Fatal(err)
		}
		if got := withFonts(folder).reading("สมชาย"); got != "สมชาย" {
			t.Fatalf("it shows %q", got)
		}
	})
}

func wrap(s *Setter, text string, width float32) (lines []string) {
	for text != "" {
		var line string
		line, text = s.Wrap(text, width)
		lines = append(lines, line)
	}
	return lines
}

func TestLinesBreakAsEachLanguageAllows(t *testing.T) {
	s := New()
	for _, c := range []struct {
		text  string
		width float32
		want  string
	}{
		{"one two  three", 4.5, "one two|three"},
		{"unbreakable word", 1, "unbreakable|word"},
		{"one\ntwo", 99, "one|two"},
		{"Prêt\u202F? «\u00A0oui\u00A0» 3\u00A0s", 0, "Prêt\u202F?|«\u00A0oui\u00A0»|3\u00A0s"},
		{"あいうえおかき", 3, "あいう|えおか|き"},
		{"あいう。えお", 3, "あい|う。|えお"},
		{"お題に合う数をタップしよう。", 8, "お題に合う数を|タップしよう。"},
		{"となりの正解もいっしょに取れます。", 13, "となりの正解もいっしょに|取れます。"},
		{"相邻的正确数字会一起拿下，这就是连锁！", 13.5, "相邻的正确数字会一起拿下，|这就是连锁！"},
		{"在大厅给玩家起名就能分清", 10, "在大厅给玩家起名|就能分清"},
		{"за 45 секунд", 5.5, "за|45 секунд"},
		{"あ「い」チャーム", 0, "あ|「い」|チャー|ム"},
		{"中文，中文（中）100文", 0, "中|文，|中|文|（中）|100|文"},
		{"to \u2068שרה לוי\u2069 now", 0, "to|\u2068שרה לוי\u2069|now"},
	} {
		if got := strings.Join(wrap(s, c.text, c.width), "|"); got != c.want {
			t.Errorf("%q breaks as %q", c.text, got)
		}
	}
	none, narrow, usual := s.Set("a!", true).Width, s.Set("a\u202F!", true).Width, s.Set("a\u00A0!", true).Width
	if none >= narrow || narrow >= usual || usual != s.Set("a !", true).Width {
		t.Errorf("the no-break spaces are %v and %v wide", narrow-none, usual-none)
	}
}

func TestAnyTextIsSetAndWrappedWithNothingLost(t *testing.T) {
	s := withFonts(testFonts)
	letters := rapid.SampledFrom(append(strings.Split("a 1-(李あ。שָמح\u0301प्रिน้ำ김\u200D\u202E\u2067\u2069\n\t\x00\u2029😀", ""), "\xff"))
	visible := func(text string) string { return strings.Join(strings.Fields(text), "") }
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(letters).Draw(t, "text"), "")
		if line, _ := s.settle(text); !(line.Width >= 0) {
			t.Fatalf("it is %v wide", line.Width)
		}
		if lines := wrap(s, text, rapid.Float32Range(0, 9).Draw(t, "width")); visible(strings.Join(lines, "")) != visible(text) {
			t.Fatalf("it breaks as %q", lines)
		}
	})
}

func TestTextThatHasBeenSeenAllocatesNothing(t *testing.T) {
	s, clocks := withFonts(testFonts), []string{}
	const sentence = "\u2068שרה\u2069 and प्रिया and ሰ win さくら"
	s.settle(sentence)
	s.SetLanguage("ja")
	s.Set("0123456789.ミリ", true)
	for i := range 100 {
		clocks = append(clocks, fmt.Sprintf("%d.%dミリ", i/10, i%10))
	}
	if n := testing.AllocsPerRun(50, func() {
		s.Set(sentence, false)
		s.Wrap(sentence, 5)
		s.Set(clocks[0], true)
		s.Collect()
		clocks = clocks[1:]
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
