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
}

// Dealt implements play.Watcher.
func (s Scribe) Dealt() {
	s.LogBoard(s.Match.Rules.Now())
	s.Log.Twist(s.Match.Rules)
}

// Staged implements play.Watcher.
func (s Scribe) Staged(stage play.Stage) {
	switch stage {
	case play.Playing:
		s.Log.Play(s.Match.Rules.Now())
	case play.Choosing:
		s.Log.TwistOffer(s.Match.Rules)
	default:
	}
}

// Decided implements play.Watcher.
func (s Scribe) Decided(event game.Event) {
	s.Log.Event(event, s.Match.Rules)
	if event.Kind == game.Relaid || event.Kind == game.Refilled {
		s.LogBoard(event.At) // the rules' clock may have run on to the end of the frame
	}
}

// Moved implements play.Watcher.
func (s Scribe) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	if !s.Match.HasPointer(seat) {
		s.Log.Cursor(at, seat, cursor)
	}
}
