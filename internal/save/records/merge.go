package records

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

// Merge returns the book with all that an earlier view of it held. Records only
// ever grow, so gained means that the book had lost something since that view.
func (b Book) Merge(earlier Book) (_ Book, gained bool) {
	b.Times = withBests(b.Times, earlier.Times, &gained, func(t BestTime) (Course, int64) { return t.Course, -int64(t.Time()) })
	b.Scores = withBests(b.Scores, earlier.Scores, &gained, func(s BestScore) (Course, int64) { return s.Course, int64(s.Score) })
	b.Streaks = withBests(b.Streaks, earlier.Streaks, &gained, func(s BestStreak) (Course, int64) { return s.course(), int64(s.Streak) })
	b.Days = withBests(b.Days, earlier.Days, &gained, func(d DayPlayed) (Course, int64) { return Course{Day: d.Day}, int64(d.Score) })
	b.Rivalries = withWins(b.Rivalries, earlier.Rivalries, &gained)
	b.Runs = withHistory(b.Runs, earlier.Runs, runsPerCourse, &gained, func(r Run) event {
		return event{list: r.Course, played: r.Played.UTC(), took: r.Time}
	})
	matches := b.Matches
	b.Matches = withHistory(b.Matches, earlier.Matches, LatestMatches, &gained, func(m Match) event {
		return event{played: m.Played.UTC(), replay: m.Replay}
	})
	gained = b.mergeExpeditions(matches, earlier) || gained
	return b, gained
}

// withBests keeps the entry of the higher merit on each course. Those that only the earlier list has go first.
func withBests[T entry](list, earlier []T, gained *bool, rate func(T) (course Course, merit int64)) []T {
	list, places := slices.Clone(list), make(map[Course]int, len(list))
	for i, e := range slices.Backward(list) {
		course, _ := rate(e)
		places[course] = i
	}
	var missing []T
	seen := make(map[Course]bool, len(earlier))
	for _, old := range earlier {
		course, oldMerit := rate(old)
		if seen[course] {
			continue
		}
		seen[course] = true
		if i, found := places[course]; !found {
			missing, *gained = append(missing, old), true
		} else if _, merit := rate(list[i]); oldMerit > merit {
			list[i], *gained = old, true
		}
	}
	return append(missing, list...)
}

func withWins(list, earlier []Rivalry, gained *bool) []Rivalry {
	list, places := slices.Clone(list), make(map[[pair]seating.ID]int, len(list))
	for i, r := range list {
		places[r.pairID()] = i
	}
	var missing []Rivalry
	for _, old := range earlier {
		i, found := places[old.pairID()]
		if !found {
			missing, *gained = append(missing, old), true
			continue
		}
		for side, wins := range old.winsLike(list[i]) {
			if wins > list[i].Wins[side] {
				list[i].Wins[side], *gained = wins, true
			}
		}
	}
	return append(missing, list...)
}

// An event tells one run or match from another.
type event struct {
	list   Course // each keeps only its latest events
	played time.Time
	took   game.Millis
	replay string
}

// withHistory puts back the events that the list lacks, other than those that later ones pushed out.
func withHistory[T entry](list, earlier []T, most int, gained *bool, eventOf func(T) event) []T {
	known := map[event]int{}
	for _, old := range earlier {
		known[eventOf(old)]++
	}
	// What the list has before anything shared is older, as in a backup that was put back. The rest is newer.
	older := max(slices.IndexFunc(list, func(e T) bool { return known[eventOf(e)] > 0 }), 0)
	joined := slices.Concat(list[:older], earlier)
	for _, e := range list[older:] {
		known[eventOf(e)]--
		if known[eventOf(e)] < 0 {
			joined = append(joined, e)
		}
	}
	counts, had := map[Course]int{}, map[event]int{}
	for _, e := range list {
		had[eventOf(e)]++
	}
	var kept []T
	lacks := false
	for _, e := range slices.Backward(joined) {
		it := eventOf(e)
		counts[it.list]++
		if counts[it.list] <= most {
			had[it]--
			kept, lacks = append(kept, e), lacks || had[it] < 0
		}
	}
	if !lacks {
		return list
	}
	*gained = true
	slices.Reverse(kept)
	return kept
}
