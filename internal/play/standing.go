package play

import "numberhunt/game"

// Lead is who is ahead in a round. It stays with a side while the scores are level.
type Lead struct {
	Side, Before game.Seat // game.Nobody until there is one, and always if there is nobody to beat
	JustTaken    bool      // from another side, by the latest mark
}

// Lead is who is ahead now.
func (m *Match) Lead() Lead { return m.lead }

// LeadChanges counts how often one side has taken the lead from another within a round.
func (m *Match) LeadChanges() int { return m.leadChanges }

func (m *Match) followLead() {
	m.lead.JustTaken = false
	if leader := m.History.Latest().Leader(); m.HasRivals() && leader != game.Nobody && leader != m.lead.Side {
		m.lead = Lead{Side: leader, Before: m.lead.Side, JustTaken: m.lead.Side != game.Nobody}
	}
	if m.lead.JustTaken {
		m.leadChanges++
	}
}

// AtMatchPoint counts the sides that need one more round, in a match of several, and names one.
func (m *Match) AtMatchPoint() (contender game.Seat, count int) {
	for seat := range m.Rules.Sides() {
		if won := m.Rules.Player(seat).RoundsWon; won > 0 && won == m.Rules.RoundsToWin()-1 {
			contender, count = seat, count+1
		}
	}
	return contender, count
}

// Progress is the share of the round that is over.
func (m *Match) Progress() float32 {
	config := m.Rules.Config()
	if config.Mode == game.DuelMode {
		return m.duelProgress()
	}
	if limit := config.TimeLimit(); limit > 0 {
		return 1 - float32(m.Rules.TimeLeft())/float32(limit)
	}
	claimed := 0
	for seat := range m.Rules.Seats() {
		claimed += m.Rules.Player(seat).Score - config.HeadStart(seat)
	}
	return float32(claimed) / float32(config.Stake())
}

// SecondsLeft is what the clock of a timed round shows.
func (m *Match) SecondsLeft() int { return int((m.Rules.TimeLeft() + 999) / 1000) }
