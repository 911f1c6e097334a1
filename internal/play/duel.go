package play

import "numberhunt/game"

// beginsPartOfTurn reports an offer, or a call that is for one hunter. Only a Duel has either.
func beginsPartOfTurn(event game.Event) bool {
	return event.Kind == game.Offered || event.Kind == game.Called && event.Seat != game.Nobody
}

// revealsCall reports whether a round ends on a call that was never answered, and shows the answer before it moves on.
func (m *Match) revealsCall() bool { return m.Rules.Config().Mode == game.DuelMode }

func (m *Match) pickNumber(seat game.Seat, g Gesture) Answer {
	answer := answeredIf(g.Press)
	if g.Points {
		m.steer(seat, g)
	}
	if g.highlight(&m.highlightedNumber, len(game.Offer{})) {
		m.send(g.At, game.Command{Seat: seat, Verb: game.Highlight, Cell: m.highlightedNumber})
		answer = Highlighted
	}
	if g.Press {
		m.send(g.At, game.Command{Seat: seat, Verb: game.Pick, Cell: game.NoCell})
	}
	return answer
}

func (m *Match) markSquare(seat game.Seat, g Gesture) Answer {
	m.steer(seat, g)
	square := game.NoCell // the next that is free
	if g.Points {
		square = g.Aim.Square
	}
	if g.Press {
		m.send(g.At, game.Command{Seat: seat, Verb: game.Mark, Cell: square})
	}
	return answeredIf(g.Press)
}

// duelProgress is how full the fuller sheet is.
func (m *Match) duelProgress() float32 {
	return float32(max(m.Rules.Player(0).Score, m.Rules.Player(1).Score)) / game.Squares
}
