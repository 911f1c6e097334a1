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

// twistChoice is a round's loser picking the next one's twist.
type twistChoice struct {
	highlighted game.Cell // an index of the offer
	deafUntil   time.Duration
}

// HighlightedTwist is the place in the offer that the chooser points at.
func (m *Match) HighlightedTwist() game.Cell { return m.twists.highlighted }

// HighlightTwist points at a place in the offer.
func (m *Match) HighlightTwist(place game.Cell) { m.twists.highlighted = place }

// TakeTwist deals the next round with the highlighted twist, and reports whether it did.
func (m *Match) TakeTwist(at time.Duration) (taken bool) {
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
	m.begin(Choosing, ends)
}

func (m *Match) takeTwist(at time.Duration) {
	_, offer := m.Rules.TwistChoice()
	m.Rules.ChooseTwist(offer[m.twists.highlighted])
	m.Deal(at)
}
