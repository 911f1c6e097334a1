package effects

import (
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

// tuning is every number behind the feel. Lengths are canvas pixels.
type tuning struct {
	press, arrive    squash
	squashDepth      float32
	textDepth        float32       // as a share of a press; words must stay readable
	rippleDepth      float32       // likewise
	rippleDelay      time.Duration // for each pixel from the last press
	widestFullSquash float32

	small, medium, large, jolt shake
	swings                     []float32 // the path of every shake, at even intervals
	boardShakeTier             game.Tier
	fullShakes                 float32 // how many in about a second keep their whole size
	matchShakeShare            float32 // of each size that a match uses; the Lab's own station uses it all

	burst, burstPerTier, confetti burst
	stress                        burst   // the Lab's; its pieces are a share of those asked for
	fountainReach, fountainSweep  float32 // how near is one place, and what it may throw in about a second
	fullExtras                    float32 // how many bursts in about a second keep all that a feel added
	fullBursts                    float32 // likewise, all their pieces

	tierHitstop, winHitstop time.Duration

	glow                  float32 // how bright a cell is when just claimed
	flash, flashPerTier   float32
	windowFlash           float32
	glowFade, flashFade   time.Duration
	windowFlashGap        time.Duration
	tints                 [game.TopTier + 1]draw.Color // alpha is the strength
	tintDrain             time.Duration
	gaugeSteps            float32 // 0 lets a timer glide
	pan                   float32
	shortestMournedStreak game.Streak

	match matchTuning
}

var full = tuning{
	press: squash{length: 340 * ms, easing: bezier{0.34, 1.56, 0.64, 1}, keys: []keyframe{
		{at: 0, x: 1, y: 1}, {at: 0.22, x: 1.28, y: 0.72}, {at: 0.46, x: 0.88, y: 1.16}, {at: 0.70, x: 1.05, y: 0.96}, {at: 1, x: 1, y: 1},
	}},
	arrive: squash{length: 420 * ms, easing: bezier{0.22, 1, 0.36, 1}, keys: []keyframe{
		{at: 0, x: 0.88, y: 0.88, fade: 1}, {at: 0.50, x: 1.05, y: 0.92}, {at: 0.72, x: 0.99, y: 1.02}, {at: 1, x: 1, y: 1},
	}},
	squashDepth:      1,
	textDepth:        0.4,
	rippleDepth:      0.45,
	rippleDelay:      900 * time.Microsecond,
	widestFullSquash: 160,

	small:           shake{length: 300 * ms, offset: 2},
	medium:          shake{length: 400 * ms, offset: 5, degrees: 0.3},
	large:           shake{length: 550 * ms, offset: 8, degrees: 0.5},
	jolt:            shake{length: 220 * ms, offset: 5},
	swings:          []float32{0, -1, 0.6, -0.3, 0.12, 0},
	boardShakeTier:  3,
	fullShakes:      1.4,
	matchShakeShare: 1,

	burst:         burst{pieces: 8, spread: 80, size: 10, rise: 30, shortestLife: 550 * ms, longestLife: 950 * ms},
	burstPerTier:  burst{pieces: 5, spread: 35},
	confetti:      burst{pieces: 52, spread: 380, size: 16, rise: 150, fall: 560, shortestLife: 1700 * ms, longestLife: 2900 * ms},
	stress:        burst{pieces: 1, spread: 250, size: 3.2, rise: 10, fall: 30, shortestLife: 1200 * ms, longestLife: 2200 * ms},
	fountainReach: 20, fountainSweep: 200_000, fullExtras: 2.2,
	fullBursts: 11,

	tierHitstop: 50 * ms,
	winHitstop:  90 * ms,

	glow: 1, glowFade: 420 * ms,
	flash: 0.07, flashPerTier: 0.025, flashFade: 400 * ms,
	windowFlash: 0.1, windowFlashGap: time.Second,

	tints: [...]draw.Color{
		{},
		{R: 255, G: 190, B: 70, A: 14},
		{R: 255, G: 150, B: 30, A: 26},
		{R: 255, G: 84, B: 10, A: 40},
		{R: 170, G: 0, B: 8, A: 104},
	},
	tintDrain: 600 * ms,

	pan:                   0.35,
	shortestMournedStreak: 10,

	match: fullMatch,
}

// Strengths are the player's settings, each from 0 to 1.
type Strengths struct {
	Reduced                                  bool
	Shake, Flash, Particles, Squash, Hitstop float32
}

// effective folds a feel and the settings into the table. No effect looks at
// either, so none can forget to.
func effective(feel Feel, s Strengths) tuning {
	t, s := feel.tuning(), feel.limit(s)
	reduced := s.Reduced
	if reduced {
		s = Strengths{}
		t.tintDrain, t.gaugeSteps = 0, 4
	}
	t.squashDepth *= s.Squash
	for _, size := range []*shake{&t.small, &t.medium, &t.large, &t.jolt} {
		size.offset *= s.Shake
		size.degrees *= s.Shake
	}
	for _, b := range []*burst{&t.burst, &t.burstPerTier, &t.confetti, &t.stress} {
		b.pieces *= s.Particles
	}
	for _, alpha := range []*float32{&t.glow, &t.flash, &t.flashPerTier, &t.windowFlash} {
		*alpha *= s.Flash
	}
	t.tierHitstop = scaled(t.tierHitstop, s.Hitstop)
	t.winHitstop = scaled(t.winHitstop, s.Hitstop)
	t.match = t.match.scaled(s, reduced)
	return t
}

func scaled(d time.Duration, by float32) time.Duration {
	return time.Duration(float64(d) * float64(by))
}
