package playtest

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
)

// Seeded is the option to deal from a seed.
func Seeded(seed game.Seed) Option { return func(c *app.Config) { c.Seed = seed } }

// UntilRight lets calls pass until one fits a tile with that power, and returns its cell.
func (r *Rig) UntilRight(power string) (cell int) {
	for {
		right, board := r.Log.Right(), r.Log.Board()
		if at := slices.IndexFunc(right, func(cell int) bool { return board[cell].Power == power }); at >= 0 {
			return right[at]
		}
		r.Until("call")
	}
}

// uses has the mouse take a power, and lets that much of its moment pass.
func uses(power string, settle time.Duration) func(*Rig) {
	return func(r *Rig) {
		r.ClickCell(r.UntilRight(power))
		r.Wait(settle)
	}
}

var powerScenes = []Scene{}
