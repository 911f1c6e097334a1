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
	v.relaidAt, v.stakesRoseAt, v.deeds = -relaidNoteTime, -newRibbonTime, newDeeds(v.rules)
	v.blur = blur{}
	for seat := range v.lastStirred {
		v.lastStirred[seat] = v.rules.Now()
	}
}

func (v watcher) Decided(event game.Event) {
	v.look.note(event)
	switch event.Kind {
	case game.Marked:
		v.lastStirred[event.Seat] = event.At
		v.deeds.noteMark(event, v.rules.Config().Powers)
	case game.PowerUsed:
		v.deeds.notePower(event)
	case game.PowersLaid:
		v.noteNewPowers(event)
	case game.DoublingBegan, game.SuddenDeathBegan, game.GoalPassed:
		v.stakesRoseAt = event.At
	case game.Missed:
		v.lastMiss[event.Seat], v.lastStirred[event.Seat] = event.Cell, event.At
	case game.Called:
		v.blur.noteCall(event.At)
	case game.Relaid:
		v.relaidAt = event.At
	default:
	}
	if v.deeds.count > 0 {
		v.powerHints.hold(event.At, v.deeds.latest[v.deeds.count-1].headline.from+deedTime)
	}
}

func (v watcher) noteNewPowers(laid game.Event) {
	for cell := range v.arena.grid.Cells() {
		if v.ExplainsPowers && laid.Cells.Has(cell) {
			v.powerHints.add(v.rules.Power(cell), laid.At)
		}
	}
}

func (watcher) Staged(play.Stage) {}

func (v watcher) Moved(at game.Millis, seat game.Seat, _ game.Cell) { v.lastStirred[seat] = at }
