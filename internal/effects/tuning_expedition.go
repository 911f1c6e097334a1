package effects

import (
	"math"
	"time"

	"numberhunt/render/juice"
)

// expeditionTuning is the part of the tuning that belongs to a board of an Expedition. Its ramps go by a tap's Haul.
type expeditionTuning struct {
	coins                   juice.Burst
	coinPieces, coinSpread  juice.Ramp
	wave                    juice.Wave
	reach                   juice.Ramp
	largeHaul               Haul          // from which a tap has hitstop, a shake and fireworks
	haulRest                time.Duration // between two of those
	fireworks               juice.Burst
	countTime, countPerHaul time.Duration // for the score to catch up
	countStep               time.Duration // digits that changed on every frame would flash
	perkGap, perkRest       time.Duration // between two perks of one tap, and between two showings of one perk
	moteRadius              float32
}

var fullExpedition = expeditionTuning{
	coins:      juice.Burst{Size: 15, Rise: 70, Fall: 240, ShortestLife: 600 * ms, LongestLife: 1000 * ms},
	coinPieces: juice.Ramp{PerTier: 8}, coinSpread: juice.Ramp{Base: 110, PerTier: 65},
	wave: juice.Wave{Speed: 1700, Fade: 260 * ms}, reach: juice.Ramp{PerTier: 280},
	largeHaul: 3, haulRest: 650 * ms,
	fireworks: juice.Burst{Pieces: 22, Spread: 170, Size: 14, Rise: 110, Fall: 300, ShortestLife: 900 * ms, LongestLife: 1500 * ms},
	countTime: 200 * ms, countPerHaul: 170 * ms, countStep: 60 * ms,
	perkGap: 70 * ms, perkRest: 600 * ms, moteRadius: 13,
}

// within folds the settings into the table.
func (t expeditionTuning) within(s Strengths) expeditionTuning {
	t.coinPieces = t.coinPieces.Scaled(s.Particles)
	t.fireworks.Pieces *= s.Particles
	t.moteRadius *= float32(math.Sqrt(float64(s.Particles))) // so that its area is in proportion
	if s.Squash == 0 {
		t.countTime, t.countPerHaul = 0, 0
	}
	return t
}
