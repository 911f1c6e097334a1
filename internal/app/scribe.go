package app

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
)

// A scribe writes a match down: in the event log as it happens, and in the records when it ends.
type scribe struct {
	app  *App
	view *hud.View
}

func (a *App) logBoard(view *hud.View) { a.log.Board(view.Match.Rules, a.view, view.CellRect) }

func (s scribe) Dealt() {
	s.app.logBoard(s.view)
	s.app.log.Twist(s.view.Match.Rules)
}

func (s scribe) Staged(stage play.Stage) {
	switch rules := s.view.Match.Rules; stage {
	case play.Playing:
		s.app.log.Play(rules.Now())
	case play.Choosing:
		s.app.log.TwistOffer(rules)
	default:
	}
}

func (s scribe) Decided(event game.Event) {
	m := s.view.Match
	s.app.log.Event(event, m.Rules)
	switch {
	case event.Kind == game.Relaid, event.Kind == game.Refilled:
		s.app.logBoard(s.view)
	case event.Kind == game.MatchEnded && !m.IsReplay():
		s.app.keep(m)
	}
}

func (s scribe) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	if s.view.Match.Seats[seat].Device != input.Mouse {
		s.app.log.Cursor(at, seat, cursor)
	}
}

func (scribe) Ignored(game.Command) {}
