package effects

import (
	"math"
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// throttles keep quick play under the flash limit.
type throttles struct {
	fullShakes                   float32 // how many in about a second keep their whole size
	matchShakeShare              float32 // of each size that a match uses; the Lab's own station uses it all
	boardShakeGap                time.Duration
	windowFlashGap               time.Duration
	fountainReach, fountainSweep float32 // how near is one place, and what it may throw in about a second
	fullExtras                   float32 // how many bursts in about a second keep all that a feel added
	fullBursts                   float32 // likewise, all their pieces
}

var fullThrottles = throttles{
	fullShakes: 1.4, matchShakeShare: 1, boardShakeGap: 1100 * ms, windowFlashGap: time.Second,
	fountainReach: 20, fountainSweep: 200_000, fullExtras: 2.2, fullBursts: 11,
}

func sweep(b juice.Burst) float32 { return b.Pieces * b.Size * b.Spread }

// burstFrom is a good press's burst, which may sweep no more of the screen than the game's own largest does.
func (k *kit) burstFrom(origin draw.Vec, c draw.Clock, tier game.Tier) throw {
	b, own := k.tuning.burstAt(tier), full.burstAt(tier)
	return throw{
		Burst: b, origin: origin, clock: c,
		mostSweep: sweep(full.burstAt(game.TopTier)), extra: 1 - min(sweep(own)/sweep(b), own.Pieces/b.Pieces, 1),
	}
}

// A fountain is the last place that threw a burst, and how much it has thrown.
type fountain struct {
	origin        draw.Vec
	last          time.Duration
	sweep, bursts float32 // each burst counts for less as it ages
}

// thinned takes pieces from a burst that follows others quickly, or from the same place.
func (k *kit) thinned(t throw) throw {
	f := &k.fountain
	kept := float32(math.Exp((f.last - k.now).Seconds()))
	f.bursts = 1 + f.bursts*kept
	share := min(1, k.tuning.fullExtras/f.bursts)
	t.Pieces *= 1 - t.extra*(1-share*share*share)
	if t.mostSweep > 0 {
		t.Size *= min(1, t.mostSweep/sweep(t.Burst))
	}
	t.Pieces *= min(1, max(0.5, k.tuning.fullBursts/f.bursts))

	if t.origin.Sub(f.origin).Len() > k.tuning.fountainReach {
		f.sweep = 0
	}
	f.origin, f.last, f.sweep = t.origin, k.now, sweep(t.Burst)+f.sweep*kept
	if allowed := max(k.tuning.fountainSweep, sweep(t.Burst)); f.sweep > allowed {
		t.Pieces *= allowed / f.sweep
	}
	return t
}

// shakeBoard restarts the medium shake, more gently the faster hits come.
func (c *camera) shakeBoard(now juice.Trigger) {
	c.recentShakes = 1 + c.recentShakes*float32(math.Exp(-c.lastBoardShake.Age().Seconds()))
	c.board, c.lastBoardShake = now, c.fire(matchClock)
}

func (c *camera) shakeShare() float32 { return min(1, c.tuning.fullShakes/c.recentShakes) }
