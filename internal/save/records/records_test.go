package records

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"numberhunt/game"
)

var (
	small   = Course{Mode: "sprint", Side: 3}
	replays int
)

func result(course Course, players ...Player) Result {
	replays++
	return Result{Match: Match{Course: course, Plain: true, Players: players, Replay: fmt.Sprint(replays)}}
}

func run(name string, took game.Millis) Result {
	r := result(small, Player{Name: name, Rounds: 1})
	r.Time, r.Splits = took, []game.Millis{1, 2, 3, 4, 5, 6, 7, 8, took}
	return r
}

func TestOnlyAPlainFasterRunByAPersonTakesATime(t *testing.T) {
	first := Book{}.Add(run("Ann", 900))
	twisted, byBot, reversed := run("Bo", 100), run("Bo", 100), run("Bo", 100)
	twisted.Plain, byBot.Players[0].IsBot, reversed.Course.Reverse = false, true, true
	book := first.Add(run("Bo", 900)).Add(run("Bo", 901)).Add(twisted).Add(byBot).Add(reversed)
	if best, _ := book.BestTime(small); best.Holder != "Ann" || len(book.Runs) != 4 || len(book.Matches) != 6 {
		t.Errorf("%+v", book)
	}
	book = book.Add(run("Bo", 899))
	if best, _ := book.BestTime(small); best.Holder != "Bo" || best.Time() != 899 || len(book.Times) != 2 || first.Times[0].Holder != "Ann" {
		t.Errorf("%+v, and the earlier book has %+v", book.Times, first.Times)
	}
}

func TestStreaksAndRivalries(t *testing.T) {
	duel := Course{Mode: "duel"}
	handicapped := result(duel, Player{Name: "Ann", BestStreak: 99, Rounds: 2}, Player{Name: "Bo"})
	handicapped.Plain = false
	book := Book{}.Add(handicapped).Add(handicapped).
		Add(result(duel, Player{Name: "bo", BestStreak: 40, Rounds: 2}, Player{Name: "ANN", BestStreak: 30, Rounds: 1})).
		Add(result(duel, Player{Name: "Bo", Rounds: 2}, Player{Name: "Ann"})).
		Add(result(duel, Player{Name: "Ann", BestStreak: 40}, Player{Name: "Hard bot", IsBot: true, BestStreak: 80, Rounds: 2}))
	if len(book.Streaks) != 1 || book.Streaks[0].Holder != "bo" || book.Wins("Ann", "Bo") != [2]int{1, 2} || book.Wins("Hard bot", "Ann") != [2]int{1, 0} {
		t.Errorf("%+v\n%+v", book.Streaks, book.Rivalries)
	}
}

func TestListsStopGrowing(t *testing.T) {
	var book Book
	for i := range game.Millis(130) {
		book = book.Add(run("Ann", 100+i))
	}
	if len(book.Matches) != 50 || len(book.Runs) != 100 || book.Runs[0].Time != 130 || book.Times[0].Time() != 100 {
		t.Errorf("%d matches, %d runs from %d", len(book.Matches), len(book.Runs), book.Runs[0].Time)
	}
}

// The sample is format version 1, as the game saved it. It must never be edited.
func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/records-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1OpensWhole(t *testing.T) {
	book, skipped, err := Decode([]byte(sample(t)))
	if err != nil || skipped > 0 || len(book.Times)*len(book.Streaks)*len(book.Rivalries)*len(book.Runs)*len(book.Matches) == 0 {
		t.Fatalf("%v, %d skipped: %+v", err, skipped, book)
	}
	if diff := cmp.Diff(sample(t), string(book.Encode())); diff != "" {
		t.Error(diff)
	}
}

func TestADamagedEntryCostsOnlyItself(t *testing.T) {
	want, _, _ := Decode([]byte(sample(t)))
	want.Times = nil
	for _, damage := range []string{`"splits": ["soon",`, `"splits": [5,`} {
		got, skipped, err := Decode([]byte(strings.Replace(sample(t), `"splits": [`, damage, 1)))
		if diff := cmp.Diff(string(want.Encode()), string(got.Encode())); err != nil || skipped != 1 || diff != "" {
			t.Errorf("%s: %v, %d skipped\n%s", damage, err, skipped, diff)
		}
	}
	if got, _, err := Decode([]byte(strings.Replace(sample(t), `"version": 1`, `"version": 2`, 1))); !errors.Is(err, ErrNewer) || len(got.Matches) == 0 {
		t.Errorf("a newer file: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		book, _, _ := Decode(data)
		book = book.Add(run("Ann", 100))
		again, skipped, err := Decode(book.Encode())
		if err != nil || skipped > 0 || string(again.Encode()) != string(book.Encode()) {
			t.Errorf("what was read cannot be saved and read again: %v, %d skipped", err, skipped)
		}
	})
}
