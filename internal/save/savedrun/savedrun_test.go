package savedrun

import (
	"bytes"
	"os"
	"reflect"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

func sampleRun() *Run {
	return &Run{
		Run: expedition.Run{Trail: expedition.Hike, Seed: 7, Scores: []int{412, 655, 980}, Perks: []game.Perk{game.Corners, game.LuckySevens}, Lost: 1, Deals: 5, HasLeft: true},
		ID:  "1773516600000-7",
		Players: seating.Players{
			{Name: "Ann", Face: 1, Controller: seating.Person(input.Mouse)},
			{Name: "Jo \"Z\"", Face: 3, Help: game.Handicap{Hints: true, OneButton: true}, Controller: seating.Person(input.Phone1)},
			{Controller: seating.Bot(bot.Easy)},
		}.Playing(),
	}
}

func sampleText(t testing.TB) string {
	text, err := os.ReadFile("testdata/expedition-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// opened is a slot on a folder whose file has that text, and all that it warns of.
func opened(t *testing.T, text string) (_ *Slot, path string, warnings *[]string) {
	folder := save.Folder(t.TempDir())
	path, warnings = folder.Path(save.ExpeditionName), new([]string)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Open(folder, func(w words.Notice) { *warnings = append(*warnings, w.Error()) }), path, warnings
}

func TestTheSampleOpensWholeHoweverAnEditorSavedIt(t *testing.T) {
	text := sampleText(t)
	for _, spelling := range []string{text, string(Encode(sampleRun())), "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"), strings.Replace(text, `"hike"`, `"Hike"`, 1)} {
		if slot, _, warnings := opened(t, spelling); !reflect.DeepEqual(slot.Peek(), sampleRun()) || len(*warnings) > 0 {
			t.Errorf("%q opens as %+v, with %q", spelling, slot.Peek(), *warnings)
		}
	}
}

func TestADamagedFileIsNamedAndKeptBesideTheNext(t *testing.T) {
	text := sampleText(t)
	with := func(old, edited string) string { return strings.Replace(text, old, edited, 1) }
	for damaged, cause := range map[string]string{
		text[:len(text)/2]: "cut short", "[]": "no version", strings.Repeat(" ", 2<<20): "over 1 MB",
		with("corners", "wings"): "nobody", with("412", "-412"): "nobody", with("412", `"412"`): "nobody", with("hike", "swim"): "nobody",
		with("phone1", "mouse"): "nobody", with("mouse", "none"): "nobody", with(`"in_board": false`, `"in_board": true`): "nobody",
	} {
		slot, path, warnings := opened(t, damaged)
		if slot.Peek() != nil || len(*warnings) != 1 || !strings.Contains((*warnings)[0], cause) {
			t.Fatalf("%.300q opens as %+v, with %q; want %q", damaged, slot.Peek(), *warnings, cause)
		}
		slot.Save(sampleRun())
		slot.Close()
		kept, _ := os.ReadFile(path + ".unreadable-1")
		if now, _ := os.ReadFile(path); string(kept) != damaged || !bytes.Equal(now, Encode(sampleRun())) {
			t.Errorf("saving over %.300q left %q, and kept %.300q", damaged, now, kept)
		}
	}
}

func TestANewerFileIsNeverWrittenTo(t *testing.T) {
	const newer = `{"version": 2, "run": {"trail": "moon"}}`
	slot, path, warnings := opened(t, newer)
	slot.Save(sampleRun())
	slot.Close()
	if now, _ := os.ReadFile(path); string(now) != newer || !strings.Contains((*warnings)[0], "newer") || slot.Peek() == nil {
		t.Errorf("the file is now %q, with the warnings %q", now, *warnings)
	}
}

func TestARunWhoseFileGoesIsWrittenBack(t *testing.T) {
	slot, path, _ := opened(t, "")
	slot.run = sampleRun() // as after a save
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	if err := slot.work(); err != nil {
		t.Fatal(err)
	}
	if run, _ := read(path); !reflect.DeepEqual(run, sampleRun()) {
		t.Errorf("the file holds %+v", run)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sampleText(f))
	f.Fuzz(func(t *testing.T, text string) {
		run, _ := Decode(text)
		if run == nil {
			return
		}
		if !run.IsOver() {
			run.Offer()
			run.Config(game.Config{Seats: int(run.Players.Lineup().Seats())})
		}
		if again, err := Decode(string(Encode(run))); err != nil || !bytes.Equal(Encode(again), Encode(run)) {
			t.Errorf("%+v is saved as %+v: %v", run, again, err)
		}
	})
}
