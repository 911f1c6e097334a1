package records

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

// Breaks says which records the result would set. Bots set none, and nor does
// a match that is not Plain.
func (b *Book) Breaks(r Result) (broken Broken) {
	if !r.Plain {
		return broken
	}
	switch {
	case !r.isSoloRun():
	case r.Course.IsScored():
		best, _ := b.BestScore(r.Course)
		broken.Score = r.Players[0].Score > best.Score
	case r.Course.isTimed():
		best, ok := b.BestTime(r.Course)
		broken.Time = !ok || r.Time < best.Time()
	}
	toBeat := game.Streak(shortestStreak - 1)
	if best, ok := b.BestStreak(r.Course); ok {
		toBeat = best.Streak
	}
	for seat, player := range r.Players {
		if !player.IsBot && player.BestStreak > toBeat {
			toBeat, broken.Streak = player.BestStreak, [game.MaxSeats]bool{}
			broken.Streak[seat] = true
		}
	}
	return broken
}

func (r Result) isSoloRun() bool { return len(r.Players) == 1 && !r.Players[0].IsBot && !r.Paused }

// Add returns the book with a result in it. A result that it already has changes nothing.
func (b Book) Add(r Result) Book {
	if r.Progress != nil {
		return b.addProgress(r)
	}
	if slices.ContainsFunc(b.Matches, func(m Match) bool { return m.Replay == r.Replay }) {
		return b
	}
	broken := b.Breaks(r)
	feat := func(seat int) Feat { return Feat{r.Players[seat].Name, r.Played, r.Replay} }
	if broken.Time {
		b.Times = replacing(b.Times, BestTime{r.Course, feat(0), r.Splits}, func(t BestTime) bool { return t.Course == r.Course })
	}
	if broken.Score {
		b.Scores = replacing(b.Scores, BestScore{r.Course, feat(0), r.Players[0].Score, r.Pace}, func(s BestScore) bool { return s.Course == r.Course })
	}
	if seat := slices.Index(broken.Streak[:], true); seat >= 0 {
		best := BestStreak{r.Course.Mode, r.Course.Powers, r.Course.Assists, feat(seat), r.Players[seat].BestStreak}
		b.Streaks = replacing(b.Streaks, best, func(s BestStreak) bool { return s.course() == best.course() })
	}
	if r.Plain && r.isSoloRun() && r.Course.isTimed() && r.Course.Side > 0 && r.Course.Day == "" {
		b.Runs = keeping(runsPerCourse, b.Runs, Run{r.Course, r.Played, r.Time}, func(run Run) bool { return run.Course == r.Course })
	}
	if r.isDaily() {
		b.Days = withDay(b.Days, r)
	}
	for seat, first := range r.Players {
		for _, second := range r.Players[seat+1:] {
			b.addWin(first, second)
		}
	}
	b.Matches = keeping(LatestMatches, b.Matches, r.Match, func(Match) bool { return true })
	return b
}

func (b *Book) addWin(first, second Player) {
	r := Rivalry{[pair]seating.Name{first.Name, second.Name}, b.Wins(first.Name, second.Name)}
	switch {
	case first.Rounds > second.Rounds:
		r.Wins[0]++
	case first.Rounds < second.Rounds:
		r.Wins[1]++
	default:
		return
	}
	b.Rivalries = replacing(b.Rivalries, r, r.isSamePair)
}

type entry interface {
	BestTime | BestScore | BestStreak | Rivalry | Run | DayPlayed | TrailBest | string | Match
}

// replacing is a new list that ends with the entry, in place of any like it.
func replacing[T entry](list []T, added T, like func(T) bool) []T {
	return keeping(1, list, added, like)
}

// keeping is a new list that ends with the entry, and has only the latest so many like it.
func keeping[T entry](most int, list []T, added T, like func(T) bool) (kept []T) {
	kept, most = append(make([]T, 0, len(list)+1), added), most-1
	for _, e := range slices.Backward(list) {
		if like(e) {
			most--
			if most < 0 {
				continue
			}
		}
		kept = append(kept, e)
	}
	slices.Reverse(kept)
	return kept
}
