package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
)

func (m *match) handle(action input.Action) {
	seat := m.seats.SeatOf(action.Device)
	switch {
	case togglesPause(action), action.Verb == input.Blur,
		action.Verb == input.Unplug && seat != game.Nobody,
		clicks(action, pauseButton):
		m.pause(action)
	case clicks(action, muteButton):
		m.toggleMute()
	case seat != game.Nobody && !action.MenuOnly:
		m.play(seat, action)
	}
}

func (m *match) play(seat game.Seat, action input.Action) {
	c, at := &m.contestants[seat], m.matchTime(action.At)
	if action.Device == input.Mouse {
		c.cursor = cellAt(pointerOf(action))
	}
	switch {
	case action.Verb.Moves():
		m.moveCursor(seat, c.cursor.Step(action.Verb.Step()), at)
	case action.Verb == input.Press && m.stage == playing:
		m.press(seat, at)
	}
}

// pause stops the clock, after any press in the same millisecond has counted.
func (m *match) pause(cause input.Action) {
	m.playThrough(m.matchTime(cause.At))
	if m.race.Phase() != game.MatchOver {
		m.show(newPause(m, cause))
	}
}

func (m *match) resume(at time.Duration) {
	m.show(m)
	if m.stage == celebrating {
		m.deal(at)
	} else {
		m.countDown(at)
	}
}

// emptySeat is one whose pad is not plugged in, or game.Nobody.
func (m *match) emptySeat() game.Seat {
	for seat := range m.race.Seats() {
		if !m.mapper.Present(m.seats[seat].Device) {
			return seat
		}
	}
	return game.Nobody
}
