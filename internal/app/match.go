package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/lineup"
)

const (
	beatTime      = 700 * time.Millisecond
	beats         = 3
	afterRound    = 2200 * time.Millisecond
	afterLastMark = 1700 * time.Millisecond
)

type stage int

const (
	counting stage = iota
	playing
	celebrating
)

// A contestant is what the screen knows about a seat that the rules do not.
type contestant struct {
	bot      *bot.Bot
	cursor   game.Cell
	lastMiss game.Cell
}

// match runs a game.Race on the real clock. Everything in it happens at its own
// millisecond and not at a frame's, so the frame rate decides nothing.
type match struct {
	*App
	race        *game.Race
	seats       lineup.Lineup
	contestants []contestant
	history     history
	round       int
	winner      game.Seat // of the round being celebrated

	stage      stage
	stageEnds  time.Duration // for a countdown, its next beat
	beatsLeft  int
	clockStart time.Duration // the real time at which match time was 0, pauses aside

	pending   []game.Press // one millisecond's presses, gathered so they resolve together
	pendingAt game.Millis
}

func (a *App) startMatch(seats lineup.Lineup, at time.Duration) {
	seed := a.nextSeed
	a.nextSeed++
	m := &match{
		App:         a,
		race:        game.NewRace(game.Config{Seed: seed, Seats: int(seats.Seats()), RoundsToWin: a.settings.Rounds, Calls: a.settings.Calls}),
		seats:       seats,
		contestants: make([]contestant, seats.Seats()),
		history:     make(history, 0, (game.Cells+1)*(2*a.settings.Rounds-1)),
		pending:     make([]game.Press, 0, 16),
	}
	for seat := range m.race.Seats() {
		if seats[seat].IsBot {
			m.contestants[seat].bot = bot.New(seats[seat].Level, seat, seed)
		}
	}
	a.mapper.SetSeated(seats[0].Device, seats[1].Device)
	a.effects.Clear()
	a.show(m)
	a.configure()
	m.deal(at)
	if m.emptySeat() != game.Nobody {
		m.pause(input.Action{At: at})
	}
}

func (m *match) name() string { return "match" }

// Cursors start as mirror images, in the middle row.
var startCells = [...]game.Cell{4*game.Columns + 3, 4*game.Columns + 7}

func (m *match) deal(at time.Duration) {
	m.race.Deal()
	m.round++
	m.history.startRound(m.race.Now())
	m.effects.Deal()
	m.logBoard()
	for seat := range m.race.Seats() {
		if m.seats[seat].Device == input.Mouse {
			m.contestants[seat].cursor = game.NoCell
		} else {
			m.moveCursor(seat, startCells[seat], m.race.Now())
		}
	}
	m.countDown(at)
}

func (m *match) logBoard() { m.log.Board(m.race, m.view, cellRect) }

func (m *match) countDown(at time.Duration) {
	m.stage, m.beatsLeft, m.stageEnds = counting, beats, at+beatTime
	m.effects.Beat()
}

// matchTime is the rules' clock, which runs only while play is open.
func (m *match) matchTime(at time.Duration) game.Millis {
	if m.stage != playing {
		return m.race.Now()
	}
	return game.Millis((at - m.clockStart) / time.Millisecond)
}

func (m *match) advance(until time.Duration) {
	for m.screen == m {
		if m.stage == playing {
			m.playThrough(m.matchTime(until) - 1)
		}
		if m.stage == playing || until < m.stageEnds {
			return
		}
		m.endStage(m.stageEnds)
	}
}

func (m *match) endStage(at time.Duration) {
	switch {
	case m.stage == counting && m.beatsLeft > 1:
		m.beatsLeft, m.stageEnds = m.beatsLeft-1, at+beatTime
		m.effects.Beat()
	case m.stage == counting:
		m.stage, m.clockStart = playing, at-time.Duration(m.race.Now())*time.Millisecond
		m.effects.Go()
		m.log.Play(m.race.Now())
		m.step(m.race.Now(), nil)
	case m.race.Phase() == game.MatchOver:
		m.show(newResults(m, at))
	default:
		m.deal(at)
	}
}

// playThrough steps the rules to each moment at which someone acts, and then to last.
func (m *match) playThrough(last game.Millis) {
	for m.stage == playing {
		next := last + 1
		if len(m.pending) > 0 {
			next = m.pendingAt
		}
		for _, c := range m.contestants {
			if c.bot != nil {
				next = min(next, max(c.bot.Due(), m.race.Now()))
			}
		}
		if next > last {
			m.step(last, nil)
			return
		}
		m.step(next, nil)
		m.runBots(next)
		if m.pendingAt == next {
			m.step(next, m.pending)
			m.pending = m.pending[:0]
		}
	}
}

func (m *match) runBots(now game.Millis) {
	for seat := range m.race.Seats() {
		c := &m.contestants[seat]
		if c.bot == nil || c.bot.Due() > now {
			continue
		}
		cell, pressed := c.bot.Act(m.race, c.cursor)
		if cell != c.cursor {
			m.moveCursor(seat, cell, now)
		}
		if pressed {
			m.press(seat, now)
		}
	}
}

func (m *match) press(seat game.Seat, at game.Millis) {
	m.pending, m.pendingAt = append(m.pending, game.Press{Seat: seat, Cell: m.contestants[seat].cursor}), at
}

// step is the one door between the rules and everything else.
func (m *match) step(now game.Millis, presses []game.Press) {
	for _, event := range m.race.Step(now, presses) {
		m.log.Event(event, m.race)
		m.effects.React(event)
		switch event.Kind {
		case game.Marked:
			m.history.mark(event)
		case game.Missed:
			m.contestants[event.Seat].lastMiss = event.Cell
		case game.RoundEnded:
			m.celebrate(event, afterRound)
		case game.MatchEnded:
			m.celebrate(event, afterLastMark)
		case game.Called, game.StreakLost:
		}
	}
}

func (m *match) celebrate(win game.Event, length time.Duration) {
	m.stage, m.winner = celebrating, win.Seat
	m.stageEnds = m.clockStart + time.Duration(win.At)*time.Millisecond + length
}

func (m *match) moveCursor(seat game.Seat, cell game.Cell, at game.Millis) {
	m.contestants[seat].cursor = cell
	m.log.Cursor(at, seat, cell)
}
