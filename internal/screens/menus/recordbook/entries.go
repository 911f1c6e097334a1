package recordbook

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"numberhunt/internal/save/records"
	"numberhunt/internal/screens/party"
	"numberhunt/internal/words"
)

func compareCourses(a, b records.Course) int {
	return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(a.Side, b.Side), cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Calls, b.Calls), cmp.Compare(strconv.FormatBool(a.Reverse), strconv.FormatBool(b.Reverse)))
}

func bestEntries(book *records.Book, today time.Time) (entries []entry) {
	var pastDays []entry
	by := func(f records.Feat) string { return words.Dated(party.SavedName(f.Holder), f.Played, today) }
	for _, t := range slices.SortedFunc(slices.Values(book.Times), func(a, b records.BestTime) int { return compareCourses(a.Course, b.Course) }) {
		if e := (entry{CourseName(t.Course), by(t.Feat), words.Seconds(t.Time()), t.Replay}); t.Course.Day == "" || t.Course.Day == records.DayOf(today) {
			entries = append(entries, e)
		} else {
			pastDays = append(pastDays, e)
		}
	}
	for _, s := range slices.SortedFunc(slices.Values(book.Streaks), func(a, b records.BestStreak) int { return int(b.Streak - a.Streak) }) {
		entries = append(entries, entry{words.StreakIn(s.Mode), by(s.Feat), string(words.AppendStreak(nil, s.Streak)), s.Replay})
	}
	return append(entries, pastDays...)
}

func replayEntries(book *records.Book, today time.Time) (entries []entry) {
	for _, m := range slices.Backward(book.Matches) {
		first := m.Players[0]
		e := entry{party.SavedName(first.Name), words.Dated(CourseName(m.Course), m.Played, today), words.Seconds(m.Time), m.Replay}
		if !m.Plain {
			e.remark = words.Aided(e.remark)
		}
		if len(m.Players) > 1 {
			e.what, e.figure = words.Versus(e.what, party.SavedName(m.Players[1].Name)), words.RoundsEach(first.Rounds, m.Players[1].Rounds)
		}
		entries = append(entries, e)
	}
	return entries
}

// CourseName is what players call a course.
func CourseName(c records.Course) string {
	return words.Course{Mode: c.Mode, Calls: c.Calls, Side: c.Side, Reverse: c.Reverse, Daily: c.Day != ""}.String()
}
