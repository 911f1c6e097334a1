package records

import (
	"strings"
	"testing"
	"time"

	"numberhunt/game"
)

func moment(t *testing.T, text string) time.Time {
	if len(text) == len("03-01") {
		text += " 19:00 +01"
	}
	if !strings.HasPrefix(text, "19") && !strings.HasPrefix(text, "20") {
		text = "2026-" + text
	}
	at, err := time.Parse("2006-01-02 15:04 -07", text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

func dailyAt(at time.Time, points int) Result {
	r := score(Course{Mode: "rush", Calls: "easy", Day: DayOf(at)}, "Ann", points)
	r.Played = at
	return r
}

func TestDaysInARow(t *testing.T) {
	for _, c := range []struct {
		what, played, now string
		want              int
	}{
		{"none yet", "", "03-01", 0},
		{"today is still to play", "03-01,03-02,03-03", "03-04 23:59 +01", 3},
		{"today is played, twice", "03-01,03-02,03-02", "03-02", 2},
		{"a day was missed", "03-01,03-02", "03-04 00:01 +01", 0},
		{"a new run after a missed day", "03-01,03-02,03-04", "03-04", 1},
		{"over a leap day", "2028-02-28 19:00 +01,2028-02-29 19:00 +01,2028-03-01 19:00 +01", "2028-03-01 20:00 +01", 3},
		{"over the new year", "12-31", "2027-01-01 10:00 +01", 1},
		{"47 hours apart", "03-01 00:10 +01,03-02 23:50 +01", "03-03", 2},
		{"summer time begins", "03-28 23:30 +01,03-29 23:30 +02", "03-30 12:00 +02", 2},
		{"a flight over the date line skips a date", "03-01 20:00 -08,03-02 20:00 -08", "03-04 09:00 +11", 2},
		{"and the run goes on", "03-01 20:00 -08,03-02 20:00 -08,03-04 09:00 +11,03-05 09:00 +11", "03-05 10:00 +11", 4},
		{"a flight is no excuse for a week", "03-01 20:00 -08", "03-08 09:00 +11", 0},
		{"a flight back to yesterday", "03-01 09:00 +11,03-02 09:00 +11", "03-01 18:00 -08", 2},
		{"a look at a wrong clock", "03-01,03-02,2031-07-07 12:00 +01", "03-03", 2},
		{"two days under a wrong clock", "03-01,03-02,1999-01-01 12:00 +01,1999-01-02 12:00 +01,03-05", "03-05", 5},
		{"but not for a longer gap", "03-01,03-02,1999-01-01 12:00 +01,03-05", "03-05", 1},
	} {
		var book Book
		for _, at := range strings.FieldsFunc(c.played, func(r rune) bool { return r == ',' }) {
			book = book.Add(dailyAt(moment(t, at), 5))
		}
		saved, _, _ := Decode(book.Encode())
		if got := saved.Daily(moment(t, c.now)).InARow; got != c.want {
			t.Errorf("%s: %d days in a row, want %d", c.what, got, c.want)
		}
	}
}

func TestWhatCountsAsTheDaily(t *testing.T) {
	now := moment(t, "03-02")
	for what, c := range map[string]struct {
		edit   func(*Result)
		counts bool
	}{
		"a paused run":  {func(r *Result) { r.Paused = true }, true},
		"a challenge":   {func(r *Result) { r.Plain, r.Challenge = false, true }, false},
		"a bot's run":   {func(r *Result) { r.Players[0].IsBot = true }, false},
		"rivals":        {func(r *Result) { r.Players = append(r.Players, Player{Name: "Bo"}) }, false},
		"another board": {func(r *Result) { r.Course.Day = "" }, false},
	} {
		r := dailyAt(now, 9)
		c.edit(&r)
		if book := (Book{}).Add(r); book.Daily(now).IsPlayed != c.counts {
			t.Errorf("%s: %+v", what, book.Daily(now))
		}
	}
	book := Book{}.Add(dailyAt(moment(t, "03-01"), 30))
	book.Days = nil // as an earlier release left it
	book = book.Add(dailyAt(now, 12)).Add(dailyAt(now, 20)).Add(dailyAt(now, 7))
	if got := book.Daily(now); got != (DailyState{IsPlayed: true, Score: 20, InARow: 2}) {
		t.Errorf("%+v", got)
	}
}

func TestALongRunOfDaysOutlastsTheMoveToAYearsFile(t *testing.T) {
	book, day := Book{}, moment(t, "12-01")
	for range 100 {
		day = day.AddDate(0, 0, 1)
		book = book.Add(dailyAt(day, 0))
	}
	current, years := book.SplitDailies()
	if len(current.Days) != latestDailies {
		t.Errorf("%d days stay", len(current.Days))
	}
	current, _ = current.Merge(years["2027"])
	current, _ = current.Merge(years["2026"])
	if got := current.Daily(day).InARow; got != 100 {
		t.Errorf("%d days in a row", got)
	}
}

func TestEachMixOfAssistsHasItsOwnRecordsAlone(t *testing.T) {
	var book Book
	for i, help := range []game.Handicap{{}, {OneButton: true}, {Hints: true}, {ShortLockout: true}, {OneButton: true, Hints: true}} {
		config := game.Config{Mode: game.RushMode, Seats: 1, Handicaps: [2]game.Handicap{help}}.Settled()
		r := result(CourseOf(config, ""), Player{Name: "Ann", Score: 90 - i, BestStreak: game.Streak(50 - i)})
		r.Plain = IsPlain(config)
		if broken := book.Breaks(r); !broken.Score || !broken.Streak[0] {
			t.Errorf("%+v set %+v", help, broken)
		}
		book = book.Add(r)
		if config.Seats = 2; IsPlain(config) != (i == 0) {
			t.Errorf("%+v against a rival", help)
		}
	}
	if saved, _, _ := Decode(book.Encode()); len(saved.Scores) != 5 || saved.Streaks[1].Assists.Hop != game.DefaultHop {
		t.Errorf("%s", book.Encode())
	}
}
