package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/render/draw"
)

func (m *match) handle(action input.Action) {
	seat := m.seats.SeatOf(action.Device)
	isRepeat := action.Verb == input.Press && action.Control == input.NoControl
	switch {
	case isRepeat:
		if m.isMarking(seat) { // hold-to-mark does nothing else
			m.play(seat, action)
		}
	case togglesPause(action), action.Verb == input.Blur,
		action.Verb == input.Unplug && seat != game.Nobody,
		clicks(action, m.arena.pauseButton()):
		m.pause(action)
	case clicks(action, m.arena.muteButton()):
		m.toggleMute()
	case seat == game.Nobody || action.MenuOnly:
	case m.stage == choosing:
		m.chooseTwist(seat, action)
	default:
		m.play(seat, action)
	}
}

func (m *match) isMarking(seat game.Seat) bool {
	turn := m.rules.Turn()
	return m.stage == playing && m.arena.duel && turn.Stage == game.Hunting && turn.Caller == seat
}

func (m *match) isPicking(seat game.Seat) bool {
	turn := m.rules.Turn()
	return m.stage == playing && m.arena.duel && turn.Stage == game.Picking && turn.Caller == seat
}

// play turns an action into the command that it means at this moment.
func (m *match) play(seat game.Seat, action input.Action) {
	c, cursor := &m.contestants[seat], m.referee.Cursors[seat]
	byMouse, pressed := action.Device == input.Mouse, action.Verb == input.Press && m.stage == playing
	send := func(verb game.Verb, cell game.Cell) {
		m.referee.Send(m.matchTime(action.At), game.Command{Seat: seat, Verb: verb, Cell: cell})
	}
	if byMouse {
		c.pointer, cursor = pointerOf(action), m.arena.cellAt(pointerOf(action))
	} else if !m.isPicking(seat) {
		right, down := action.Verb.Step()
		cursor = m.arena.grid.Step(cursor, right, down)
	}
	if cursor != m.referee.Cursors[seat] {
		send(game.Move, cursor)
	}
	if m.isPicking(seat) {
		if offer := pointedOffer(action, m.highlighted, func(i game.Cell) draw.Rect { return m.arena.offerRect(seat, i) }); offer != m.highlighted {
			m.highlighted = offer
			send(game.Highlight, offer)
			m.effects.Tick()
		}
	}
	if !pressed {
		return
	}
	m.answered, c.held = true, action.Control == input.NoControl
	switch {
	case m.isPicking(seat):
		send(game.Pick, game.NoCell)
	case m.isMarking(seat) && byMouse:
		send(game.Mark, m.arena.squareAt(seat, c.pointer))
	case m.isMarking(seat):
		send(game.Mark, game.NoCell)
	default:
		send(game.Tap, cursor)
	}
}

// pointedOffer is which of three choices an action leaves highlighted.
func pointedOffer(action input.Action, highlighted game.Cell, place func(game.Cell) draw.Rect) game.Cell {
	const choices = 3
	for i := range game.Cell(choices) {
		if action.Device == input.Mouse && place(i).Grow(3).Contains(pointerOf(action)) {
			return i
		}
	}
	right, down := action.Verb.Step()
	return game.Cell(cycle(int(highlighted), right+down, choices))
}

// Ignored implements referee.Watcher.
func (m *match) Ignored(command game.Command) {
	if !m.contestants[command.Seat].held && !m.seats[command.Seat].IsBot && !m.watching {
		m.effects.Shrug(command.Seat, m.shrugRect(command.Seat))
	}
}

// shrugRect is where a seat's idle press shows. A Duel's marker keeps off the field.
func (m *match) shrugRect(seat game.Seat) draw.Rect {
	cursor := m.referee.Cursors[seat]
	switch {
	case m.arena.duel && (m.rules.Turn().Caller == seat || m.rules.Turn().Stage != game.Hunting):
		return duelHint(m.arena.panelRect(seat)).Grow(3)
	case m.seats[seat].Device == input.Mouse:
		return pointerSpot(m.contestants[seat].pointer)
	case cursor == game.NoCell || m.isOver():
		return draw.Centered(badgeCenter(m.arena.panelRect(seat)), 68, 68)
	}
	return m.arena.cellRect(cursor).Grow(9)
}

// pause stops the clock, after any press in the same millisecond has counted.
func (m *match) pause(cause input.Action) {
	if m.stage == playing {
		m.referee.PlayThrough(m.matchTime(cause.At))
		m.paused = true
	}
	if m.rules.Phase() != game.MatchOver {
		m.show(newPause(m, cause))
	}
}

func (m *match) resume(at time.Duration) {
	m.show(m)
	switch {
	case !m.isOver():
		m.countDown(at)
	case m.arena.duel && m.stage != choosing:
		m.reveal(at)
	default:
		m.nextRound(at)
	}
}

// emptySeat is one whose pad is not plugged in, or game.Nobody.
func (m *match) emptySeat() game.Seat {
	for seat := range m.rules.Seats() {
		if !m.mapper.Present(m.seats[seat].Device) {
			return seat
		}
	}
	return game.Nobody
}
