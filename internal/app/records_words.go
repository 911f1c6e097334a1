package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"numberhunt/internal/save/records"
)

func compareCourses(a, b records.Course) int {
	return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(a.Side, b.Side), cmp.Compare(courseName(a), courseName(b)))
}

func bestEntries(book *records.Book, today time.Time) (entries []entry) {
	var pastDays []entry
	by := func(f records.Feat) string { return savedName(f.Holder) + " · " + when(f.Played, today) }
	for _, t := range slices.SortedFunc(slices.Values(book.Times), func(a, b records.BestTime) int { return compareCourses(a.Course, b.Course) }) {
		if e := (entry{courseName(t.Course), by(t.Feat), seconds(t.Time()), t.Replay}); t.Course.Day == "" || t.Course.Day == records.DayOf(today) {
			entries = append(entries, e)
		} else {
			pastDays = append(pastDays, e)
		}
	}
	for _, s := range slices.SortedFunc(slices.Values(book.Streaks), func(a, b records.BestStreak) int { return int(b.Streak - a.Streak) }) {
		entries = append(entries, entry{capitalised(s.Mode) + " streak", by(s.Feat), string(appendStreak(nil, s.Streak)), s.Replay})
	}
	return append(entries, pastDays...)
}

func replayEntries(book *records.Book, today time.Time) (entries []entry) {
	for _, m := range slices.Backward(book.Matches) {
		first := m.Players[0]
		e := entry{savedName(first.Name), courseName(m.Course) + " · " + when(m.Played, today), seconds(m.Time), m.Replay}
		if !m.Plain {
			e.remark += " · twist or handicap"
		}
		if len(m.Players) > 1 {
			e.what, e.figure = e.what+" v "+savedName(m.Players[1].Name), fmt.Sprintf("%d–%d", first.Rounds, m.Players[1].Rounds)
		}
		entries = append(entries, e)
	}
	return entries
}

// when is a time of day for today, and otherwise a date.
func when(t, today time.Time) string {
	if t = t.In(today.Location()); records.DayOf(t) == records.DayOf(today) {
		return t.Format("today 15:04")
	}
	return t.Format("2 Jan 2006")
}

func courseName(c records.Course) string {
	name := capitalised(c.Mode)
	if c.Day != "" {
		name = "Daily"
	}
	switch {
	case c.Reverse:
		return fmt.Sprintf("%s %d×%[2]d reverse", name, c.Side)
	case c.Side > 0:
		return fmt.Sprintf("%s %d×%[2]d", name, c.Side)
	case c.Calls != "":
		return name + ", " + c.Calls + " calls"
	}
	return name
}

// capitalised takes one of the game's own names, which are ASCII.
func capitalised(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
