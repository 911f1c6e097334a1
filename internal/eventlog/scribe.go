package eventlog

import (
	"numberhunt/game"
	"numberhunt/internal/play"
)

// Scribe is the play.Watcher that logs a match.
type Scribe struct {
	Log   *Log
	Match *play.Match
	// LogBoard calls Log.Board. It is the caller's, who alone knows where the cells are.
	LogBoard func(at game.Millis)

	boardIsFresh bool // the last event logged it, and it already had the powers of the call to come
}

// Dealt implements play.Watcher.
func (s *Scribe) Dealt() {
	rules := s.Match.Rules
	s.LogBoard(rules.Now())
	if rules.Twist() != game.NoTwist {
		write(s.Log, twistLine{head{"twist", rules.Now()}, rules.Twist().String()})
	}
}

// Staged implements play.Watcher.
func (s *Scribe) Staged(stage play.Stage) {
	switch now := s.Match.Rules.Now(); stage {
	case play.Playing:
		write(s.Log, head{"play", now})
	case play.Choosing:
		seat, offer := s.Match.Rules.TwistChoice()
		write(s.Log, twistOfferLine{head{"twist_offer", now}, seat + 1, [...]string{offer[0].String(), offer[1].String(), offer[2].String()}})
	default:
	}
}

// Decided implements play.Watcher.
func (s *Scribe) Decided(event game.Event) {
	s.Log.Event(event, s.Match.Rules)
	numbersMoved := event.Kind == game.Relaid || event.Kind == game.Refilled
	if numbersMoved || event.Kind == game.PowersLaid && !s.boardIsFresh {
		s.LogBoard(event.At) // the rules' clock may have run on to the end of the frame
	}
	s.boardIsFresh = numbersMoved
}

// Moved implements play.Watcher.
func (s *Scribe) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	if !s.Match.HasPointer(seat) {
		write(s.Log, cellLine{head{"cursor", at}, seat + 1, cursor})
	}
}
