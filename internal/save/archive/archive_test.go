package archive

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/save"
	"numberhunt/internal/save/background"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

const sampleReplay = "../../../game/replay/testdata/sprint-v1.json"

// A visit is one run of the game, as far as its archive goes.
type visit struct {
	*Archive
	t        *testing.T
	warnings chan string
	told     string
}

func newVisit(t *testing.T, folder save.Folder) *visit {
	v := &visit{t: t, warnings: make(chan string, 100)}
	v.Archive = Open(folder, func(warning words.Notice) { v.warnings <- warning.Error() })
	t.Cleanup(v.Close)
	return v
}

// hear waits for a warning with the words in it.
func (v *visit) hear(words string) {
	v.t.Helper()
	for !strings.Contains(v.told, words) {
		select {
		case warning := <-v.warnings:
			v.told += warning + "\n"
		case <-time.After(time.Minute):
			v.t.Fatalf("never told %q, only %q", words, v.told)
		}
	}
}

// settle waits for the worker to bring the book and the disk together, and lets the game go on.
func (v *visit) settle() {
	v.Close()
	v.worker = background.Start(v.work)
}

// win has Ann beat a rival, at a minute of the evening.
func (v *visit) win(rival string, minute int, streak game.Streak) (replayName string) {
	return v.winAt(rival, time.Date(2026, 3, 14, 19, minute, 0, 0, time.UTC), streak)
}

func (v *visit) winAt(rival string, played time.Time, streak game.Streak) (replayName string) {
	recording, err := replays.Load(sampleReplay)
	if err != nil {
		v.t.Error(err)
		return ""
	}
	recording.Played = played
	result, _ := v.Add(records.Result{Match: records.Match{
		Played: played, Course: records.Course{Mode: "duel"}, Plain: true,
		Players: []records.Player{{Name: "Ann", Rounds: 1, BestStreak: streak}, {Name: seating.Name(rival)}},
	}}, recording)
	return result.Replay
}

func (v *visit) expect(rival string, wins int, warning string) {
	v.t.Helper()
	for len(v.warnings) > 0 {
		v.told += <-v.warnings + "\n"
	}
	book := v.Book()
	if got := book.Wins("Ann", seating.Name(rival))[0]; got != wins || !strings.Contains(v.told, warning) || warning == "" && v.told != "" {
		v.t.Errorf("%d wins against %s, not %d; warnings: %q", got, rival, wins, v.told)
	}
}

func reopened(t *testing.T, folder save.Folder) *visit {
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
	folder := save.Folder(t.TempDir())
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
		if err := (<-v.Fetch(match.Replay)).Err; err != nil {
			t.Error(err)
		}
	}
}

func TestAnotherCopysRecordIsTheOneToBeat(t *testing.T) {
	folder := save.Folder(t.TempDir())
	first, second := newVisit(t, folder), newVisit(t, folder)
	first.win("Bo", 0, 40)
	first.Close()
	second.settle() // as when a match starts
	if name := second.win("Bo", 1, 30); strings.Contains(name, "record") {
		t.Errorf("a shorter streak was saved as %s", name)
	}
}

func TestTheLast50ReplaysAndAllRecordRunsAreKept(t *testing.T) {
	folder := save.Folder(t.TempDir())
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
	if err := (<-v.Fetch(oldest)).Err; err == nil || err.Error() != "its file is gone" {
		t.Errorf("the 51st replay: %v", err)
	}
}

func TestABadRecordsFileLosesNothing(t *testing.T) {
	first := newVisit(t, save.Folder(t.TempDir()))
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
		"oversized":    {file: append(bytes.Repeat([]byte(" "), 32<<20), good...), warning: "over 32 MB", wins: 1, aside: true},
		"one entry":    {file: bytes.Replace(good, []byte(`"streak":20`), []byte(`"streak": "many"`), 1), warning: "damaged entries (1)", wins: 2, aside: true},
		"not UTF-8":    {file: bytes.Replace(good, []byte(`"holder":"Ann"`), []byte("\"holder\":\"Zo\xeb\""), 1), warning: "is not UTF-8 text", wins: 2, aside: true},
		"newer":        {file: bytes.Replace(good, []byte(`"version": 3`), []byte(`"version": 99`), 1), warning: "newer", wins: 2, unsaved: true},
	} {
		t.Run(name, func(t *testing.T) {
			folder := save.Folder(t.TempDir())
			mustWrite(t, folder.Path(save.RecordsName), c.file)
			if examined := strings.Join(words.InEnglish(Examine(folder)), ""); !strings.Contains(examined, c.warning) || c.warning == "" && examined != "" {
				t.Errorf("the doctor says %q", examined)
			}
			v := newVisit(t, folder)
			replayName := v.win("Bo", 1, 0)
			v.Close()
			v.expect("Bo", c.wins, c.warning)
			original := save.RecordsName + ".unreadable-1"
			if c.unsaved {
				original = save.RecordsName
			} else {
				reopened(t, folder).expect("Bo", c.wins, "")
			}
			if data, _ := os.ReadFile(folder.Path(original)); bytes.Equal(data, c.file) != (c.aside || c.unsaved) {
				t.Errorf("%s holds %.60q", original, data)
			}
			if _, err := replays.In(folder).Load(replayName); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestResultsWaitForAFolderThatCannotBeWritten(t *testing.T) {
	folder := save.Folder(filepath.Join(t.TempDir(), "config"))
	mustWrite(t, string(folder), nil) // a file, where the folder should be
	v := newVisit(t, folder)
	name := v.win("Bo", 0, 0)
	v.hear("Records cannot be saved")
	v.expect("Bo", 1, "Records cannot be saved")
	if err := (<-v.Fetch(name)).Err; err != nil {
		t.Error(err)
	}
	if err := os.Remove(string(folder)); err != nil {
		t.Fatal(err)
	}
	v.Close()
	reopened(t, folder).expect("Bo", 1, "")
}
