package setting

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/BurntSushi/toml"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save"
	"numberhunt/internal/text/words"
)

// runGame loads, makes each change as a running game would, quits, and returns all warnings.
func runGame(folder save.Folder, changes ...func(*Settings)) []string {
	return runWithFlags(folder, func(*Settings) {}, changes...)
}

func runWithFlags(folder save.Folder, flags func(*Settings), changes ...func(*Settings)) []string {
	file := Open(folder)
	settings, warnings := file.Value, words.InEnglish(file.Warnings)
	flags(&settings)
	saver := file.Keep(settings, func(warning words.Notice) { warnings = append(warnings, warning.Error()) })
	for _, change := range changes {
		change(&settings)
		saver.Save(settings)
	}
	saver.Close()
	return warnings
}

func mute(s *Settings) { s.Muted = true }

func TestFirstRunWritesACommentedFile(t *testing.T) {
	folder := save.Folder(save.Folder(t.TempDir()).Path("new/nested"))
	if warnings := runGame(folder); warnings != nil || contents(t, folder.Path(save.SettingsName)) != Encode(Defaults()) {
		t.Errorf("warnings %q", warnings)
	}
}

func TestSavingKeepsEveryCommentAndWritesValidTOML(t *testing.T) {
	for name, c := range map[string]struct{ before, after string }{
		"valid": {
			"# mine\r\nversion = 1\r\n  MUTED=false   # the baby\r\nvolume = 'loud'\r\nmine = 3\r\n[notes]\r\nshake = 1\r\n",
			"# mine\r\nversion = 1\r\n  MUTED=true   # the baby\r\nvolume = 'loud'\r\nmine = 3\r\nshake = 30\r\n[notes]\r\nshake = 1\r\n"},
		"typed by hand": {
			"; mine\nMuted: no // the baby\nVolume = 60% # quiet\nflash = lots\nmono = no\nmono = yes\n",
			"# ; mine\nmuted = true # // the baby\nvolume = 60 # quiet\n# flash = lots\n# mono = no\nmono = true\nversion = 1\nshake = 30\n"},
		"a heading with a setting's name": {
			"version = 1\n[shake] # mine\nflash = 5\n",
			"version = 1\n[shake] # mine\nflash = 5\n[settings]\nshake = 30\nmuted = true\n"},
		"that, and a [settings] heading": {
			"[settings]\nversion = 1\n[[muted]]\n",
			"[settings]\nshake = 30\nmuted = true\nversion = 1\n[[muted]]\n"},
		"a heading twice": {
			"[sound]\nvolume = 5 # low\n[notes]\nmono = true\n[sound]\nmuted = false\n",
			"# [sound]\nvolume = 5 # low\n# [notes]\n# mono = true\n# [sound]\nmuted = true\nversion = 1\nshake = 30\n"},
		"a list with comments": {
			"version = 1\nshake = [ # one\n 5, # two\n] # three\nmuted = true\n",
			"version = 1\n# one\n# two\nshake = 30 # three\nmuted = true\n"},
		"another encoding": {
			"version = 1 # caf\xe9\np1_name = 'Zo\xeb'\n",
			"version = 1 # caf\\xE9\n# p1_name = 'Zo\\xEB'\nshake = 30\nmuted = true\n"},
	} {
		folder := folderWith(t, c.before)
		runGame(folder, func(s *Settings) { s.Muted, s.Shake = true, 30 })
		got := contents(t, folder.Path(save.SettingsName))
		if _, err := toml.Decode(got, &struct{}{}); got != c.after || err != nil {
			t.Errorf("%s: got %q (%v)", name, got, err)
		}
	}
}

func TestARunThatChangesNothingLeavesTheFileAlone(t *testing.T) {
	const typed = "; mine\rVolume: 60%\rflash = lots"
	folder := folderWith(t, typed)
	if warnings := runGame(folder); contents(t, folder.Path(save.SettingsName)) != typed || len(warnings) != 1 {
		t.Errorf("warnings %q", warnings)
	}
}

func TestAFlagsValueIsNeverSaved(t *testing.T) {
	flags := func(s *Settings) {
		s.Muted, s.ReducedMotion, s.Fullscreen, s.Width, s.Height = true, ReduceMotion, true, 900, 506
		s.Mode, s.Rounds, s.Lineup[0].Device = game.SprintMode, 7, input.Pad1
	}
	for name, c := range map[string]struct {
		changes []func(*Settings)
		want    []string
	}{
		"another setting": {[]func(*Settings){func(s *Settings) { s.Volume = 5 }}, []string{"volume"}},
		"the other seat":  {[]func(*Settings){func(s *Settings) { s.Lineup[1].Device = input.Pad2 }}, []string{"p2"}},
		"away and back":   {[]func(*Settings){func(s *Settings) { s.Width, s.Height = 1920, 1080 }, flags}, nil},
		"a new value":     {[]func(*Settings){func(s *Settings) { s.Rounds = 3 }}, []string{"rounds"}},
	} {
		folder := save.Folder(t.TempDir())
		runWithFlags(folder, flags, c.changes...)
		if got, warnings := load(folder); !slices.Equal(differing(got, Defaults()), c.want) || warnings != nil {
			t.Errorf("%s: saved %v, with warnings %q", name, differing(got, Defaults()), warnings)
		}
	}
}

func TestASeatMayTakeTheDeviceThatAFlagSetFree(t *testing.T) {
	folder := save.Folder(t.TempDir())
	runWithFlags(folder, func(s *Settings) { s.Lineup[0].Device = input.Pad1 }, func(s *Settings) { s.Lineup[1].Device = input.Mouse })
	if got, warnings := load(folder); got.Lineup[0].Device != input.Arrows || got.Lineup[1].Device != input.Mouse || warnings != nil {
		t.Errorf("seats %v, warnings %q", got.Lineup, warnings)
	}
}

func TestUnreadableFilesAreKeptAside(t *testing.T) {
	folder := save.Folder(t.TempDir())
	files := []struct{ text, cause string }{
		{"volume = 5\n<<<<<<< HEAD\n", "line 2 is not a setting"},
		{"volume = 5\x00\x00\x00", "not UTF-8 text"},
		{"volume = 5\n" + strings.Repeat("#", 1<<20), "over 1 MB"},
		{strings.Repeat("volume = 5\n", 5000), "over 2000 settings"},
	}
	for _, file := range files {
		if err := os.WriteFile(folder.Path(save.SettingsName), []byte(file.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, _ := load(folder); got != Defaults() || contents(t, folder.Path(save.SettingsName)) != file.text {
			t.Errorf("%s: loading did not leave it alone", file.cause)
		}
		if warnings := runGame(folder, mute); len(warnings) != 2 || !strings.Contains(warnings[0], file.cause) || !strings.Contains(warnings[1], "kept as") {
			t.Errorf("%s: warnings %q", file.cause, warnings)
		}
		if got, warnings := load(folder); !got.Muted || warnings != nil {
			t.Errorf("%s: the new file gives %q", file.cause, warnings)
		}
	}
	for i, file := range files {
		if contents(t, folder.Path("settings.toml.unreadable-"+string(rune('1'+i)))) != file.text {
			t.Errorf("%s: not kept whole", file.cause)
		}
	}
}

func TestANewerFileIsReadAndNeverWritten(t *testing.T) {
	for _, text := range []string{
		"version = 2\nvolume = 30\nsparkle = 3\n[lab]\nvolume = 1\n",
		"version = 2\nvolume = 30\n@a syntax yet to come\n",
	} {
		folder := folderWith(t, text)
		warnings := runGame(folder, mute)
		if got, _ := load(folder); got.Volume != 30 || contents(t, folder.Path(save.SettingsName)) != text || len(warnings) != 2 || !strings.Contains(warnings[0], "newer") {
			t.Errorf("volume %d, warnings %q", got.Volume, warnings)
		}
	}
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	folder := save.Folder(t.TempDir())
	var copies sync.WaitGroup
	for _, part := range []func(*Settings) *Percent{
		func(s *Settings) *Percent { return &s.Shake }, func(s *Settings) *Percent { return &s.Flash },
	} {
		copies.Go(func() {
			for want := Percent(99); want >= 85; want-- {
				warnings := runGame(folder, func(s *Settings) { *part(s)-- })
				if now, _ := load(folder); *part(&now) != want || warnings != nil {
					t.Errorf("saved %d, and found %d, with warnings %q", want, *part(&now), warnings)
				}
			}
		})
	}
	copies.Wait()
}
