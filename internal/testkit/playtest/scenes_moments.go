package playtest

import (
	"time"

	"numberhunt/game"
)

var asRush = Mode(game.RushMode)

// Streak has the first seat click right cells, a little apart, until its streak is that long.
func (r *Rig) Streak(length int) {
	for r.Log.Last("mark").Streak < length {
		r.Score(1, 150*ms)
	}
}

func streak(length int, settle time.Duration) func(*Rig) {
	return after(wait(Countdown), func(r *Rig) { r.Take(2); r.Wait(ms); r.Streak(length) }, wait(settle))
}

func until(kind string, settle time.Duration) func(*Rig) {
	return after(func(r *Rig) { r.Until(kind) }, wait(settle))
}

// momentScenes are Rush at each tier, and the big moments.
var momentScenes = []Scene{
	{"rush-warm", "match", with(SkipMenus, asRush), streak(10, 700*ms)},
	{"rush-hot", "match", with(SkipMenus, asRush), streak(20, 700*ms)},
	{"rush-blazing", "match", with(SkipMenus, asRush, crowded), streak(30, 700*ms)},
	{"rush-on-fire", "match", with(SkipMenus, asRush, twoRounds), streak(50, 1000*ms)},
	{"rush-smoke", "match", with(SkipMenus, asRush), after(streak(50, 0), until("streak_lost", 400*ms))},
	{"rush-alone", "match", with(SkipMenus, asRush, solo), after(wait(Countdown), func(r *Rig) { r.Streak(50) }, wait(time.Second))},
	{"rush-double", "match", with(SkipMenus, asRush), after(streak(5, 0), until("double_points", 2*time.Second))},
	{"rush-tied", "match", with(SkipMenus, asRush), until("sudden_death", 2*time.Second)},
	{"match-point", "match", with(SkipMenus, asSprint, table(3), twoRounds, crowded), after(claims(9), wait(5*time.Second))},
	{"victory-lap", "match", with(SkipMenus), claims(84)},
	{"match-won", "match", with(SkipMenus, crowded), after(claims(99), wait(2600*ms))},
	{"rush-results", "results", with(SkipMenus, asRush), after(streak(34, 0), results, wait(time.Second))},
}
