package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
)

// watcher lays out each new board, and notes the little that is drawn and that the rules forget.
type watcher struct{ *View }

func (v watcher) Dealt() {
	v.layOut()
	v.Stage(v.Effects.Stage())
	v.relaidAt = -relaidNoteTime
}

func (v watcher) Decided(event game.Event) {
	switch event.Kind {
	case game.Missed:
		v.lastMiss[event.Seat] = event.Cell
	case game.Relaid:
		v.relaidAt = event.At
	default:
	}
}

func (watcher) Staged(play.Stage) {}

func (watcher) Moved(game.Millis, game.Seat, game.Cell) {}
