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
	for seat := range v.lastStirred {
		v.lastStirred[seat] = v.rules.Now()
	}
}

func (v watcher) Decided(event game.Event) {
	switch event.Kind {
	case game.Marked:
		v.lastStirred[event.Seat] = event.At
	case game.Missed:
		v.lastMiss[event.Seat], v.lastStirred[event.Seat] = event.Cell, event.At
	case game.Relaid:
		v.relaidAt = event.At
	default:
	}
}

func (watcher) Staged(play.Stage) {}

func (v watcher) Moved(at game.Millis, seat game.Seat, _ game.Cell) { v.lastStirred[seat] = at }
