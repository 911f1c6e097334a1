package play

import (
	"math"
	"slices"
	"time"

	"numberhunt/game"
)

const (
	botChoiceTime = 1600 * time.Millisecond
	// The loser is still pressing when the choice comes up.
	choiceDeafness = 400 * time.Millisecond
)

// twistChoice is a round's last player picking the next one's twist.
type twistChoice struct {
	highlighted game.Cell // an index of the offer
	deafUntil   time.Duration
}

// HighlightedTwist is the place in the offer that the chooser points at.
func (m *Match) HighlightedTwist() game.Cell { return m.twists.highlighted }

func (m *Match) chooseTwist(seat game.Seat, g Gesture) Answer {
	if chooser, _ := m.Rules.TwistChoice(); seat != chooser {
		return Unanswered
	}
	moved := g.highlight(&m.twists.highlighted, len(game.TwistOffer{}))
	aimed := !g.Points || g.Aim.Choice != game.NoCell
	taken := g.Press && aimed && m.tryTwist(g.At)
	if moved {
		return Highlighted
	}
	return answeredIf(taken)
}

// tryTwist deals the next round with the highlighted twist, unless the choice has only just come up.
func (m *Match) tryTwist(at time.Duration) (taken bool) {
	if at < m.twists.deafUntil {
		return false
	}
	m.takeTwist(at)
	return true
}

func (m *Match) offerTwists(at time.Duration) {
	chooser, offer := m.Rules.TwistChoice()
	ends := time.Duration(math.MaxInt64)
	m.twists = twistChoice{1, at + choiceDeafness}
	if b := m.bots[chooser]; b != nil {
		ends, m.twists.highlighted = at+botChoiceTime, game.Cell(slices.Index(offer[:], b.ChooseTwist(offer)))
	}
	if m.hoppers[chooser] != nil {
		ends = m.twists.deafUntil + m.hopTime()
	}
	m.begin(Choosing, ends)
}

// chooseAlone is what happens when a choice is left to itself: a bot takes its pick, and a one-button player's highlight moves on.
func (m *Match) chooseAlone(at time.Duration) {
	chooser, _ := m.Rules.TwistChoice()
	if m.hoppers[chooser] == nil {
		m.takeTwist(at)
		return
	}
	m.twists.highlighted = (m.twists.highlighted + 1) % game.Cell(len(game.TwistOffer{}))
	m.stageEnds = at + m.hopTime()
}

func (m *Match) hopTime() time.Duration {
	return time.Duration(m.Rules.Config().Hop) * time.Millisecond
}

func (m *Match) takeTwist(at time.Duration) {
	_, offer := m.Rules.TwistChoice()
	m.Rules.ChooseTwist(offer[m.twists.highlighted])
	m.Deal(at)
}
