package pixeltest

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

// A step is some play.
type step = func(*playtest.Rig)

func inTurn(steps ...step) step {
	return func(r *playtest.Rig) {
		for _, step := range steps {
			step(r)
		}
	}
}

func waiting(d time.Duration) step { return func(r *playtest.Rig) { r.Wait(d) } }

// tapWhile has the seats take turns to tap a right cell, one after each gap, while there is one.
func tapWhile(r *playtest.Rig, gap time.Duration, seats []int, goOn func() bool) {
	for turn := 0; goOn(); turn++ {
		r.Wait(gap)
		if len(r.Log.Right()) == 0 {
			return
		}
		r.Take(seats[turn%len(seats)])
	}
}

func tappingFor(length, gap time.Duration, seats ...int) step {
	return func(r *playtest.Rig) {
		end := r.Now + length
		tapWhile(r, gap, seats, func() bool { return r.Now < end })
	}
}

// tappingTo stops when a mark has reached that streak.
func tappingTo(streak int, gap time.Duration, seats ...int) step {
	return func(r *playtest.Rig) {
		tapWhile(r, gap, seats, func() bool { return r.Log.Last("mark").Streak < streak })
	}
}

// tappingOut ends the round.
func tappingOut(gap time.Duration, seats ...int) step { return tappingFor(time.Hour, gap, seats...) }

// rushingUntil keeps both streaks alive until a Rush has that long left.
func rushingUntil(left time.Duration) step {
	return func(r *playtest.Rig) {
		until := game.RushMode.TimeLimit() - game.Millis(left/ms)
		tapWhile(r, 400*ms, []int{1, 2}, func() bool { return game.Millis(r.Log.Last("mark").At) < until })
	}
}

type options = []playtest.Option

var (
	inRush, inRace = playtest.Mode(game.RushMode), playtest.Mode(game.RaceMode)
	inDuel         = playtest.Mode(game.DuelMode)
	byOneself      = playtest.Seats("mouse", "none")
)

func inSprint(side int) playtest.Option {
	return func(c *app.Config) { c.Settings.Mode, c.Settings.Side = game.SprintMode, side }
}

func firstToTwo(c *app.Config) { c.Settings.Rounds = 2 }
