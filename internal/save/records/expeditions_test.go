package records

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"
)

// boardOf is a run's board that was passed with 100 points, by a person.
func boardOf(id RunID, number int, perks ...string) Result {
	return Result{
		Match: Match{
			Played: time.Date(2026, 3, 14, 19, number, 0, 0, time.UTC), Course: Course{Mode: "rush", Calls: "easy"},
			Players: []Player{{Name: "Ann", BestStreak: 80, Score: 100}}, Replay: fmt.Sprint(id, number, ".json"),
		},
		Progress: &Progress{ID: id, Trail: "hike", Passed: number, Total: 100 * number, Perks: perks, Board: &Board{Number: number, Goal: 40, Score: 100}},
	}
}

func TestEachRunIsOneOfTheLatestMatches(t *testing.T) {
	var book Book
	for run := range LatestMatches + 1 {
		for _, number := range []int{1, 2, 2, 3} { // a save that is tried again adds a result twice
			book = book.Add(boardOf(RunID(fmt.Sprint("run", run, "-")), number))
		}
	}
	if replays := book.Replays(); len(book.Matches) != LatestMatches || len(replays) != 3*LatestMatches || replays["run0-3.json"] || !replays["run1-2.json"] {
		t.Errorf("%d matches name %d replays", len(book.Matches), len(replays))
	}
	if best := book.BestOn("hike"); best.Total.Value != 300 || best.Passed.Value != 3 || best.Total.Run != "run0-" || len(book.Scores)+len(book.Streaks) > 0 {
		t.Errorf("the records are %+v, %+v and %+v", best, book.Scores, book.Streaks)
	}
}

func TestBotsAloneSetNoTrailRecordAndFindNoPerk(t *testing.T) {
	result := boardOf("a", 2, "corners")
	result.Players[0].IsBot = true
	if book := (Book{}).Add(result); len(book.Matches) != 1 || len(book.Trails)+len(book.Perks) > 0 {
		t.Errorf("the book is %+v", book)
	}
}

func TestExpeditionsSurviveTheFileAndABackupThatIsPutBack(t *testing.T) {
	backup := Book{}.Add(boardOf("a", 1))
	book := backup.Add(boardOf("a", 2, "corners"))
	if read, skipped, err := Decode(book.Encode()); err != nil || skipped > 0 || !reflect.DeepEqual(read, book) {
		t.Errorf("%+v is read back as %+v, less %d: %v", book, read, skipped, err)
	}
	if len(backup.Matches[0].Expedition.Boards) != 1 {
		t.Error("adding a board changed an earlier copy of the book")
	}
	if merged, gained := backup.Merge(book); !gained || !reflect.DeepEqual(merged, book) {
		t.Errorf("the backup merges to %+v", merged)
	}
	if merged, gained := book.Merge(backup); gained || !slices.Equal(merged.Matches[0].Expedition.Boards, book.Matches[0].Expedition.Boards) {
		t.Errorf("the backup took the book to %+v", merged)
	}
}

// The sample is as the game saved it, and must never be edited.
func TestTheSampleWithAnExpeditionOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/records-v3-expedition.json")
	if err != nil {
		t.Fatal(err)
	}
	book, skipped, err := Decode(data)
	if err != nil || skipped > 0 {
		t.Fatalf("%v, %d skipped", err, skipped)
	}
	best, boards := book.BestOn("hike"), book.Matches[1].Expedition.Boards
	if best.Total.Value != 122 || best.Total.Holders[0] != "Zoë" || best.Passed.Value != 2 || !slices.Equal(book.Perks, []string{"finale", "treasure"}) ||
		len(boards) != 3 || boards[1] != (Board{Number: 2, Goal: 80, Replay: "2026-03-14-193000-rush-f05d22e3.json"}) {
		t.Errorf("the records are %+v, the perks %v and the boards %+v", best, book.Perks, boards)
	}
}
