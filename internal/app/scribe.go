package app

import (
	"numberhunt/game"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
)

// A scribe writes a match down: in the event log as it happens, and in the records when it ends.
type scribe struct {
	*eventlog.Scribe
	app *App
}

func (a *App) newScribe(view *hud.View) play.Watcher {
	a.logged = view
	logBoard := func(at game.Millis) { a.logBoard(view, at) }
	return scribe{&eventlog.Scribe{Log: a.log, Match: view.Match, LogBoard: logBoard}, a}
}

func (a *App) logBoard(view *hud.View, at game.Millis) {
	a.log.Board(at, view.Match.Rules, a.view, view.CellRect)
}

func (s scribe) Decided(event game.Event) {
	s.Scribe.Decided(event)
	switch {
	case event.Kind != game.MatchEnded || s.Match.IsReplay():
	case s.app.trek != nil:
		s.app.keepBoard(s.Match)
	default:
		s.app.keep(s.Match, nil)
		s.app.scoreParty(s.Match)
	}
}

func (s scribe) Staged(stage play.Stage) {
	s.Scribe.Staged(stage)
	if stage == play.Playing && s.app.trek != nil && !s.Match.IsReplay() {
		s.app.openBoard()
	}
}
