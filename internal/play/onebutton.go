package play

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
)

// IsOneButton reports whether a seat's cursor hops by itself. Nothing else steers it.
func (m *Match) IsOneButton(seat game.Seat) bool {
	return !m.Players[seat].IsBot && m.Rules.Config().Handicap(seat).OneButton
}

// HasOneButton is IsOneButton for the seat that a device plays, if it plays one.
func (m *Match) HasOneButton(device input.Device) bool {
	seat := m.Players.SeatOf(device)
	return seat != game.Nobody && m.IsOneButton(seat)
}

// NextHop is where a one-button cursor goes next, and how much of this hop is left. The cell
// is game.NoCell while the cursor is not hopping, and in a replay. The whole is never 0.
func (m *Match) NextHop(seat game.Seat) (cell game.Cell, left, whole game.Millis) {
	h := m.hoppers[seat]
	if h == nil || m.IsOver() || !h.isHunting(m.Rules) {
		return game.NoCell, 0, game.DefaultHop
	}
	return h.next, h.Due() - m.Rules.Now(), h.length
}

// IsMarking reports whether a one-button seat is marking its sheet, when a held button must not pause.
func (m *Match) IsMarking(seat game.Seat) bool {
	return m.hoppers[seat] != nil && m.stage == Playing && m.Rules.Role(seat) == game.Marks
}

// pressButton is a one-button seat's press at a real time, up to which the match has been Run. It taps, picks, marks
// or takes a twist, as the moment asks. It reports whether the press has had its answer, or will get one from the rules.
func (m *Match) pressButton(at time.Duration, seat game.Seat) (answered bool) {
	chooser, _ := m.Rules.TwistChoice()
	switch h := m.hoppers[seat]; {
	case h != nil && m.stage == Playing:
		m.send(at, h.press(m.Rules, m.matchTime(at)))
		return true
	case h != nil && m.stage == Choosing && seat == chooser:
		return m.tryTwist(at)
	default:
		return false
	}
}
