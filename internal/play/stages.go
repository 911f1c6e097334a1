package play

import (
	"time"

	"numberhunt/game"
)

// How long the stages last.
const (
	beatTime     = 700 * time.Millisecond
	beats        = 3
	afterRound   = 2200 * time.Millisecond
	afterMatch   = 3200 * time.Millisecond
	beforeSkip   = 1700 * time.Millisecond // of that, so that the last taps of a match cannot cut it short
	beforeReveal = 900 * time.Millisecond  // so that the fanfare is heard out
	revealTime   = 2000 * time.Millisecond
)

// Stall is the longest gap between frames that play goes on through. In a longer one nobody could see the board.
const Stall = time.Second

// Stage is a part of a round.
type Stage int

// The stages, in order.
const (
	Counting Stage = iota
	Playing
	Celebrating
	Revealing // the number that was never found
	Choosing  // the next twist
	Finished
)

// Stage is where the round stands.
func (m *Match) Stage() Stage { return m.stage }

// IsOver reports whether the round has been decided.
func (m *Match) IsOver() bool { return m.stage > Playing }

// BeatsLeft is the number that the countdown is on.
func (m *Match) BeatsLeft() int { return m.beatsLeft }

// FinishedAt is the real time at which a match reached Finished.
func (m *Match) FinishedAt() time.Duration { return m.stageEnds }

// Deal lays a new board and counts down to it.
func (m *Match) Deal(at time.Duration) {
	m.referee.Deal()
	m.hasOpened = false
	m.History.note(m.Rules, Moment{At: m.Rules.Now(), Marker: game.Nobody})
	m.lead = Lead{Side: game.Nobody, Before: game.Nobody}
	m.followLead()
	for seat, h := range m.hoppers {
		m.lastMarked[seat] = m.Rules.Now()
		if h != nil {
			h.deal(m.Rules)
		}
	}
	for _, w := range m.watchers {
		w.Dealt()
	}
	for seat := range m.Rules.Seats() {
		if m.HasPointer(seat) {
			m.referee.Cursors[seat] = game.NoCell
		} else {
			witness{m}.Moved(m.Rules.Now(), seat, m.Cursor(seat))
		}
	}
	m.countDown(at)
}

// Run settles all that happens by itself before a real time.
func (m *Match) Run(until time.Duration) {
	for m.stage != Finished {
		if m.stage == Playing {
			m.referee.PlayThrough(m.matchTime(until) - 1)
		}
		if m.stage == Playing || until < m.stageEnds {
			return
		}
		m.endStage(m.stageEnds)
	}
}

// Skip goes on to the results from a match's celebration, and reports whether it could.
func (m *Match) Skip(at time.Duration) (skipped bool) {
	skipped = m.stage == Celebrating && m.Rules.Phase() == game.MatchOver && !m.revealsCall() && at >= m.stageEnds-afterMatch+beforeSkip
	if skipped {
		m.begin(Finished, at)
	}
	return skipped
}

// Pause lets any press in the same millisecond count, and then reports whether
// there is still a match to pause. The clock stands still until Resume.
func (m *Match) Pause(at time.Duration) (paused bool) {
	if m.stage == Playing {
		m.referee.PlayThrough(m.matchTime(at))
		m.wasPaused = true
	}
	return m.Rules.Phase() != game.MatchOver
}

// Resume carries on after Pause. Open play gets a new countdown.
func (m *Match) Resume(at time.Duration) {
	switch {
	case !m.IsOver():
		m.countDown(at)
	case m.revealsCall() && m.stage != Choosing:
		m.begin(Revealing, at+revealTime)
	default:
		m.nextRound(at)
	}
}

// isResuming reports whether open play is being counted in again. Cursors wait for it, so that pausing wins nothing.
func (m *Match) isResuming() bool { return m.stage == Counting && m.hasOpened }

// matchTime is the rules' clock, which runs only while play is open.
func (m *Match) matchTime(at time.Duration) game.Millis {
	if m.stage != Playing {
		return m.Rules.Now()
	}
	return game.Millis((at - m.clockStart) / time.Millisecond)
}

func (m *Match) begin(stage Stage, ends time.Duration) {
	m.stage, m.stageEnds = stage, ends
	for _, w := range m.watchers {
		w.Staged(stage)
	}
}

func (m *Match) endStage(at time.Duration) {
	switch {
	case m.stage == Counting && m.beatsLeft > 1:
		m.beatsLeft--
		m.begin(Counting, at+beatTime)
	case m.stage == Counting:
		m.clockStart = at - time.Duration(m.Rules.Now())*time.Millisecond
		m.hasOpened = true
		m.begin(Playing, at)
		m.referee.Open()
	case m.stage == Celebrating && m.revealsCall():
		m.begin(Revealing, at+revealTime)
	case m.Rules.Phase() == game.MatchOver:
		m.begin(Finished, at)
	case m.stage == Choosing:
		m.chooseAlone(at)
	default:
		m.nextRound(at)
	}
}

func (m *Match) countDown(at time.Duration) {
	m.beatsLeft = beats
	m.begin(Counting, at+beatTime)
}

func (m *Match) celebrate(win game.Event, length time.Duration) {
	if m.revealsCall() {
		length = beforeReveal
	}
	m.noteWinner(win.Seat)
	m.begin(Celebrating, m.clockStart+time.Duration(win.At)*time.Millisecond+length)
}

func (m *Match) nextRound(at time.Duration) {
	if chooser, _ := m.Rules.TwistChoice(); chooser != game.Nobody && !m.IsReplay() {
		m.offerTwists(at)
	} else {
		m.Deal(at)
	}
}
