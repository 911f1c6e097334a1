package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
)

func TestASweepTakesWhatAKillLeftAndNothingElse(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	err := errors.Join(
		os.Mkdir(filepath.Join(folder, "replays"), 0o700),
		os.Symlink(filepath.Join(elsewhere, "mine.toml"), filepath.Join(folder, "settings.toml")),
		os.WriteFile(filepath.Join(folder, ".notes.new"), nil, 0o600),
	)
	stays := map[string]bool{filepath.Join(folder, ".notes.new"): true}
	for target, isOthers := range map[string]bool{
		folder + "/records.json": false, folder + "/replays/race.json": false, elsewhere + "/mine.toml": false, elsewhere + "/other.toml": true,
	} {
		staged, stageErr := stage(target, strings.NewReader("half"), 0o600)
		stays[staged], err = isOthers, errors.Join(err, stageErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	Sweep(folder, "replays")
	for path, want := range stays {
		if exists(path) != want {
			t.Errorf("%s is there: %v", path, !want)
		}
	}
}

func TestASweepSparesWhatAnotherCopyIsWriting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		path := filepath.Join(folder, "records.json")
		err := Locked(path, func() error {
			return write(path, []byte("whole"), func(string) error {
				Sweep(folder)
				return nil
			})
		})
		if err != nil {
			t.Error(err)
		}
	})
}
