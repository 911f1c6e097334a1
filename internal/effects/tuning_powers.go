package effects

import (
	"math"
	"time"

	"numberhunt/render/juice"
)

// powerTuning is the part of the tuning that belongs to the powers.
type powerTuning struct {
	arrive, sign juice.Squash
	arrivalTime  time.Duration
	calm         time.Duration // between two jolts of the same face, badge or window
	nod          juice.Shake   // of a badge, in radians

	fuse                  time.Duration // of a bomb that another sets off
	blastReach            float32       // in tile widths
	blastTime, pointsTime time.Duration
	throw                 float32 // how far the blasted tiles are flung, in tiles
	throwTime             time.Duration
	shockwave             juice.Wave

	rubble, shards, chips   juice.Burst
	flakeRadius, coinRadius float32
	trailTime, frostTime    time.Duration
	cornerTime              time.Duration // how long a chain shows where it crossed a corner
}

var fullPowers = powerTuning{
	arrive: juice.Squash{Length: 520 * ms, Easing: juice.Press.Easing, Keys: []juice.Key{
		{At: 0, Width: 0.3, Height: 0.3},
		{At: 0.35, Width: 1.2, Height: 1.2},
		{At: 0.65, Width: 0.92, Height: 0.92},
		{At: 1, Width: 1, Height: 1},
	}},
	sign: juice.Squash{Length: 360 * ms, Easing: juice.Press.Easing, Keys: []juice.Key{
		{At: 0, Width: 1.14, Height: 1.25},
		{At: 0.35, Width: 1.05, Height: 0.86},
		{At: 0.7, Width: 0.98, Height: 1.05},
		{At: 1, Width: 1, Height: 1},
	}},
	arrivalTime: 520 * ms, calm: 1300 * ms, nod: juice.Shake{Length: 600 * ms, Slide: 0.45},

	fuse: 190 * ms, blastReach: 2.35, blastTime: 440 * ms, pointsTime: 1300 * ms,
	throw: 1.3, throwTime: 620 * ms,
	shockwave: juice.Wave{Speed: 1200, Reach: 620, Fade: 500 * ms},

	rubble:      juice.Burst{Pieces: 34, Spread: 310, Size: 17, Rise: 40, Fall: 120, ShortestLife: 600 * ms, LongestLife: 1100 * ms},
	shards:      juice.Burst{Pieces: 18, Spread: 120, Size: 14, Fall: 90, ShortestLife: 450 * ms, LongestLife: 800 * ms},
	chips:       juice.Burst{Pieces: 8, Spread: 70, Size: 9, Fall: 30, ShortestLife: 350 * ms, LongestLife: 550 * ms},
	flakeRadius: 46, coinRadius: 21, trailTime: 800 * ms, frostTime: 240 * ms, cornerTime: 900 * ms,
}

// within folds the settings into the table.
func (t powerTuning) within(s Strengths) powerTuning {
	t.rubble.Pieces *= s.Particles
	t.shards.Pieces *= s.Particles
	t.chips.Pieces *= s.Particles
	size := float32(math.Sqrt(float64(s.Particles))) // so that areas are in proportion
	t.flakeRadius, t.coinRadius, t.blastReach = t.flakeRadius*size, t.coinRadius*size, t.blastReach*size*s.Flash
	t.throw, t.nod = t.throw*s.Particles, t.nod.Scaled(s.Squash)
	if s.Particles == 0 {
		t.arrivalTime, t.frostTime = 0, 0
	}
	return t
}
