package playtest

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
)

// Seeded is the option to deal from a seed.
func Seeded(seed game.Seed) Option { return func(c *app.Config) { c.Seed = seed } }

// RightPowers lists the right cells that have one of those powers.
func (l Log) RightPowers(powers ...string) []int {
	board := l.Board()
	return slices.DeleteFunc(l.Right(), func(cell int) bool { return !slices.Contains(powers, board[cell].Power) })
}

// UntilRight has the mouse clear calls until one fits a tile with that power. It returns that cell, once all is calm.
func (r *Rig) UntilRight(power string) (cell int) {
	for {
		if len(r.Log.RightPowers(power)) > 0 {
			r.Wait(2300 * ms)
		}
		if cells := r.Log.RightPowers(power); len(cells) > 0 {
			return cells[0]
		}
		r.Score(1, 20*ms)
	}
}

// uses has the mouse take a power, and lets that much of its moment pass.
func uses(power string, settle time.Duration) func(*Rig) {
	return func(r *Rig) {
		r.ClickCell(r.UntilRight(power))
		r.Wait(settle)
	}
}

var powerScenes = []Scene{
	{"powers-hint", "match", with(SkipMenus, asRush, Powers), wait(Countdown + time.Second)},
	{"powers-dark", "match", with(SkipMenus, asRush, Powers, inTheDark), wait(Countdown + time.Second)},
	{"powers-bomb", "match", with(SkipMenus, asRush, Powers), after(wait(Countdown), uses("bomb", 900*ms))},
	{"powers-ice", "match", with(SkipMenus, asRush, Powers, fourPeople, longNames, Sides(game.Pairs)), after(wait(Countdown), uses("ice", 1200*ms))},
	{"powers-magnet", "match", with(SkipMenus, asRush, Powers, crowded), after(wait(Countdown), uses("magnet", 1300*ms))},
}
