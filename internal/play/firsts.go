package play

import (
	"slices"

	"numberhunt/game"
)

// Firsts are the sides that have something to celebrate: the Winner of the round that has
// just ended, or those who share first place in a drawn match. A drawn round that is played again has none.
func (m *Match) Firsts() []game.Seat { return m.firsts }

// CameFirst reports whether a seat is on one of those sides.
func (m *Match) CameFirst(seat game.Seat) bool { return slices.Contains(m.firsts, m.Rules.Side(seat)) }

// IsDrawn reports whether the match has ended with no winner.
func (m *Match) IsDrawn() bool { return m.Rules.Phase() == game.MatchOver && m.winner == game.Nobody }

func (m *Match) noteWinner(winner game.Seat) {
	m.winner, m.firsts = winner, m.firsts[:0]
	for side := range m.Rules.Sides() {
		if side == winner || m.IsDrawn() && m.History.Latest().Lead(side) == 0 {
			m.firsts = append(m.firsts, side)
		}
	}
}
