package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

var (
	small   = Course{Mode: "sprint", Side: 3}
	replays int
)

func result(course Course, players ...Player) Result {
	replays++
	return Result{Match: Match{Course: course, Plain: true, Players: players, Replay: fmt.Sprint(replays)}}
}

func run(name seating.Name, took game.Millis) Result {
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

func TestAMatchWithPowersHasItsOwnStreakRecordAndOneInTheDarkHasNone(t *testing.T) {
	streak := func(name seating.Name, length game.Streak, powers bool, twist game.Twist) Result {
		config := game.Config{Rules: game.RulesVersion, Mode: game.RushMode, Seats: 2, Powers: powers, Twist: twist}.Settled()
		r := result(CourseOf(config, ""), Player{Name: name, BestStreak: length}, Player{Name: "Di"})
		r.Plain = IsPlain(config)
		return r
	}
	plain, powered := streak("Ann", 30, false, game.NoTwist), streak("Bo", 20, true, game.NoTwist)
	book := Book{}.Add(plain).Add(powered).Add(streak("Bo", 60, true, game.NoTwist)).Add(streak("Ann", 31, false, game.NoTwist)).
		Add(streak("Cy", 59, true, game.NoTwist)).Add(streak("Cy", 99, true, game.LightsOut)).Add(streak("Cy", 99, false, game.LightsOut))
	book, _, _ = Decode(book.Encode())
	book, _ = Book{}.Merge(book)
	without, _ := book.BestStreak(plain.Course)
	with, _ := book.BestStreak(powered.Course)
	if len(book.Streaks) != 2 || without.Streak != 31 || with.Streak != 60 {
		t.Errorf("%+v", book.Streaks)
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
	type lists struct{ Times, Streaks, Rivalries, Runs, Matches []json.RawMessage }
	entriesOf := func(text []byte) (all lists) {
		var compact bytes.Buffer
		if json.Compact(&compact, text) != nil || json.Unmarshal(compact.Bytes(), &all) != nil {
			t.Fatalf("not JSON: %s", text)
		}
		return all
	}
	if diff := cmp.Diff(entriesOf([]byte(sample(t))), entriesOf(book.Encode())); diff != "" {
		t.Error(diff)
	}
}

// The samples are as the game saved them. They must never be edited.
func TestLaterVersionsOpenWhole(t *testing.T) {
	for version := 2; version <= formatVersion; version++ {
		data, err := os.ReadFile(fmt.Sprintf("testdata/records-v%d.json", version))
		if err != nil {
			t.Fatal(err)
		}
		book, skipped, err := Decode(data)
		want := strings.Replace(string(data), fmt.Sprint(`"version": `, version), fmt.Sprint(`"version": `, formatVersion), 1)
		if diff := cmp.Diff(want, string(book.Encode())); err != nil || skipped > 0 || len(book.Scores) == 0 || diff != "" {
			t.Errorf("version %d: %v, %d skipped\n%s", version, err, skipped, diff)
		}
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
	if got, _, err := Decode([]byte(strings.Replace(sample(t), `"version": 1`, `"version": 99`, 1))); !errors.Is(err, words.FileNewer) || len(got.Matches) == 0 {
		t.Errorf("a newer file: %v", err)
	}
}

func TestAFileOfNothingButDamageIsRefused(t *testing.T) {
	_, _, err := Decode([]byte(`{"version": 1, "times": [` + strings.Repeat("0,", 1<<20) + `0]}`))
	if err == nil || err.Error() != "it has over 10000 damaged entries" {
		t.Error(err)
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

func score(course Course, name seating.Name, points int) Result {
	return result(course, Player{Name: name, Rounds: 1, Score: points})
}

func TestEachModeAloneHasTheKindOfBestThatItsRowSays(t *testing.T) {
	for _, mode := range append(game.Modes(), game.RushMode) {
		config := game.Config{Mode: mode, Seats: 1}.Settled()
		r := score(CourseOf(config, ""), "Ann", 10)
		r.Splits = make([]game.Millis, config.Stake())
		book := Book{}.Add(r)
		again, skipped, err := Decode(book.Encode())
		alone, scored := config.Seats == 1, mode.TimeLimit() > 0
		if (len(again.Scores) == 1) != (alone && scored) || (len(again.Times) == 1) != (alone && !scored) || skipped > 0 || err != nil {
			t.Errorf("%s: %+v, %d skipped, %v", mode, again, skipped, err)
		}
	}
}

func TestOnlyAPlainHigherScoreByAPersonAloneIsABest(t *testing.T) {
	rush, daily := Course{Mode: "rush", Calls: "easy"}, Course{Mode: "rush", Calls: "easy", Day: "2026-03-14"}
	twisted, byBot, paused, inCompany := score(rush, "Bo", 99), score(rush, "Bo", 99), score(rush, "Bo", 99), score(rush, "Bo", 99)
	twisted.Plain, byBot.Players[0].IsBot, paused.Paused = false, true, true
	inCompany.Players = append(inCompany.Players, Player{Name: "Ann"})
	book := Book{}.Add(score(rush, "Ann", 50))
	for i, r := range []Result{score(rush, "Bo", 50), score(rush, "Bo", 49), twisted, byBot, paused, inCompany, score(daily, "Bo", 0)} {
		if book.Breaks(r).Any() {
			t.Errorf("result %d is a record", i)
		}
		book = book.Add(r)
	}
	book = book.Add(score(daily, "Cy", 7)).Add(score(rush, "Di", 51))
	best, _ := book.BestScore(rush)
	today, _ := book.BestScore(daily)
	if best.Holder != "Di" || best.Score != 51 || today.Holder != "Cy" || len(book.Scores) != 2 || book.Wins("Bo", "Ann") != (Tally{1, 0}) {
		t.Errorf("%+v", book)
	}
}

func TestABestFromTheFirstRulesCanBeBeaten(t *testing.T) {
	book, _, _ := Decode([]byte(sample(t)))
	faster := run("Ann", 3798)
	faster.Course = CourseOf(game.Config{Rules: game.RulesVersion, Mode: game.SprintMode, Table: game.Table{Side: 3}}.Settled(), "")
	if best, _ := book.BestTime(faster.Course); best.Holder != "Zoë" || book.Breaks(run("Ann", 3799)).Time {
		t.Errorf("to beat: %+v", best)
	}
	book = book.Add(faster)
	if len(book.Times) != 1 || book.Times[0].Holder != "Ann" {
		t.Errorf("%+v", book.Times)
	}
}

func drawResult(t *rapid.T) Result {
	name, figure := rapid.SampledFrom([]seating.Name{"Ann", "ann", "Bo", "Cy"}), rapid.IntRange(10, 40).Draw(t, "figure")
	r := rapid.SampledFrom([]Result{
		run(name.Draw(t, "runner"), game.Millis(figure)),
		score(Course{Mode: "rush", Calls: "easy", Day: Day(fmt.Sprint(2020+figure, "-01-01"))}, name.Draw(t, "scorer"), figure%7),
		result(Course{Mode: "duel"}, Player{Name: name.Draw(t, "winner"), Rounds: 1, BestStreak: game.Streak(figure)}, Player{Name: name.Draw(t, "loser")}),
	}).Draw(t, "result")
	r.Played = time.Unix(rapid.Int64Range(0, 1<<31).Draw(t, "clock"), 0)
	return r
}

func TestMergeRestoresALossAndSeesNoneInProgress(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var earlier Book
		for range rapid.IntRange(1, 70).Draw(t, "matches") {
			earlier = earlier.Add(drawResult(t))
		}
		later := earlier
		for range rapid.IntRange(1, 45).Draw(t, "more matches") {
			later = later.Add(drawResult(t))
		}
		if merged, gained := later.Merge(earlier); gained || !bytes.Equal(merged.Encode(), later.Encode()) {
			t.Fatalf("progress was taken for a loss:\n%s", merged.Encode())
		}
		sorted := func(b Book) []string {
			b.Rivalries = nil // the same tally may be spelled in either order
			return slices.Sorted(strings.Lines(strings.ReplaceAll(string(b.Encode()), ",\n", "\n")))
		}
		for _, left := range []Book{{}, earlier} {
			merged, gained := left.Merge(later)
			if diff := cmp.Diff(sorted(later), sorted(merged)); !gained || diff != "" {
				t.Fatalf("gained %v\n%s", gained, diff)
			}
			for _, r := range later.Rivalries {
				if first, second := r.Names[0], r.Names[1]; merged.Wins(first, second) != later.Wins(first, second) {
					t.Fatalf("%v became %v", later.Rivalries, merged.Rivalries)
				}
			}
		}
	})
}
