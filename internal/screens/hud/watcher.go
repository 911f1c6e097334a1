package hud

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/play"
)

// watcher passes what happens in the match on to the effects.
type watcher struct{ *View }

func (v watcher) Dealt() {
	v.layOut()
	v.Stage(v.Effects.Stage())
	v.relaidAt = -relaidNoteTime
	v.crown = crown{game.Nobody, v.Match.History.Latest().Leader()}
	if !v.Match.HasRivals() {
		v.crown.to = game.Nobody
	}
	v.Effects.Deal()
	if _, contenders := v.atMatchPoint(); contenders > 0 {
		v.raiseStakes(audio.MatchPoint)
	}
}

func (v watcher) Staged(stage play.Stage) {
	switch stage {
	case play.Counting, play.Choosing:
		v.Effects.Heat.Rekindle()
		v.Effects.Banner.Beat()
	case play.Playing:
		v.Effects.Banner.Go()
	case play.Revealing:
		v.Effects.Board.Reveal(v.rules.Turn().Target)
	case play.Celebrating, play.Finished:
	}
}

func (v watcher) Decided(event game.Event) {
	if event.Kind == game.RoundEnded && v.rules.Phase() == game.MatchOver {
		v.Effects.WinMatch(event.Seat, v.lastPoint)
	} else {
		v.Effects.React(event)
	}
	v.look.decided(event)
	switch event.Kind {
	case game.Marked:
		v.followLead()
		if event.Chain.Place == 0 {
			v.lastPoint = v.look.pointRect(event.Seat, event.Cell).Center()
		}
	case game.VictoryLapBegan:
		v.raiseStakes(audio.VictoryLap)
	case game.Missed:
		v.seats[event.Seat].lastMiss = event.Cell
	case game.Relaid:
		v.relaidAt = event.At
	default:
	}
}

func (watcher) Moved(game.Millis, game.Seat, game.Cell) {}

func (v watcher) Ignored(command game.Command) {
	if !v.seats[command.Seat].held && !v.Match.Players[command.Seat].IsBot && v.isLive() {
		v.Shrug(command.Seat)
	}
}
