package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

// givenName is the first seat's name after some typing in the lobby.
func givenName(edit func(*playtest.Rig)) string {
	r := playtest.Title(playtest.Named("Old"))
	r.Keys(enter, input.KeyF5)
	edit(r)
	r.Keys(enter)
	return string(r.Settings.Names[0])
}

func TestANameIsTypedAndErasedByWholeLetters(t *testing.T) {
	for typed, want := range map[string][2]string{
		"李雷":                       {"李雷", "李"},
		"Zoe\u0308":                {"Zoë", "Zo"},
		"Aq\u0303\u0323":           {"Aq\u0323\u0303", "A"},
		"สมน้ำ":                    {"สมน้ำ", "สม"},
		"山田\u3000花":                {"山田 花", "山田"},
		"ሰላ\u202E":                 {"ሰላ", "ሰ"},
		"می\u200Cر":                {"می\u200Cر", "می\u200C"},
		strings.Repeat("प्रि", 12): {strings.Repeat("प्रि", 12), strings.Repeat("प्रि", 11)},
		strings.Repeat("雷", 13):    {strings.Repeat("雷", 12), strings.Repeat("雷", 11)},
	} {
		expect(t, "typed", givenName(func(r *playtest.Rig) { r.Type(typed) }), want[0])
		expect(t, "erased", givenName(func(r *playtest.Rig) { r.Type(typed); r.Keys(input.KeyBackspace) }), want[1])
	}
}

func TestKeysThatAnInputMethodTakesDoNotActTwice(t *testing.T) {
	expect(t, "Enter settles a word", givenName(func(r *playtest.Rig) { r.Keys('Y', 'U', 'I', enter); r.Type("ゆい") }), "ゆい")
	expect(t, "Esc drops a word", givenName(func(r *playtest.Rig) { r.Keys('L', 'I', esc); r.Type("李") }), "李")
	expect(t, "Backspace takes back a dead key", givenName(func(r *playtest.Rig) { r.Type("Zo"); r.Keys('=', input.KeyBackspace) }), "Zo")
	expect(t, "a late Space", givenName(func(r *playtest.Rig) { r.Type(" ") }), "Old")
}

func TestANameIsPasted(t *testing.T) {
	for _, c := range [][2]string{
		{"李雷", "李雷"},
		{"\uFEFF\r\n  Ana \t Lu\r\nBob\n", "Ana Lu"},
		{"\u202Bשרה\u202C\x00\xff", "שרה"},
		{"{0} 100%", "{0} 100%"},
		{strings.Repeat("น้ำ", 5<<20), strings.Repeat("น้ำ", 12)},
		{"", "Old"},
		{" \n\u200B", "Old"},
	} {
		expect(t, "pasted", givenName(func(r *playtest.Rig) { r.Paste(c[0]) }), c[1])
	}
	expect(t, "pasted after typing", givenName(func(r *playtest.Rig) { r.Type("Jo "); r.Paste("Müller") }), "Jo Müller")

	r := playtest.Title(playtest.Named("Old"))
	r.Keys(enter)
	r.Paste("New")
	expect(t, "with no name being typed", r.Settings.Names[0], "Old")
}

func TestAStillScreenShowsANameOnceItsFontIsFound(t *testing.T) {
	r := playtest.Title(reduced, playtest.Named())
	r.Keys(enter, input.KeyF5)
	r.Type("A")
	r.Paste("김민준")
	waiting := len(visibleGlyphs(r.List))
	r.AwaitFonts()
	expect(t, "new glyphs", len(visibleGlyphs(r.List))-waiting, 3)
}

func TestAScriptThatNoFontHasIsWarnedOfOnce(t *testing.T) {
	var warnings []string
	r := playtest.Match(playtest.Named("ሰላም", "김민준"), func(c *app.Config) {
		c.Complain = func(text string) { warnings = append(warnings, text) }
	})
	r.AwaitFonts()
	r.Score(3, time.Second)
	r.AwaitFonts()
	expect(t, "warnings", warnings, []string{words.NoFontHas('ሰ').Error()})
	expect(t, "name", r.Settings.Names[0], "ሰላም")
}

func TestFilesKeepNamesWhole(t *testing.T) {
	long := seating.CleanName(strings.Repeat("שָׂ", seating.LongestName))
	folder := save.Folder(t.TempDir())
	saved := setting.Open(folder)
	r := playtest.Title(in(folder), asSprint, seats("mouse", "arrows"), playtest.Named(long, long))
	r.Keys(enter)
	r.StartAsSeated()
	r.Wait(playtest.Countdown)
	r.Score(25, 0)
	r.UntilScreen("results")
	r.App.Close()
	saver := saved.Keep(saved.Value, func(text words.Notice) { t.Error(text) })
	saver.Save(r.Settings)
	saver.Close()

	expect(t, "settings", setting.Open(folder).Value.Names[0], long)
	players := roster.Open(folder).Value
	expect(t, "roster", slices.ContainsFunc(players[:], func(p roster.Entry) bool { return p.Name == long }), true)
	book := savedBook(t, folder)
	expect(t, "records", book.Wins(long, long+" 2"), [2]int{1, 0})
	expect(t, "shown from a file", (long + " 2").Shown(), string(long)+" 2")
	expect(t, "shortened", words.Shorten(string(long), 6), string(long[:len(long)/4]+"…"+long[:len(long)/6]))
}

func TestANameFromAnyFileIsCleanedAsATypedOneIs(t *testing.T) {
	folder := save.Folder(t.TempDir())
	for file, text := range map[string]string{save.SettingsName: `p1_name = "\u202EAnn"`, save.RosterName: `player1 = ["A\u200Bnn\u202E", "bow"]`} {
		if err := os.WriteFile(folder.Path(file), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	settings, known := setting.Open(folder).Value, roster.Open(folder).Value
	expect(t, "settings and roster", known.Seated(&settings)[0], seating.Player{Name: "Ann", Face: 2, Controller: seating.Person(mouse)})

	script, err := replays.Load(playedReplay(t))
	if err != nil {
		t.Fatal(err)
	}
	script.Players[0].Name, script.Players[1].Name = "\u202EAnn", strings.Repeat("Bo", 500)
	r := playtest.Title(func(c *app.Config) { c.Replay = script })
	r.Wait(time.Second)
	expectShown(t, r, "Ann", "BoBoBoB…BoBoBo")
}

func playedReplay(t *testing.T) string {
	files, _ := filepath.Glob("testdata/0.2.0/replays/*.json")
	for _, file := range files {
		if script, err := replays.Load(file); err == nil && len(script.Players) == 2 {
			return file
		}
	}
	t.Fatal("no replay has two players")
	return ""
}

func TestAHolderWhoseNameWasEditedIsShownCleanAndShort(t *testing.T) {
	folder := save.Folder(t.TempDir())
	rush := func(points int, name seating.Name) *playtest.Rig {
		r := playtest.Match(in(folder), playtest.Mode(game.RushMode), seats("mouse", "none"), named(name))
		r.Score(points, 0)
		r.UntilScreen("results")
		r.Wait(5 * time.Second)
		r.App.Close()
		return r
	}
	rush(3, "Ann")
	saved, err := os.ReadFile(folder.Path(save.RecordsName))
	edited := strings.ReplaceAll(string(saved), "Ann", "\u202E"+strings.Repeat("Bo", 500))
	if err := errors.Join(err, os.WriteFile(folder.Path(save.RecordsName), []byte(edited), 0o600)); err != nil {
		t.Fatal(err)
	}
	expectShown(t, rush(1, "Cy"), "BoBoBoB…BoBoBo")
}

func TestARightToLeftNameIsMarkedOffInASentence(t *testing.T) {
	expect(t, "sentence", words.Wins("שרה"), "\u2068שרה\u2069 wins!")
}
