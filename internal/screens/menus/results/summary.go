package results

import (
	"numberhunt/internal/screens/menus/recordbook"
	"numberhunt/internal/words"
)

// A summary is a finished match in words.
type summary struct{ headline, margin, closeness, running, record string }

func (r *results) summarise() (s summary) {
	if r.match.IsSolo() {
		s = r.soloSummary()
	} else {
		s = r.rivalsSummary()
	}
	switch broken := r.outcome.Broken; {
	case broken.Time:
		s.record = words.NewBestTime
	case broken.Any():
		s.record = words.NewBestStreak
	}
	return s
}

func (r *results) soloSummary() summary {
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
		s.running = words.NoRecordAided
	} else if r.match.WasPaused() {
		s.running = words.NoBestPaused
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
		return words.PhotoFinish
	case wentTheDistance:
		return words.WentTheDistance
	case percent <= 12:
		return words.CloseOne
	case percent <= 35:
		return words.ClearWin
	}
	return words.Runaway
}
