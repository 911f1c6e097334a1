package results

import (
	"numberhunt/internal/screens/menus/recordbook"
	"numberhunt/internal/words"
)

// A summary is a finished match in words.
type summary struct{ headline, margin, closeness, running, record string }

func (r *results) summarise() (s summary) {
	switch {
	case !r.match.IsSolo():
		s = r.rivalsSummary()
	case r.outcome.Course.IsScored():
		s = r.scoreSummary()
	default:
		s = r.timeSummary()
	}
	switch broken := r.outcome.Broken; {
	case broken.Time:
		s.record = words.NewBestTime.String()
	case broken.Score:
		s.record = words.NewBestScore.String()
	case broken.Any():
		s.record = words.NewBestStreak.String()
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
	s := summary{headline: words.RecordPoints(player.Score), margin: recordbook.CourseName(r.outcome.Course)}
	if best := r.view.ToBeat; best.Score > 0 {
		s.closeness = words.AgainstBestScore(player.Score, best.Score, best.Holder)
	}
	if best, ok := r.outcome.Tonight.BestScore(r.outcome.Course); ok {
		s.running = words.BestTonight(words.RecordPoints(best.Score))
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

func (r *results) rivalsSummary() summary {
	m := r.match
	won, lost := m.Rules.Player(m.Winner()), m.Rules.Player(1-m.Winner())
	wentTheDistance := lost.RoundsWon > 0 && lost.RoundsWon == won.RoundsWon-1
	s := summary{
		headline:  r.view.Verdict(),
		margin:    words.Margin(won.Score, lost.Score),
		closeness: words.Story(closeness(won.Score-lost.Score, m.Rules.Config().Stake(), wentTheDistance), m.History.LeadChanges()),
		running:   words.Tallies(r.outcome.Tonight.Wins(m.Names[0], m.Names[1]), r.outcome.Ever.Wins(m.Names[0], m.Names[1])),
	}
	if m.Rules.RoundsToWin() > 1 {
		s.margin = words.MarginInRounds(won, lost)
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
