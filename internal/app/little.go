package app

import (
	"numberhunt/game"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
)

// newLittle sets up a game of Little hunters, at the level of a config.
func (a *App) newLittle(level game.Config, plan seating.Plan) screens.Screen {
	config := a.prefs.Match(plan)
	config.Mode, config.Calls, config.Numbers, config.Seed = game.LittleMode, level.Calls, level.Numbers, a.nextSeed
	a.nextSeed++
	a.party = nil
	return a.newLive(plan.Players, config.Settled(), "")
}
