package results

import (
	"slices"

	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/menus/recordbook"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// A summary is a finished match in words.
type summary struct {
	headline, margin, closeness, running, record string
	powers                                       powerStory
}

func (r *results) summarise() (s summary) {
	switch {
	case r.match.HasRivals():
		s = r.rivalsSummary()
	case !r.match.IsSolo():
		s = r.teamSummary()
	case r.outcome.Course.IsScored():
		s = r.scoreSummary()
	default:
		s = r.timeSummary()
	}
	s.powers = r.tellPowers()
	s.record = r.outcome.BrokenRecord(r.match.Players, r.view.ToBeat)
	return s
}

// BrokenRecord says whose record this match set, which one, and what it was before.
func (o *Outcome) BrokenRecord(players seating.Players, old hud.Run) string {
	broken := o.Broken
	switch seat := slices.Index(broken.Streak[:], true); {
	case broken.Time && old.Splits != nil:
		return words.NewBestTime(players[0].Name.Shown(), old.Time())
	case broken.Time:
		return words.NewBestTime(players[0].Name.Shown(), 0)
	case broken.Score:
		return words.NewBestScore(players[0].Name.Shown(), old.Score)
	case seat >= 0:
		was, _ := o.Before.BestStreak(o.Course)
		return words.NewBestStreak(players[seat].Name.Shown(), was.Streak, o.Course.Powers)
	}
	return ""
}

func (r *results) teamSummary() summary {
	m, stars := r.match, int(r.match.Stars())
	s := summary{headline: words.ClearedIn(m.Rules.Now()), closeness: words.TeamStars[stars].String()}
	if m.Rules.Config().Mode.TimeLimit() > 0 {
		s.headline = words.Points(m.Rules.SideScore(0))
	}
	if goals := m.Goals(); stars < len(goals) {
		s.running = words.NextStar(goals[stars].Score, goals[stars].Time)
	}
	return s
}

// fellShort reports whether someone playing alone did worse than the best that was there to beat.
func (r *results) fellShort() bool {
	best, rules := r.view.ToBeat, r.match.Rules
	return best.Splits != nil && rules.Now() > best.Time() || rules.Player(0).Score < best.Score
}

func (r *results) scoreSummary() summary {
	player := r.match.Rules.Player(0)
	s := summary{headline: words.Points(player.Score), margin: recordbook.CourseName(r.outcome.Course)}
	if best := r.view.ToBeat; best.Score > 0 {
		s.closeness = words.AgainstBestScore(player.Score, best.Score, best.Holder.Shown())
	}
	if best, ok := r.outcome.Tonight.BestScore(r.outcome.Course); ok {
		s.running = words.BestTonight(words.Points(best.Score))
	}
	if !r.match.Rules.Config().IsPlain() {
		s.running = words.NoRecordAided.String()
	} else if r.match.WasPaused() {
		s.running = words.NoBestScorePaused.String()
	}
	return s
}

func (r *results) timeSummary() summary {
	took, config := r.match.Rules.Now(), r.match.Rules.Config()
	s := summary{
		headline: words.ClearedIn(took),
		margin:   words.CellRate(recordbook.CourseName(r.outcome.Course), 1000*float64(config.Stake())/float64(max(took, 1))),
	}
	if best := r.view.ToBeat; best.Splits != nil {
		s.closeness = words.AgainstBestTime(took, best.Time())
	}
	if best, ok := r.outcome.Tonight.BestTime(r.outcome.Course); ok {
		s.running = words.BestTonight(words.Seconds(best.Time()))
	}
	if !config.IsPlain() {
		s.running = words.NoRecordAided.String()
	} else if r.match.WasPaused() {
		s.running = words.NoBestPaused.String()
	}
	return s
}

// rivalsSummary measures the winning side against the runner-up.
func (r *results) rivalsSummary() summary {
	m, winner := r.match, r.match.Winner()
	last, won, rounds := m.History.Latest(), m.Rules.Player(winner).RoundsWon, []int{}
	for side := range m.Rules.Sides() {
		rounds = append(rounds, m.Rules.Player(side).RoundsWon)
	}
	slices.SortFunc(rounds, func(a, b int) int { return b - a })
	margin, wentTheDistance := last.Lead(winner), rounds[1] > 0 && rounds[1] == won-1
	stake := m.Rules.Config().Stake()
	if m.Rules.Config().Mode.TimeLimit() > 0 { // there is no limit to the points, so compare with the two scores
		stake = max(2*last.Score(winner)-margin, 1)
	}
	s := summary{
		headline:  r.view.Verdict(),
		margin:    words.Margin(last.Score(winner), last.Score(winner)-margin),
		closeness: words.Story(closeness(margin, stake, wentTheDistance), m.LeadChanges()),
	}
	if m.Rules.RoundsToWin() > 1 {
		s.margin = words.WonInRounds(rounds)
	}
	if m.Rules.Seats() == 2 {
		s.running = words.Tallies(r.outcome.Tonight.Wins(m.Players[0].Name, m.Players[1].Name), r.outcome.Ever.Wins(m.Players[0].Name, m.Players[1].Name))
	} else {
		names := m.Players.Names()
		wins := r.outcome.Tonight.Standing(names)
		s.running = words.Standing(names, wins[:])
	}
	return s
}

// closeness judges the last round's margin against the points that a round has.
func closeness(margin, stake int, wentTheDistance bool) string {
	switch percent := 100 * margin / stake; {
	case margin == 1 || percent <= 3:
		return words.PhotoFinish.String()
	case wentTheDistance:
		return words.WentTheDistance.String()
	case percent <= 12:
		return words.CloseOne.String()
	case percent <= 35:
		return words.ClearWin.String()
	}
	return words.Runaway.String()
}
