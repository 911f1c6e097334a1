package myfeel

import (
	"os"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/text/words"
)

func folderWithFeel(t *testing.T, text string) save.Folder {
	t.Helper()
	folder := save.Folder(t.TempDir())
	write(t, folder, text)
	return folder
}

func write(t *testing.T, folder save.Folder, text string) {
	t.Helper()
	if err := os.WriteFile(folder.Path(save.FeelName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func load(folder save.Folder) (effects.Feel, []string) {
	file := Open(folder)
	return file.Value, words.InEnglish(file.Warnings)
}

// saveHold loads the feel, saves it with another hold, and returns all warnings.
func saveHold(folder save.Folder, hold int) []string {
	file := Open(folder)
	feel, warnings := file.Value, words.InEnglish(file.Warnings)
	saver := file.Keep(feel, func(warning words.Notice) { warnings = append(warnings, warning.Error()) })
	feel.Dials[effects.WinHold] = hold
	saver.Save(feel)
	saver.Close()
	return warnings
}

func TestTheFirstFeelFormatStillOpens(t *testing.T) {
	got, warnings := load(folderWithFeel(t, contents(t, "testdata/feel-v1.toml")))
	want := effects.GameFeel() // for the dials that came later
	clear(want.Switches[:])
	for _, s := range []effects.Switch{effects.SquashOn, effects.ShakeOn, effects.ParticlesOn, effects.FlashOn, effects.HitstopOn, effects.SoundOn} {
		want.Switches[s] = true
	}
	for d, value := range map[effects.Dial]int{
		effects.SquashAxes: 1, effects.SquashAnchor: 1, effects.SquashDepth: 20, effects.SquashLength: 260, effects.WinHold: 120, effects.TierHold: 70,
		effects.SmallShake: 1, effects.MediumShake: 3, effects.LargeShake: 10,
		effects.BurstPattern: 1, effects.BurstPieces: 14, effects.BurstSpread: 110, effects.PieceSize: 7,
		effects.PopWave: 3, effects.PopPitch: 440, effects.PopGlide: -5, effects.PopLength: 90, effects.PopDetune: 2,
	} {
		want.Dials[d] = value
	}
	if got != want || warnings != nil {
		t.Errorf("got %v, with warnings %q", got, warnings)
	}
}

func TestAFeelAsPeopleTypeIt(t *testing.T) {
	want := effects.GameFeel()
	want.Switches[effects.TintOn] = false
	want.Dials[effects.WinHold], want.Dials[effects.SquashAnchor], want.Dials[effects.PopPitch], want.Dials[effects.PopGlide] = 120, 1, 1000, -3
	for _, text := range []string{
		"\uFEFFTint = Off\r\n\r\n[Hitstop]\r\nHitstop Win ms: 120 ms\r\n[squash]\r\nsquash-anchor = Center\r\npop_hz = 1000Hz\r\npop_glide_semitones = -3 semitones",
		"tint = \"no\"\nhitstop_win_ms = 120.0\nsquash_anchor = “centre”\npop_hz = 1_000\npop_glide_semitones = \u22123\n",
	} {
		if got, warnings := load(folderWithFeel(t, text)); got != want || warnings != nil {
			t.Errorf("%q: got %v, with warnings %q", text, got, warnings)
		}
	}
}

func TestAFeelCannotLeaveItsRangesOrNameARule(t *testing.T) {
	for line, want := range map[string]string{
		"shake_medium_px = 50":  `feel.toml line 1: shake_medium_px = "50" is ignored; use a whole number from 0 to 24`,
		"particle_count = 2000": `feel.toml line 1: particle_count = "2000" is ignored; use a whole number from 4 to 120`,
		"pop_wave = noise":      `feel.toml line 1: pop_wave = "noise" is ignored; use one of sine, square, triangle, saw`,
		"lockout_ms = 0":        `feel.toml line 1: "lockout_ms" is not a setting; check its spelling`,
	} {
		if got, warnings := load(folderWithFeel(t, line)); got != effects.GameFeel() || strings.Join(warnings, "\n") != want {
			t.Errorf("%s: got %v, with warnings %q", line, got, warnings)
		}
	}
}

func TestSavingAFeelLosesNothing(t *testing.T) {
	for before, want := range map[string]string{
		"version = 1\n# mine\nhitstop_win_ms = 60 # snappy\npop_hz = 'loud'\n": "version = 1\n# mine\nhitstop_win_ms = 140 # snappy\npop_hz = 'loud'\n",
		"version = 2\nhitstop_win_ms = 60\n":                                   "version = 2\nhitstop_win_ms = 60\n",
	} {
		folder := folderWithFeel(t, before)
		if warnings := saveHold(folder, 140); contents(t, folder.Path("feel.toml")) != want || warnings == nil {
			t.Errorf("%q became %q, with warnings %q", before, contents(t, folder.Path("feel.toml")), warnings)
		}
	}

	folder := folderWithFeel(t, "my notes\n")
	warnings := saveHold(folder, 140)
	if got, _ := load(folder); got.Dials[effects.WinHold] != 140 || contents(t, folder.Path("feel.toml.unreadable-1")) != "my notes\n" || len(warnings) != 2 {
		t.Errorf("got %v, with warnings %q", got, warnings)
	}
}

func TestASavedFeelIsAllInTheFileWhateverItHeld(t *testing.T) {
	want := effects.GameFeel()
	want.Dials[effects.BurstPieces] = 20
	for _, meanwhile := range []string{"", "pop_hz = 900"} {
		folder := save.Folder(t.TempDir())
		saver := Open(folder).Keep(effects.GameFeel(), func(warning words.Notice) { t.Error(warning) })
		write(t, folder, meanwhile)
		saver.Save(want)
		saver.Close()
		if got, warnings := load(folder); got != want || warnings != nil {
			t.Errorf("after %q: %+v, %q", meanwhile, got, warnings)
		}
	}
}

func TestThereIsNoFileUntilAFeelIsSaved(t *testing.T) {
	folder := save.Folder(t.TempDir())
	Open(folder).Keep(effects.GameFeel(), func(warning words.Notice) { t.Error(warning) }).Close()
	if left, _ := os.ReadDir(string(folder)); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestAFeelSurvivesWhatHappensToItsFile(t *testing.T) {
	sample := contents(t, "testdata/feel-v1.toml")
	for harm, left := range map[string]string{"deleted": "", "emptied": "", "damaged": sample + "shake 30\n", "cut": strings.Split(sample, "pop_hz")[0]} {
		folder := folderWithFeel(t, sample)
		file, warnings := Open(folder), ""
		write(t, folder, left)
		if harm == "deleted" && os.RemoveAll(string(folder)) != nil {
			t.Fatal("cannot delete the folder")
		}
		file.Keep(file.Value, func(warning words.Notice) { warnings += warning.Error() }).Close()
		if got, _ := load(folder); got != file.Value || !strings.Contains(warnings, "has written") {
			t.Errorf("%s: got %v, with warnings %q", harm, got, warnings)
		}
	}
}

func TestAHeadingMayHaveTheNameOfASwitch(t *testing.T) {
	folder := folderWithFeel(t, "[shake]\nshake_small_px = 1\n")
	file := Open(folder)
	want, saver := file.Value, file.Keep(file.Value, func(warning words.Notice) { t.Error(warning) })
	want.Switches[effects.ShakeOn] = false
	saver.Save(want)
	saver.Close()
	text := contents(t, folder.Path(save.FeelName))
	if _, err := toml.Decode(text, &struct{}{}); err != nil || Open(folder).Value != want {
		t.Errorf("%v in %q", err, text)
	}
}
