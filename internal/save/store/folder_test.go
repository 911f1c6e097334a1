package store

import (
	"os"
	"strings"
	"sync"
	"testing"

	"numberhunt/input"
)

// runGame loads, makes each change as a running game would, quits, and returns all warnings.
func runGame(folder Folder, changes ...func(*Settings)) []string {
	settings, warnings := folder.Load()
	saver := NewSaver(folder, settings, func(warning string) { warnings = append(warnings, warning) })
	for _, change := range changes {
		change(&settings)
		saver.Save(settings)
	}
	saver.Close()
	return warnings
}

func mute(s *Settings) { s.Muted = true }

func TestFirstRunWritesACommentedFile(t *testing.T) {
	folder := Folder(Folder(t.TempDir()).Path("new/nested"))
	if warnings := runGame(folder); warnings != nil || contents(t, folder.Path(fileName)) != Encode(Defaults()) {
		t.Errorf("warnings %q", warnings)
	}
}

func TestSavingKeepsEverythingElseInTheFile(t *testing.T) {
	const before = "# caf\xe9\r\nversion = 1\r\nMuted: no   # the baby\r\nvolume = loud\r\nmine = 3\r\n[notes]\r\nmono = 1\r\n"
	const after = "# caf\xe9\r\nversion = 1\r\nMuted: true   # the baby\r\nvolume = loud\r\nmine = 3\r\nmono = true\r\n[notes]\r\nmono = 1\r\n"
	folder := folderWith(t, before)
	runGame(folder, mute, func(s *Settings) { s.Mono = true })
	if got := contents(t, folder.Path(fileName)); got != after {
		t.Errorf("got %q", got)
	}
}

func TestFlagsAreNotSaved(t *testing.T) {
	folder, flagged := Folder(t.TempDir()), Defaults()
	flagged.Muted, flagged.ReducedMotion = true, ReduceMotion
	saver := NewSaver(folder, flagged, func(warning string) { t.Error(warning) })
	flagged.Volume = 5
	saver.Save(flagged)
	saver.Close()
	want := Defaults()
	want.Volume = 5
	if got, _ := folder.Load(); got != want {
		t.Errorf("these differ: %v", names(settingsFormat.changedFields(got, want)))
	}
}

func TestSeatsAreSavedAsAPair(t *testing.T) {
	folder, flagged := Folder(t.TempDir()), Defaults()
	flagged.Lineup[0].Device = input.WASD
	changed := flagged
	changed.Lineup[1].Device = input.Mouse
	if _, err := settingsFormat.save(folder, flagged, changed); err != nil {
		t.Fatal(err)
	}
	if got, warnings := folder.Load(); got.Lineup != changed.Lineup || warnings != nil {
		t.Errorf("seats %v, warnings %q", got.Lineup, warnings)
	}
}

func TestUnreadableFilesAreKeptAside(t *testing.T) {
	folder := Folder(t.TempDir())
	files := []struct{ text, cause string }{
		{"volume = 5\n<<<<<<< HEAD\n", "line 2 is not a setting"},
		{"volume = 5\x00\x00\x00", "not UTF-8 text"},
		{"volume = 5\n" + strings.Repeat("#", 1<<20), "over 1 MB"},
		{strings.Repeat("volume = 5\n", 5000), "over 2000 settings"},
	}
	for _, file := range files {
		if err := os.WriteFile(folder.Path(fileName), []byte(file.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, _ := folder.Load(); got != Defaults() || contents(t, folder.Path(fileName)) != file.text {
			t.Errorf("%s: loading did not leave it alone", file.cause)
		}
		if warnings := runGame(folder, mute); len(warnings) != 2 || !strings.Contains(warnings[0], file.cause) || !strings.Contains(warnings[1], "kept as") {
			t.Errorf("%s: warnings %q", file.cause, warnings)
		}
		if got, warnings := folder.Load(); !got.Muted || warnings != nil {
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
		if got, _ := folder.Load(); got.Volume != 30 || contents(t, folder.Path(fileName)) != text || len(warnings) != 2 || !strings.Contains(warnings[0], "newer") {
			t.Errorf("volume %d, warnings %q", got.Volume, warnings)
		}
	}
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	folder := Folder(t.TempDir())
	var copies sync.WaitGroup
	for _, part := range []func(*Settings) *Percent{
		func(s *Settings) *Percent { return &s.Shake }, func(s *Settings) *Percent { return &s.Flash },
	} {
		copies.Go(func() {
			for before := Defaults(); *part(&before) > 70; {
				after := before
				*part(&after)--
				if _, err := settingsFormat.save(folder, before, after); err != nil {
					t.Error(err)
				}
				if now, _ := folder.Load(); *part(&now) != *part(&after) {
					t.Errorf("saved %d, and found %d", *part(&after), *part(&now))
				}
				before = after
			}
		})
	}
	copies.Wait()
}
