package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/referee"
	"numberhunt/internal/save/records"
	"numberhunt/render/draw"
)

const (
	beatTime      = 700 * time.Millisecond
	beats         = 3
	afterRound    = 2200 * time.Millisecond
	afterLastMark = 1700 * time.Millisecond
	beforeReveal  = 900 * time.Millisecond // so that the fanfare is heard out
	revealTime    = 2000 * time.Millisecond
)

type stage int

const (
	counting stage = iota
	playing
	celebrating
	revealing // Duel's missed number
	choosing  // the next twist
	finished
)

// A contestant is what the screen knows about a seat that the rules do not.
type contestant struct {
	name     string
	bot      *bot.Bot
	pointer  draw.Vec // a mouse's
	held     bool     // its last press was a repeat
	lastMiss game.Cell
	tierUpAt game.Millis
	help     string // its handicaps, in words
}

// match runs the rules on the real clock. Everything in it happens at its own
// millisecond and not at a frame's, so the frame rate decides nothing.
type match struct {
	*App
	referee *referee.Referee
	rules   *game.Match
	arena   *arena
	party
	contestants []contestant
	history     history
	winner      game.Seat // of the round being celebrated
	relaidAt    game.Millis
	twists      twistChoice
	highlighted game.Cell // Duel's offer, ahead of the rules within a millisecond
	watching    bool      // a replay, which takes no commands and sets no records

	course  records.Course
	best    records.BestTime // to beat; it has no splits if there is none
	outcome outcome
	paused  bool // at any time while play was open

	stage      stage
	stageEnds  time.Duration // for a countdown, its next beat
	beatsLeft  int
	clockStart time.Duration // the real time at which match time was 0, pauses aside
}

func newMatch(a *App, who party, run func(referee.Watcher) *referee.Referee) *match {
	m := &match{App: a, party: who}
	m.referee = run(m)
	m.rules = m.referee.Match
	m.arena = newArena(m.rules)
	m.history = make(history, 0, 1024)
	for seat := range m.rules.Seats() {
		m.contestants = append(m.contestants, contestant{help: a.handicapWords(m.rules.Config(), seat)})
	}
	a.effects.Clear()
	return m
}

func (m *match) name() string { return "match" }

func (m *match) deal(at time.Duration) {
	m.referee.Deal()
	m.arena, m.relaidAt = newArena(m.rules), -relaidNoteTime
	m.configure()
	m.history.note(m.rules, true)
	m.effects.Deal()
	m.logBoard()
	m.log.Twist(m.rules)
	for seat := range m.rules.Seats() {
		if m.seats[seat].Device == input.Mouse {
			m.referee.Cursors[seat] = game.NoCell
		} else {
			m.Moved(m.rules.Now(), seat, m.referee.Cursors[seat])
		}
	}
	m.countDown(at)
}

func (m *match) logBoard() { m.log.Board(m.rules, m.view, m.arena.cellRect) }

func (m *match) countDown(at time.Duration) {
	m.stage, m.beatsLeft, m.stageEnds = counting, beats, at+beatTime
	m.effects.Beat()
}

// matchTime is the rules' clock, which runs only while play is open.
func (m *match) matchTime(at time.Duration) game.Millis {
	if m.stage != playing {
		return m.rules.Now()
	}
	return game.Millis((at - m.clockStart) / time.Millisecond)
}

func (m *match) advance(until time.Duration) {
	if m.run(until); m.stage == finished {
		m.show(newResults(m, m.stageEnds))
	}
}

// run settles all that happens by itself before a time.
func (m *match) run(until time.Duration) {
	for m.stage != finished {
		if m.stage == playing {
			m.referee.PlayThrough(m.matchTime(until) - 1)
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
		m.stage, m.clockStart = playing, at-time.Duration(m.rules.Now())*time.Millisecond
		m.effects.Go()
		m.log.Play(m.rules.Now())
		m.referee.Open()
	case m.stage == celebrating && m.arena.duel:
		m.reveal(at)
	case m.rules.Phase() == game.MatchOver:
		m.stage = finished
	case m.stage == choosing:
		m.takeTwist(at)
	default:
		m.nextRound(at)
	}
}

func (m *match) reveal(at time.Duration) {
	m.stage, m.stageEnds = revealing, at+revealTime
	m.effects.Reveal(m.rules.Turn().Target)
}

func (m *match) nextRound(at time.Duration) {
	if chooser, _ := m.rules.TwistChoice(); chooser != game.Nobody && !m.watching {
		m.offerTwists(at)
	} else {
		m.deal(at)
	}
}

// Decided implements referee.Watcher.
func (m *match) Decided(event game.Event) {
	m.log.Event(event, m.rules)
	m.effects.React(event)
	switch event.Kind {
	case game.Marked:
		m.history.note(m.rules, false)
		if event.Streak == event.Streak.Tier().Threshold() {
			m.contestants[event.Seat].tierUpAt = event.At
		}
	case game.Missed:
		m.contestants[event.Seat].lastMiss = event.Cell
	case game.Relaid:
		m.relaidAt = event.At
		m.logBoard()
	case game.RoundEnded:
		m.celebrate(event, afterRound)
	case game.MatchEnded:
		m.celebrate(event, afterLastMark)
		if !m.watching {
			m.keep()
		}
	case game.Offered:
		m.highlighted = m.rules.Turn().Highlighted
	case game.Called, game.StreakLost, game.Found:
	}
}

// Moved implements referee.Watcher.
func (m *match) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	if m.seats[seat].Device != input.Mouse {
		m.log.Cursor(at, seat, cursor)
	}
}

func (m *match) celebrate(win game.Event, length time.Duration) {
	if m.arena.duel {
		length = beforeReveal
	}
	m.stage, m.winner = celebrating, win.Seat
	m.stageEnds = m.clockStart + time.Duration(win.At)*time.Millisecond + length
}

// isOver reports whether the round has been decided.
func (m *match) isOver() bool { return m.stage > playing }
