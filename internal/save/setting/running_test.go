package setting

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/text/words"
)

// A run is a game that has loaded its settings and is still open.
type run struct {
	*Saver
	settings Settings
	warnings chan string
}

func start(folder save.Folder) *run {
	file := Open(folder)
	r := &run{settings: file.Value, warnings: make(chan string, 100)}
	r.Saver = file.Keep(r.settings, func(warning words.Notice) { r.warnings <- warning.Error() })
	return r
}

func (r *run) change(change func(*Settings)) {
	change(&r.settings)
	r.Save(r.settings)
}

func (r *run) quit() (warnings string) {
	r.Close()
	for len(r.warnings) > 0 {
		warnings += <-r.warnings + "\n"
	}
	return warnings
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// replace changes a file in one step, as the running game may look at any moment.
func replace(t *testing.T, path, text string) {
	t.Helper()
	must(t, safefile.Write(path, []byte(text)))
}

func TestWhatTheGameHoldsSurvivesWhatHappensToTheFile(t *testing.T) {
	sample := "# my own note\n" + contents(t, "testdata/settings-0.2.0.toml")
	const restored, repaired = "has written them back", "kept the damaged one as settings.toml.unreadable-1"
	for name, c := range map[string]struct{ left, told string }{
		"deleted":          {"", restored},
		"folder deleted":   {"", restored},
		"emptied":          {"", restored},
		"cut after a line": {strings.Split(sample, "\nflash")[0], restored},
		"cut in a value":   {sample[:strings.Index(sample, `= "on"`)+4], restored},
		"a value spoiled":  {strings.Replace(sample, `reduced_motion = "on"`, `reduced_motion = "maybe"`, 1), restored},
		"a stray line":     {sample + "shake 30\n", repaired},
		"zeroed":           {strings.Repeat("\x00", len(sample)), repaired},
		"grown too large":  {sample + strings.Repeat("#", 1<<20), repaired},
	} {
		for then, act := range map[string]func(*run){
			"a change": func(r *run) { r.change(func(s *Settings) { s.Muted = !s.Muted }) },
			"a check":  func(r *run) { r.Check(); r.warnings <- <-r.warnings },
			"quitting": func(*run) {},
		} {
			t.Run(name+" before "+then, func(t *testing.T) {
				folder := folderWith(t, sample)
				r, path := start(folder), folder.Path(save.SettingsName)
				switch name {
				case "deleted":
					must(t, os.Remove(path))
				case "folder deleted":
					must(t, os.Rename(string(folder), filepath.Join(t.TempDir(), "bin")))
				default:
					replace(t, path, c.left)
				}
				act(r)
				told := r.quit()
				got, warnings := load(folder)
				if got != r.settings || warnings != nil || !strings.Contains(told, c.told) || !strings.HasPrefix(contents(t, path), "# my own note") {
					t.Errorf("lost %v; was told %q, and then %q", differing(got, r.settings), told, warnings)
				}
				if c.told == repaired && contents(t, path+".unreadable-1") != c.left {
					t.Error("the damaged file was not kept")
				}
			})
		}
	}
}

func TestARestoredFileHasNoFlagsInIt(t *testing.T) {
	folder := folderWith(t, "volume = 5\n")
	runWithFlags(folder, mute, func(s *Settings) {
		must(t, os.Remove(folder.Path(save.SettingsName)))
		s.Mono = true
	})
	if got, _ := load(folder); got.Muted || !got.Mono || got.Volume != 5 {
		t.Errorf("saved %v", differing(got, Defaults()))
	}
}

func TestAnEditUnderTheRunningGameIsKeptAndItsMistakeIsNamed(t *testing.T) {
	folder := folderWith(t, "volume = 5\n")
	r := start(folder)
	replace(t, folder.Path(save.SettingsName), "volume = 7\nflsah = 3\n")
	r.change(mute)
	told := r.quit()
	if got, _ := load(folder); got.Volume != 7 || !got.Muted || told != "settings.toml line 2: \"flsah\" is not a setting; check its spelling\n" {
		t.Errorf("volume %d, and was told %q", got.Volume, told)
	}
}

func TestAFileThatCannotBeReachedIsNotDamaged(t *testing.T) {
	folder := folderWith(t, "volume = 5\n")
	r, path, away := start(folder), folder.Path(save.SettingsName), filepath.Join(t.TempDir(), "away")
	r.quit()
	must(t, os.Rename(path, away))
	must(t, os.Mkdir(path, 0o700))
	r = start(folder)
	r.change(mute)
	if told := <-r.warnings; told != "Settings cannot be saved: it is not a plain file. Changes last until you quit" {
		t.Errorf("was told %q", told)
	}
	must(t, safefile.Locked(path, func() error { return errors.Join(os.Remove(path), os.Rename(away, path)) }))
	told := r.quit()
	left, _ := filepath.Glob(path + "*")
	if got, _ := load(folder); got.Volume != 5 || !got.Muted || told != "" || len(left) != 1 {
		t.Errorf("saved %v, left %v, and was told %q", differing(got, Defaults()), left, told)
	}
}
