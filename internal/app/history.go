package app

import "numberhunt/game"

// history is the first seat's lead after each deal and each mark, for the results.
type history []moment

type moment struct {
	at       game.Millis
	lead     int
	newRound bool
}

func (h *history) note(match *game.Match, newRound bool) {
	lead := match.Player(0).Score
	if match.Seats() > 1 {
		lead -= match.Player(1).Score
	}
	*h = append(*h, moment{match.Now(), lead, newRound})
}

// roundStart is when the latest round was dealt.
func (h history) roundStart() game.Millis {
	last := len(h) - 1
	for !h[last].newRound {
		last--
	}
	return h[last].at
}

// marks yields the time of each mark.
func (h history) marks(yield func(game.Millis) bool) {
	for _, m := range h {
		if !m.newRound && !yield(m.at) {
			return
		}
	}
}

// leadChanges counts how often one seat took the lead from the other within a round.
func (h history) leadChanges() (changes int) {
	lastLead := 0
	for _, m := range h {
		if !m.newRound && m.lead*lastLead < 0 {
			changes++
		}
		if m.newRound || m.lead != 0 {
			lastLead = m.lead
		}
	}
	return changes
}
