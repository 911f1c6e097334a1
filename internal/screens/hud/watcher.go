package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
)

// watcher passes what happens in the match on to the effects.
type watcher struct{ *View }

func (v watcher) Dealt() {
	v.layOut()
	v.relaidAt = -relaidNoteTime
	v.Effects.Deal()
}

func (v watcher) Staged(stage play.Stage) {
	switch stage {
	case play.Counting, play.Choosing:
		v.Effects.Banner.Beat()
	case play.Playing:
		v.Effects.Banner.Go()
	case play.Revealing:
		v.Effects.Board.Reveal(v.rules.Turn().Target)
	case play.Celebrating, play.Finished:
	}
}

func (v watcher) Decided(event game.Event) {
	v.Effects.React(event)
	v.look.decided(event)
	switch event.Kind {
	case game.Marked:
		if event.Streak == event.Streak.Tier().Threshold() {
			v.seats[event.Seat].tierUpAt = event.At
		}
	case game.Missed:
		v.seats[event.Seat].lastMiss = event.Cell
	case game.Relaid:
		v.relaidAt = event.At
	default:
	}
}

func (watcher) Moved(game.Millis, game.Seat, game.Cell) {}

func (v watcher) Ignored(command game.Command) {
	if !v.seats[command.Seat].held && !v.Match.Seats[command.Seat].IsBot && v.isLive() {
		v.Shrug(command.Seat)
	}
}
