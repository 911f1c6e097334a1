package recordbook

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"numberhunt/game"
	"numberhunt/internal/save/records"
	"numberhunt/internal/text/words"
)

func compareCourses(a, b records.Course) int {
	return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(a.Side, b.Side), cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Calls, b.Calls), cmp.Compare(a.Numbers, b.Numbers), cmp.Compare(strconv.FormatBool(a.Reverse), strconv.FormatBool(b.Reverse)), a.Assists.Compare(b.Assists))
}

// bestEntries lists today's daily bests, the lasting ones, the streaks, and then the days gone by.
func bestEntries(book *records.Book, today time.Time) (entries []entry) {
	type best struct {
		course records.Course
		entry
	}
	var bests []best
	by := func(f records.Feat) string {
		return words.Dated(f.Holder.Shown(), f.Played, today)
	}
	for _, t := range book.Times {
		bests = append(bests, best{t.Course, entry{CourseName(t.Course), by(t.Feat), words.Seconds(t.Time()), t.Replay}})
	}
	for _, s := range book.Scores {
		bests = append(bests, best{s.Course, entry{CourseName(s.Course), by(s.Feat), words.Points(s.Score), s.Replay}})
	}
	slices.SortFunc(bests, func(a, b best) int { return compareCourses(a.course, b.course) })
	var pastDays []entry
	for _, b := range bests {
		if day := b.course.Day; day == "" || day == records.DayOf(today) {
			entries = append(entries, b.entry)
		} else {
			pastDays = append(pastDays, b.entry)
		}
	}
	for _, s := range slices.SortedFunc(slices.Values(book.Streaks), func(a, b records.BestStreak) int { return int(b.Streak - a.Streak) }) {
		entries = append(entries, entry{words.RunAssists(s.Assists).After(words.StreakIn(s.Mode, s.Powers)), by(s.Feat), string(words.AppendStreak(nil, s.Streak)), s.Replay})
	}
	return append(entries, pastDays...)
}

func replayEntries(book *records.Book, today time.Time) (entries []entry) {
	for _, m := range slices.Backward(book.Matches) {
		if m.Expedition != nil {
			entries = append(entries, boardEntries(m, today)...)
		} else {
			entries = append(entries, matchEntry(m, today))
		}
	}
	return entries
}

func matchEntry(m records.Match, today time.Time) entry {
	var sides []string
	var rounds []int
	score := 0
	for _, team := range m.Teams() {
		var names []string
		for _, p := range team {
			names, score = append(names, p.Name.Shown()), score+p.Score
		}
		sides, rounds = append(sides, words.Team(names)), append(rounds, team[0].Rounds)
	}
	e := entry{words.Lineup(sides), words.Dated(CourseName(m.Course), m.Played, today), words.Seconds(m.Time), m.Replay}
	switch {
	case m.Course.Mode == game.LittleMode.String(): // which has no clock, and no record to be kept from
		return entry{e.what, words.Dated(words.LittleHunters.String(), m.Played, today), words.LittleHooray.String(), m.Replay}
	case len(sides) > 1 && slices.Max(rounds) == 0:
		e.figure = words.Draw.String()
	case len(sides) > 1:
		e.figure = words.RoundsOfSides(rounds)
	case m.Course.IsScored():
		e.figure = words.Points(score)
	}
	switch {
	case len(sides) == 1 && len(m.Players) > 1:
		e.remark = words.PlayedTogether(e.remark)
	case m.Challenge:
		e.remark = words.AsChallenge(e.remark)
	case !m.Plain:
		e.remark = words.Aided(e.remark)
	}
	return e
}

// CourseName is what players call a course.
func CourseName(c records.Course) string {
	return words.Course{Mode: c.Mode, Calls: c.Calls, Numbers: c.Numbers, Side: c.Side, Reverse: c.Reverse, Daily: c.Day != "", Powers: c.Powers, Assists: words.RunAssists(c.Assists)}.String()
}
