package archive

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/text/words"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestRecordsSurviveWhatHappensToTheirFile(t *testing.T) {
	for name, harm := range map[string]func(good, older []byte) []byte{
		"deleted":  nil,
		"emptied":  func(_, _ []byte) []byte { return nil },
		"no lists": func(_, _ []byte) []byte { return []byte(`{"version": 1}`) },
		"cut":      func(good, _ []byte) []byte { return good[:len(good)/2] },
		"an entry broken": func(good, _ []byte) []byte {
			return bytes.Replace(good, []byte(`"wins":[2`), []byte(`"wins":["two"`), 1)
		},
		"an older copy": func(_, older []byte) []byte { return older },
	} {
		for then, wins := range map[string]int{"a match": 3, "a check": 2, "quitting": 2} {
			t.Run(name+" before "+then, func(t *testing.T) {
				folder := save.Folder(t.TempDir())
				v, path := newVisit(t, folder), folder.Path(save.RecordsName)
				v.win("Bo", 0, 20)
				v.settle()
				older := contents(t, path)
				v.win("Bo", 1, 30)
				v.settle()
				if harm == nil {
					must(t, os.Remove(path))
				} else {
					must(t, safefile.Write(path, harm(contents(t, path), older)))
				}
				switch then {
				case "a match":
					v.win("Bo", 2, 25)
				case "a check":
					v.Check()
					v.hear("written them back")
				}
				v.Close()
				v.expect("Bo", wins, "records.json lost some or all of its contents")
				again := reopened(t, folder)
				again.expect("Bo", wins, "")
				if book := again.Book(); len(book.Matches) != wins || book.Streaks[0].Streak != 30 {
					t.Errorf("%+v", book)
				}
			})
		}
	}
}

func TestRecordsThatCannotBeReachedAreNotDamaged(t *testing.T) {
	folder := save.Folder(t.TempDir())
	first, path, away := newVisit(t, folder), folder.Path(save.RecordsName), filepath.Join(t.TempDir(), "away")
	first.win("Bo", 0, 0)
	first.Close()
	must(t, os.Rename(path, away))
	must(t, os.Mkdir(path, 0o700))
	v := newVisit(t, folder)
	v.win("Bo", 1, 0)
	v.hear("Records cannot be saved: it is not a plain file")
	must(t, safefile.Locked(path, func() error { return errors.Join(os.Remove(path), os.Rename(away, path)) }))
	v.Close()
	reopened(t, folder).expect("Bo", 2, "")
	if left, _ := filepath.Glob(path + "*"); len(left) != 1 {
		t.Errorf("left %v", left)
	}
}

func TestAReplaysFolderThatCannotBeWrittenDoesNotStopTheRecords(t *testing.T) {
	folder := save.Folder(t.TempDir())
	mustWrite(t, folder.Path(save.ReplaysName), nil)
	if examined := Examine(folder); len(examined) != 1 || !strings.HasPrefix(examined[0].Error(), "replays cannot be written") {
		t.Errorf("the doctor says %q", examined)
	}
	v := newVisit(t, folder)
	name := v.win("Bo", 0, 0)
	v.hear("Replays cannot be saved")
	reopened(t, folder).expect("Bo", 1, "")
	must(t, (<-v.Fetch(name)).Err)

	must(t, os.Remove(folder.Path(save.ReplaysName)))
	v.Close()
	_, err := replays.In(folder).Load(name)
	must(t, err)
	v.expect("Bo", 1, "Replays")
	if strings.Count(v.told, "\n") != 1 {
		t.Errorf("was told %q", v.told)
	}
}

func TestAWrongClockCostsNoNewReplayAndNoRecord(t *testing.T) {
	for _, wrongYear := range []int{2099, 1970, 12000} {
		folder := save.Folder(t.TempDir())
		v := newVisit(t, folder)
		for minute := range records.LatestMatches {
			v.winAt("Bo", time.Date(wrongYear, 1, 1, 0, minute, 0, 0, time.UTC), 0)
		}
		v.settle()
		for minute := range 3 {
			v.win("Bo", minute, 0)
			v.settle()
		}
		v.Close()
		v = reopened(t, folder)
		v.expect("Bo", records.LatestMatches+3, "")
		for _, match := range v.Book().Matches {
			must(t, (<-v.Fetch(match.Replay)).Err)
		}
		if files, _ := os.ReadDir(folder.Path(save.ReplaysName)); len(files) != records.LatestMatches {
			t.Errorf("%d: %d replays", wrongYear, len(files))
		}
	}
}

func TestAResultNeverWaitsForTheWorker(t *testing.T) {
	folder := save.Folder(t.TempDir())
	mustWrite(t, folder.Path(save.ReplaysName), nil)
	stuck, release := make(chan struct{}), make(chan struct{})
	v := &visit{t: t, Archive: Open(folder, func(words.Notice) { close(stuck); <-release })}
	v.win("Bo", 0, 20)
	<-stuck // as it would be on a disk that hangs

	before := v.Edition()
	if name := v.win("Bo", 1, 30); !strings.HasSuffix(name, "-record.json") || v.Book().Streaks[0].Streak != 30 || v.Edition() == before {
		t.Errorf("%s, in %+v", name, v.Book())
	}
	reopened(t, folder).expect("Bo", 1, "")
	close(release)
	v.Close()
	reopened(t, folder).expect("Bo", 2, "")
}

func TestTheDoctorNamesAReplayThatWouldBeRefused(t *testing.T) {
	folder := save.Folder(t.TempDir())
	v := newVisit(t, folder)
	path := folder.Path(filepath.Join(save.ReplaysName, v.win("Bo", 0, 0)))
	v.Close()
	good := contents(t, path)
	for cause, text := range map[string][]byte{
		"it is cut short":      good[:100],
		"it is over 5 MB":      make([]byte, 5<<20+1),
		"it is not UTF-8 text": bytes.Replace(good, []byte(`"name": "`), []byte("\"name\": \"\xeb"), 1),
	} {
		mustWrite(t, path, text)
		if examined := Examine(folder); len(examined) != 1 || !strings.HasSuffix(examined[0].Error(), ".json cannot be played: "+cause) {
			t.Errorf("%s: the doctor says %q", cause, examined)
		}
	}
}
