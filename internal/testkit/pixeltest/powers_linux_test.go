package pixeltest

import (
	"testing"
	"time"

	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

func smallBoard(c *app.Config) { c.Settings.Numbers = 20 }

// greedily has two seats take turns to tap, and go for any power that is right.
func greedily(gap time.Duration, goOn func(*playtest.Rig) bool) step {
	return func(r *playtest.Rig) {
		for goOn(r) {
			r.Wait(gap)
			switch powers := r.Log.RightPowers("bomb", "ice", "magnet"); {
			case len(r.Log.Right()) == 0:
				return
			case len(powers) > 0:
				r.ClickCell(powers[0])
			default:
				r.Take(len(r.Log.Of("mark"))%2 + 1)
			}
		}
	}
}

func greedilyUntil(gap, end time.Duration) step {
	return greedily(gap, func(r *playtest.Rig) bool { return r.Now < end })
}

// chainReaction plays a match once unseen, to find when one bomb first sets off another. The moment is the seconds around that.
func chainReaction(t *testing.T, name string, gap time.Duration, given options) moment {
	r := playtest.Match(append(options{asFlagsSay}, given...)...)
	r.Unwatched = true
	var reacted bool
	greedily(gap, func(r *playtest.Rig) bool {
		var lastBomb playtest.Line
		for _, use := range r.Log.Of("power") {
			if use.Name == "bomb" {
				reacted, lastBomb = reacted || use.At == lastBomb.At && r.Now > playtest.Countdown+second, use
			}
		}
		return !reacted
	})(r)
	if !reacted {
		t.Errorf("%s: no bomb set off another", name)
	}
	return moment{name, given, greedilyUntil(gap, r.Now-700*ms), greedilyUntil(gap, r.Now+1100*ms), "power"}
}

func TestBombsThatSetEachOtherOffStayUnderTheFlashLimit(t *testing.T) {
	large, small := options{inRush, playtest.Powers}, options{inRush, playtest.Powers, smallBoard}
	chainReaction(t, "at ten taps a second", 100*ms, large).meter(t, humanRate)
	chainReaction(t, "on the smallest board", 100*ms, small).meter(t, humanRate)
	chainReaction(t, "at thirty on the smallest board", 32*ms, small).meter(t, anyRate)
	chainReaction(t, "at a hundred", 9*ms, large).meter(t, anyRate)
}
