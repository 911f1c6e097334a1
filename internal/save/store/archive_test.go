package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/save/records"
)

const sampleReplay = "../../../game/replay/testdata/sprint-v1.json"

// A visit is one run of the game, as far as its archive goes.
type visit struct {
	*Archive
	t        *testing.T
	lock     sync.Mutex
	warnings string
}

func newVisit(t *testing.T, folder Folder) *visit {
	v := &visit{t: t}
	v.Archive = OpenArchive(folder, func(warning string) {
		v.lock.Lock()
		defer v.lock.Unlock()
		v.warnings += warning + "\n"
	})
	return v
}

// win has Ann beat a rival, at a minute of the evening.
func (v *visit) win(rival string, minute int, streak game.Streak) (replayName string) {
	recording, err := LoadReplay(sampleReplay)
	if err != nil {
		v.t.Error(err)
		return ""
	}
	recording.Played = time.Date(2026, 3, 14, 19, minute, 0, 0, time.UTC)
	result, _ := v.Add(records.Result{Match: records.Match{
		Course: records.Course{Mode: "duel"}, Plain: true,
		Players: []records.Player{{Name: "Ann", Rounds: 1, BestStreak: streak}, {Name: rival}},
	}}, recording)
	return result.Replay
}

func (v *visit) expect(rival string, wins int, warning string) {
	v.t.Helper()
	book := v.Book()
	if got := book.Wins("Ann", rival)[0]; got != wins || !strings.Contains(v.warnings, warning) || warning == "" && v.warnings != "" {
		v.t.Errorf("%d wins against %s, not %d; warnings: %q", got, rival, wins, v.warnings)
	}
}

func reopened(t *testing.T, folder Folder) *visit {
	v := newVisit(t, folder)
	v.Close()
	return v
}

func mustWrite(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTwoCopiesKeepEachOthersResults(t *testing.T) {
	folder := Folder(t.TempDir())
	var copies sync.WaitGroup
	for _, v := range []*visit{newVisit(t, folder), newVisit(t, folder)} {
		copies.Go(func() {
			for minute := range 10 {
				v.win("../Bo", minute, 0)
			}
			v.Close()
		})
	}
	copies.Wait()
	v := reopened(t, folder)
	v.expect("../Bo", 20, "")
	for _, match := range v.Book().Matches {
		if _, err := v.Replay(match.Replay); err != nil {
			t.Error(err)
		}
	}
}

func TestAnotherCopysRecordIsTheOneToBeat(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := newVisit(t, folder), newVisit(t, folder)
	defer second.Close()
	first.win("Bo", 0, 40)
	first.Close()
	if name := second.win("Bo", 1, 30); strings.Contains(name, "record") {
		t.Errorf("a shorter streak was saved as %s", name)
	}
}

func TestTheLast50ReplaysAndAllRecordRunsAreKept(t *testing.T) {
	folder := Folder(t.TempDir())
	v := newVisit(t, folder)
	kept := []string{v.win("Bo", 0, 20), v.win("Bo", 1, 30), "0 my favourite.json"}
	oldest := v.win("Bo", 2, 0)
	v.Close()
	mustWrite(t, folder.Path("replays/"+kept[2]), nil)
	v = newVisit(t, folder)
	for minute := range 50 {
		kept = append(kept, v.win("Bo", 3+minute, 0))
	}
	v.Close()
	for _, name := range kept {
		if _, err := os.Stat(folder.Path("replays/" + name)); err != nil {
			t.Error(err)
		}
	}
	if _, err := v.Replay(oldest); err == nil || err.Error() != "its file is gone" {
		t.Errorf("the 51st replay: %v", err)
	}
}

func TestABadRecordsFileLosesNothing(t *testing.T) {
	first := newVisit(t, Folder(t.TempDir()))
	first.win("Bo", 0, 20)
	first.Close()
	good := first.Book().Encode()
	for name, c := range map[string]struct {
		file           []byte
		warning        string
		wins           int
		aside, unsaved bool
	}{
		"BOM and CRLF": {file: append([]byte("\uFEFF"), bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n"))...), wins: 2},
		"empty":        {file: []byte("\n"), wins: 1},
		"cut":          {file: good[:len(good)/2], warning: "cut short", wins: 1, aside: true},
		"oversized":    {file: append(bytes.Repeat([]byte(" "), 5<<20), good...), warning: "over 5 MB", wins: 1, aside: true},
		"one entry":    {file: bytes.Replace(good, []byte(`"streak": 20`), []byte(`"streak": "many"`), 1), warning: "damaged entries (1)", wins: 2, aside: true},
		"newer":        {file: bytes.Replace(good, []byte(`"version": 1`), []byte(`"version": 2`), 1), warning: "newer", wins: 2, unsaved: true},
	} {
		t.Run(name, func(t *testing.T) {
			folder := Folder(t.TempDir())
			mustWrite(t, folder.Path(recordsName), c.file)
			v := newVisit(t, folder)
			replayName := v.win("Bo", 1, 0)
			v.Close()
			v.expect("Bo", c.wins, c.warning)
			original := recordsName + ".unreadable-1"
			if c.unsaved {
				original = recordsName
			} else {
				reopened(t, folder).expect("Bo", c.wins, "")
			}
			if data, _ := os.ReadFile(folder.Path(original)); bytes.Equal(data, c.file) != (c.aside || c.unsaved) {
				t.Errorf("%s holds %.60q", original, data)
			}
			if _, err := folder.loadReplay(replayName); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestResultsWaitForAFolderThatCannotBeWritten(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "config"))
	mustWrite(t, string(folder), nil) // a file, where the folder should be
	v := newVisit(t, folder)
	name := v.win("Bo", 0, 0)
	for warned := false; !warned; time.Sleep(time.Millisecond) {
		v.lock.Lock()
		warned = v.warnings != ""
		v.lock.Unlock()
	}
	v.expect("Bo", 1, "Records cannot be saved")
	if _, err := v.Replay(name); err != nil {
		t.Error(err)
	}
	if err := os.Remove(string(folder)); err != nil {
		t.Fatal(err)
	}
	v.Close()
	reopened(t, folder).expect("Bo", 1, "")
}

func TestAnOversizedReplayIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.json")
	mustWrite(t, path, make([]byte, 5<<20+1))
	if _, err := LoadReplay(path); err == nil || err.Error() != "it is over 5 MB" {
		t.Error(err)
	}
}
