package app

import "fmt"

// A summary is a finished match in words.
type summary struct{ headline, margin, closeness, running, record string }

func (m *match) summary() (s summary) {
	if m.rules.Seats() == 1 {
		s = m.soloSummary()
	} else {
		s = m.rivalsSummary()
	}
	switch broken := m.outcome.broken; {
	case broken.Time:
		s.record = "New best time!"
	case broken.Any():
		s.record = "New best streak!"
	}
	return s
}

func (m *match) soloSummary() summary {
	took := m.rules.Now()
	s := summary{
		headline: "Cleared in " + seconds(took),
		margin:   fmt.Sprintf("%s · %.1f cells a second", courseName(m.course), 1000*float64(m.rules.Config().Stake())/float64(max(took, 1))),
	}
	switch {
	case m.best.Splits == nil:
	case took < m.best.Time():
		s.closeness = seconds(m.best.Time()-took) + " under the best time"
	default:
		s.closeness = seconds(took-m.best.Time()) + " off the best time"
	}
	if best, ok := m.tonight.BestTime(m.course); ok {
		s.running = "Best tonight: " + seconds(best.Time())
	}
	if !m.rules.Config().IsPlain() {
		s.running = "With a twist or a handicap, a run sets no record"
	} else if m.paused {
		s.running = "A run that was paused sets no best time"
	}
	return s
}

func (m *match) rivalsSummary() summary {
	won, lost := m.rules.Player(m.winner), m.rules.Player(1-m.winner)
	s := summary{
		headline:  m.verdict(),
		margin:    fmt.Sprintf("%d–%d, a margin of %d", won.Score, lost.Score, won.Score-lost.Score),
		closeness: closeness(won.Score-lost.Score, m.rules.Config().Stake(), lost.RoundsWon > 0 && lost.RoundsWon == won.RoundsWon-1),
	}
	if m.rules.RoundsToWin() > 1 {
		s.margin = fmt.Sprintf("%d–%d in rounds, taking the last %d–%d", won.RoundsWon, lost.RoundsWon, won.Score, lost.Score)
	}
	switch changes := m.history.leadChanges(); changes {
	case 0:
		s.closeness += " The lead never changed hands."
	case 1:
		s.closeness += " The lead changed hands once."
	default:
		s.closeness += fmt.Sprintf(" The lead changed hands %d times.", changes)
	}
	book, first, second := m.archive.Book(), m.contestants[0].name, m.contestants[1].name
	tonight, ever := m.tonight.Wins(first, second), book.Wins(first, second)
	s.running = fmt.Sprintf("Matches won tonight: %d–%d  ·  all time: %d–%d", tonight[0], tonight[1], ever[0], ever[1])
	return s
}

// closeness judges the last round's margin against the points that a round has.
func closeness(margin, stake int, wentTheDistance bool) string {
	switch percent := 100 * margin / stake; {
	case margin == 1 || percent <= 3:
		return "A photo finish!"
	case wentTheDistance:
		return "It went the distance."
	case percent <= 12:
		return "A close one."
	case percent <= 35:
		return "A clear win."
	}
	return "A runaway."
}
