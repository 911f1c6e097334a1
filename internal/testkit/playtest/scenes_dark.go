package playtest

import (
	"time"

	"numberhunt/game"
)

var inTheDark = twisted(game.LightsOut)

// peek is a finger's tap: it comes down on a cell with no move before it.
func peek(cell int) func(*Rig) { return func(r *Rig) { r.ClickCell(cell) } }

var darkScenes = []Scene{
	{"dark-countdown", "match", with(SkipMenus, asRush, inTheDark), wait(1200 * ms)},
	{"dark-peek", "match", with(SkipMenus, inTheDark), after(wait(Countdown), peek(79), wait(90*ms))},
	{"dark-race", "match", with(SkipMenus, inTheDark, Seats("bot:hard", "bot:normal")), wait(22 * time.Second)},
	{"dark-four", "match", with(SkipMenus, asRush, inTheDark, fourBots), wait(14 * time.Second)},
	{"dark-sprint", "match", with(SkipMenus, asSprint, inTheDark, Hints, Seats("arrows", "key1")), wait(Countdown + 3200*ms)},
}
