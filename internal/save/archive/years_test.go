package archive

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/replays"
)

const smallFile = 100 << 10 // bytes

// fullRecords is a file that 0.2.0 wrote, with daily boards added until it refused to save another. Never edit it.
func fullRecords(t testing.TB) []byte {
	zipped, err := gzip.NewReader(bytes.NewReader(contents(t, "testdata/records-0.2.0-full.json.gz")))
	must(t, err)
	data, err := io.ReadAll(zipped)
	must(t, err)
	return data
}

func byCourse(times []records.BestTime) map[records.Course]records.BestTime {
	all := map[records.Course]records.BestTime{}
	for _, best := range times {
		all[best.Course] = best
	}
	return all
}

// The clock of a synctest stands still while anything works, so Close cannot take a slow machine for a hung disk.
func TestAFullFileOfTheFirstReleaseOpensWholeAndBecomesSmall(t *testing.T) {
	synctest.Test(t, migrateAFullFile)
}

func migrateAFullFile(t *testing.T) {
	full := fullRecords(t)
	want, skipped, err := records.Decode(full)
	if err != nil || skipped > 0 || len(want.Times) != bytes.Count(full, []byte(`"splits"`)) {
		t.Fatalf("%v, %d skipped, %d times", err, skipped, len(want.Times))
	}
	pastTheLimit := bytes.ReplaceAll(full, []byte("\n"), []byte("\r\n"))
	if len(pastTheLimit) <= 5<<20 {
		t.Fatalf("only %d bytes", len(pastTheLimit))
	}
	folder := save.Folder(t.TempDir())
	mustWrite(t, folder.Path(save.RecordsName), pastTheLimit)
	expectWhole := func(when string, got records.Book) {
		t.Helper()
		if len(got.Times) != len(want.Times) || !reflect.DeepEqual(byCourse(got.Times), byCourse(want.Times)) {
			t.Errorf("%s, %d of %d times are there", when, len(got.Times), len(want.Times))
		}
		got.Times = want.Times
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s, the other lists differ", when)
		}
	}
	v := newVisit(t, folder)
	expectWhole("at once", v.Book())
	v.Close()
	v.expect("", 0, "")
	if size := len(contents(t, folder.Path(save.RecordsName))); size > smallFile || len(folder.Dailies()) != 3 {
		t.Errorf("%d bytes, beside %v", size, folder.Dailies())
	}
	v = newVisit(t, folder)
	v.settle()
	expectWhole("after the migration", v.Book())

	must(t, os.Remove(folder.Path("records-2027.json")))
	v.Close()
	v.expect("", 0, "records-2027.json lost some or all")
	expectWhole("after a year was deleted under the game", reopened(t, folder).Book())
}

func dailyScore(day time.Time, points int) records.Result {
	return records.Result{Match: records.Match{
		Played: day, Plain: true, Course: records.CourseOf(game.Config{Mode: game.RushMode}, records.DayOf(day)),
		Players: []records.Player{{Name: "Ann", Score: points}},
	}}
}

func sample(t testing.TB) *replay.Replay {
	recording, err := replays.Load(sampleReplay)
	must(t, err)
	return recording
}

func TestDailyBestsLastForGoodInSmallFiles(t *testing.T) { synctest.Test(t, keepTwentyYears) }

func keepTwentyYears(t *testing.T) {
	const days = 20 * 365
	first := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	var book records.Book
	for n := range days {
		r := dailyScore(first.AddDate(0, 0, n), 50)
		book.Scores = append(book.Scores, records.BestScore{Course: r.Course, Feat: records.Feat{Holder: "Ann", Played: r.Played}, Score: 50})
	}
	folder := save.Folder(t.TempDir())
	mustWrite(t, folder.Path(save.RecordsName), book.Encode())
	must(t, os.Mkdir(folder.Path("records-2030.json"), 0o700)) // one year cannot be written at first
	reopened(t, folder)
	must(t, os.Remove(folder.Path("records-2030.json")))
	reopened(t, folder)

	v := newVisit(t, folder)
	v.settle()
	_, worse := v.Add(dailyScore(first, 49), sample(t)) // the clock has gone back twenty years
	_, better := v.Add(dailyScore(first, 51), sample(t))
	v.Close()
	v.expect("", 0, "")
	book = reopened(t, folder).Book()
	if best, _ := book.BestScore(dailyScore(first, 0).Course); worse.Score || !better.Score || best.Score != 51 || len(book.Scores) != days {
		t.Errorf("%d days, and the first has %+v", len(book.Scores), best)
	}
	for _, name := range append(folder.Dailies(), save.RecordsName) {
		if size := len(contents(t, folder.Path(name))); size > smallFile {
			t.Errorf("%s has %d bytes", name, size)
		}
	}
}

// BenchmarkWinningTap is what the frame pays for a record, with the most records that 0.2.0 could hold.
func BenchmarkWinningTap(b *testing.B) {
	book, _, err := records.Decode(fullRecords(b))
	must(b, err)
	recording, best := sample(b), book.Times[len(book.Times)-1]
	result := records.Result{Splits: best.Splits, Match: records.Match{Course: best.Course, Plain: true, Players: []records.Player{{Name: "Ann"}}}}
	for b.Loop() {
		a := Open("", nil)
		a.book = book
		if _, broken := a.Add(result, recording); !broken.Time {
			b.Fatal("no record")
		}
	}
}
