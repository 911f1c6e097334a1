package effects

import (
	"math"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

const ms = time.Millisecond

// tuning is the sizes, times and strengths of a match's effects. Lengths are canvas pixels. To add an effect,
// give it a line here, its figures in full, and a strength in effective.
type tuning struct {
	// Squash.
	press, arrive juice.Squash
	centred       bool    // a press is anchored at its middle, and not at its base
	squashDepth   float32 // of every squash
	textDepth     float32 // as a share of a press, because words must stay readable
	wideDepth     float32 // as a share of a press, for something much wider than a tile
	ripple        juice.Wave
	rippleDepth   float32

	// Shake.
	shakes         [shakeSizes]juice.Shake
	jolt           juice.Shake // of a missed tile
	wobble         juice.Shake // of a tile that tells a child its number
	boardShakeTier game.Tier

	// Debris. A sheet's squares are a third of a tile wide, so their bursts are a share of a tile's.
	burst, confetti          juice.Burst
	pieces, spread           juice.Ramp // of a burst
	squareSpread, squareSize float32

	// On the board, at each good tap.
	wave, tierWave, findWave juice.Wave
	reach                    juice.Ramp // of a tap's wave
	wash, sunkWash           float32    // how far a wave colours an open tile, and a claimed one
	washRange                float32    // a wash is at most this much darker than its tile, in luminance
	ringRadius               float32
	ringGrowth, nudge        juice.Ramp
	ringTime, nudgeTime      time.Duration
	tokenRadius, tokenArc    float32
	tokenFlight              time.Duration
	tileHeat                 [game.TopTier + 1]float32 // the glow of a player's claimed tiles
	cursorFire               [game.TopTier + 1]float32
	find                     juice.Burst

	// Chains, and the tiles that come back.
	chainGap, longestChain time.Duration // a very long chain pops faster, to end in time
	chainsInTurn           bool          // or else all its tiles change at once
	linkShare              float32       // of a tap's burst and wave, for each further tile
	spark                  float32       // its width
	sparkTime              time.Duration
	shortestBonus          int // the chain that shows its points
	shortestHeldChain      int // and the one that gets hitstop
	bonus, comeback        juice.Squash
	bonusTime              time.Duration
	tileLight              float32 // the owner's colour on a tile that waits in a chain, or has just come back
	comebackFade           time.Duration
	paleTime               time.Duration // how long a claimed tile stays light, if the flash budget is spent

	// Heat, which lasts as long as a streak.
	blazes               [game.TopTier + 1]Blaze
	heatChange           time.Duration
	flare                float32 // how much higher the flames leap as a tier arrives
	flareTime, smokeTime time.Duration
	smoke                juice.Ramp // the share of the panel, by the tier that was lost
	stamp                juice.Squash
	liveliness           float32 // of the faces

	// The big moments.
	crownHop, unfurl time.Duration
	furled           float32 // how open the ribbon is at first
	unfurlEasing     juice.Bezier
	ribbonSwell      juice.Squash
	ribbonSparks     juice.Burst

	powers     powerTuning
	expedition expeditionTuning

	// A match won.
	slowSpeed, lean, leanAround   float32
	slowTime, leanBack, fallDelay time.Duration
	fallWave                      juice.Wave
	gravity, toss, tumble         float32 // pixels a second squared; seconds of rise; radians a second
	winnerArrives                 juice.Squash
	finaleConfetti                juice.Burst

	// Hitstop.
	tierHitstop, winHitstop time.Duration

	// Light.
	glow, halo          float32 // how bright a tile is when just claimed, and the light around it
	panelFlash          juice.Ramp
	windowFlash         float32
	glowFade, flashFade time.Duration
	tints               [game.TopTier + 1]draw.Color // alpha is the strength
	tintDrain           time.Duration
	gaugeSteps          float32       // 0 lets a timer glide
	playheadStep        time.Duration // 0 lets a replay's bar glide

	// Sound.
	pans                [game.MaxSeats]float32 // each on the side of its panel
	timbres             [game.MaxSeats]audio.Timbre
	shortestAudibleLoss game.Streak
	tickingSeconds      int     // the last of a timed round
	tenseFrom           float32 // the share of a round that is gone when it starts to tighten

	prices prices
}

// prices are what effects pay to the flash budget, in flashes of the average pixel under
// them. Flashes that fall at random seldom pile up on one pixel, so those effects pay
// less than they sweep. The pixel tests measure what these prices let through.
type prices struct {
	debris      float32 // for each pixel that a piece crosses
	shake       float32 // for each pixel of slide
	boardShake  float32 // of any size; at over a quarter of the allowance, a second one must wait
	squash      float32 // for each share of depth
	ring, token float32 // for each pixel that they cross
	nudge       float32 // for each pixel of push
	spark       float32 // for each pixel of width
	tile        float32 // going dark, and coming back
	bonus       float32
	earning     float32 // the perk and the points on a claimed tile of an Expedition
	words       float32 // a bump of the score or the call
	comeback    float32 // of a whole board
	ripple      float32
	blast       float32 // over the tiles around a bomb
	flight      float32 // of ice or coins, for each pixel that they cross
	finale      float32 // the lean and the fall
	// The share of its price that must be left for an effect that is whole or absent.
	landmark, vital float32
}

// full is the game's own feel, with every strength at 100%.
var full = tuning{
	press: juice.Press,
	arrive: juice.Squash{Length: 420 * ms, Easing: juice.Bezier{X1: 0.22, Y1: 1, X2: 0.36, Y2: 1}, Keys: []juice.Key{
		{At: 0, Width: 0.88, Height: 0.88, Fade: 1},
		{At: 0.50, Width: 1.05, Height: 0.92},
		{At: 0.72, Width: 0.99, Height: 1.02},
		{At: 1, Width: 1, Height: 1},
	}},
	squashDepth: 1, textDepth: 0.4, wideDepth: 1,
	ripple: juice.Wave{Speed: 1000 / 0.9}, rippleDepth: 0.45,

	shakes:         [...]juice.Shake{juice.SmallShake, juice.MediumShake, juice.LargeShake},
	jolt:           juice.Shake{Length: 220 * ms, Slide: 5},
	wobble:         juice.Shake{Length: 700 * ms, Degrees: 7},
	boardShakeTier: 3,

	burst:        juice.Debris,
	pieces:       juice.Ramp{Base: juice.Debris.Pieces, PerTier: 5},
	spread:       juice.Ramp{Base: juice.Debris.Spread, PerTier: 35},
	squareSpread: 0.6, squareSize: 0.8,
	confetti: juice.Burst{Pieces: 52, Spread: 380, Size: 16, Rise: 150, Fall: 560, ShortestLife: 1700 * ms, LongestLife: 2900 * ms},

	wave: juice.Ripple, reach: juice.Ramp{Base: juice.Ripple.Reach, PerTier: 60},
	tierWave: juice.Wave{Speed: 1100, Reach: 1000, Fade: 600 * ms},
	findWave: juice.Wave{Speed: 2000, Reach: 420, Fade: 240 * ms},
	wash:     1, sunkWash: 0.27, washRange: 0.075,
	ringRadius: 34, ringGrowth: juice.Ramp{Base: 18, PerTier: 5}, ringTime: 250 * ms,
	nudge: juice.Ramp{Base: 2, PerTier: 0.5}, nudgeTime: 220 * ms,
	tokenRadius: 15, tokenArc: 80, tokenFlight: 500 * ms,
	tileHeat:   [...]float32{0, 0, 0.6, 0.8, 1},
	cursorFire: [...]float32{0, 0, 0, 0.7, 1},
	find:       juice.Burst{Pieces: 44, Spread: 300, Size: 22, ShortestLife: 340 * ms, LongestLife: 450 * ms},

	chainGap: 60 * ms, longestChain: 900 * ms, chainsInTurn: true, linkShare: 0.6,
	spark: 16, sparkTime: 320 * ms,
	shortestBonus: 3, shortestHeldChain: 5, bonusTime: 900 * ms,
	bonus: juice.Squash{Length: 900 * ms, Easing: juice.Press.Easing, Keys: []juice.Key{
		{At: 0, Width: 0.6, Height: 0.6},
		{At: 0.2, Width: 1.12, Height: 1.12},
		{At: 0.5, Width: 1, Height: 1},
		{At: 1, Width: 1, Height: 1},
	}},
	comeback: juice.Squash{Length: 320 * ms, Easing: juice.Press.Easing, Keys: []juice.Key{
		{At: 0, Width: 1, Height: 0.86},
		{At: 0.4, Width: 0.95, Height: 1.09},
		{At: 1, Width: 1, Height: 1},
	}},
	tileLight: 0.7, comebackFade: 500 * ms, paleTime: 500 * ms,

	blazes: [...]Blaze{
		{},
		{Tint: 0.15, Rim: 0.3, Glow: 0.6, Embers: 0.5, Grin: 0.35},
		{Tint: 0.25, Rim: 0.55, Glow: 0.8, Embers: 0.7, Flames: 0.3, Grin: 0.65},
		{Tint: 0.4, Rim: 0.8, Frame: 1, Glow: 1, Embers: 0.9, Flames: 0.58, Grin: 1},
		{Tint: 0.6, Rim: 1, Frame: 1, Sky: 1, Glow: 1, Embers: 1, Flames: 1, Rays: 1, Grin: 1, Fired: 1},
	},
	heatChange: 600 * ms, flare: 0.22, flareTime: 900 * ms,
	smoke: juice.Ramp{Base: 0.25, PerTier: 0.18}, smokeTime: 1300 * ms,
	stamp: juice.Squash{Length: 480 * ms, Easing: juice.Press.Easing, Keys: []juice.Key{
		{At: 0, Width: 1.45, Height: 1.9},
		{At: 0.3, Width: 1.22, Height: 0.76},
		{At: 0.6, Width: 0.95, Height: 1.1},
		{At: 1, Width: 1, Height: 1},
	}},
	liveliness: 1,

	crownHop: 750 * ms, furled: 0.5, unfurl: 500 * ms, unfurlEasing: juice.Bezier{X1: 0.3, Y1: 1.9, X2: 0.6, Y2: 1},
	ribbonSwell: juice.Squash{Length: 1800 * ms, Keys: []juice.Key{
		{At: 0, Width: 1, Height: 1},
		{At: 0.12, Width: 1.36, Height: 1.36},
		{At: 0.85, Width: 1.36, Height: 1.36},
		{At: 1, Width: 1, Height: 1},
	}},
	ribbonSparks: juice.Burst{Pieces: 34, Spread: 210, Size: 14, Rise: 30, ShortestLife: 600 * ms, LongestLife: 1100 * ms},

	powers: fullPowers, expedition: fullExpedition,

	slowSpeed: 0.25, slowTime: time.Second, lean: 0.09, leanAround: 0.35, leanBack: 500 * ms,
	fallDelay: 120 * ms, fallWave: juice.Wave{Speed: 2200}, gravity: 3400, toss: 0.09, tumble: 5,
	winnerArrives: juice.Squash{Length: 1000 * ms, Easing: juice.Press.Easing, Keys: []juice.Key{
		{At: 0, Width: 0.4, Height: 0.4, Fade: 1},
		{At: 0.3, Width: 0.5, Height: 0.4, Fade: 1},
		{At: 0.6, Width: 0.94, Height: 1.12},
		{At: 1, Width: 1, Height: 1},
	}},
	finaleConfetti: juice.Burst{Pieces: 28, Spread: 380, Size: 17, Rise: 160, Fall: 520, ShortestLife: 1700 * ms, LongestLife: 2600 * ms},

	tierHitstop: juice.LightHitstop, winHitstop: juice.HeavyHitstop,

	glow: 1, halo: 0.7, glowFade: 420 * ms,
	panelFlash: juice.Ramp{Base: 0.07, PerTier: 0.025}, windowFlash: 0.1, flashFade: 400 * ms,
	tints: [...]draw.Color{
		{},
		{R: 255, G: 190, B: 70, A: 14},
		{R: 255, G: 150, B: 30, A: 26},
		{R: 255, G: 84, B: 10, A: 40},
		{R: 170, G: 0, B: 8, A: 104},
	},
	tintDrain: 600 * ms,

	pans:    [...]float32{-0.35, 0.35, -0.75, 0.75},
	timbres: [...]audio.Timbre{audio.Plain, audio.Glass, audio.Reed, audio.Wood},

	shortestAudibleLoss: 10, tickingSeconds: 5, tenseFrom: 0.7,

	prices: prices{
		debris: 0.2, words: 0.08, shake: 0.07, boardShake: 0.25, squash: 1.7, ripple: 0.5, finale: 1,
		ring: 0.25, token: 0.25, nudge: 0.01, spark: 0.01, tile: 0.5, bonus: 0.2, earning: 0.3, comeback: 0.2,
		blast: 0.6, flight: 0.6, landmark: 0.05, vital: 0.2,
	},
}

// A feel may ask for more than a board of bright tiles can show without flashing, even once.
const (
	deepestWideSquash = 0.36
	heaviestBurst     = 187_200 // pieces × size × spread
)

// widestBusyShakes is the same for shakes, anywhere but on a bare stage.
var widestBusyShakes = [shakeSizes]float32{5, 7, 12}

// Strengths are the player's settings, each from 0 to 1.
type Strengths struct {
	Reduced                                  bool
	Shake, Flash, Particles, Squash, Hitstop float32
}

var fullStrength = Strengths{Shake: 1, Flash: 1, Particles: 1, Squash: 1, Hitstop: 1}

// effective folds a feel and the settings into the table. No effect looks at
// either, so none can forget to.
func effective(feel Feel, s Strengths) tuning {
	t, s := feel.tuning(), feel.limit(s)
	if s.Reduced {
		s = Strengths{}
		t.tintDrain, t.gaugeSteps, t.playheadStep = 0, 4, time.Second
		t.heatChange = 0
	}

	t.powers, t.expedition = t.powers.within(s), t.expedition.within(s)
	t.squashDepth *= s.Squash
	t.chainsInTurn = s.Squash > 0
	t.liveliness *= s.Squash
	if s.Squash == 0 {
		t.crownHop, t.unfurl = 0, 0
	}
	if s.Squash == 0 || s.Shake == 0 {
		t.lean, t.gravity = 0, 0 // the finale both scales and moves the picture
	}

	for size, shake := range t.shakes {
		t.shakes[size] = shake.Scaled(s.Shake)
	}
	t.jolt, t.nudge = t.jolt.Scaled(s.Shake), t.nudge.Scaled(s.Shake)
	t.lean, t.wobble = t.lean*s.Shake, t.wobble.Scaled(s.Squash)

	t.pieces = t.pieces.Scaled(s.Particles)
	t.confetti.Pieces *= s.Particles
	t.find.Pieces *= s.Particles
	t.ribbonSparks.Pieces *= s.Particles
	t.finaleConfetti.Pieces *= s.Particles
	t.flare, t.smoke = t.flare*s.Particles, t.smoke.Scaled(s.Particles)
	t.ringGrowth = t.ringGrowth.Scaled(s.Particles)
	t.spark *= s.Particles
	t.tokenRadius *= float32(math.Sqrt(float64(s.Particles))) // so that its area is in proportion

	t.tierHitstop = scaled(t.tierHitstop, s.Hitstop)
	t.winHitstop = scaled(t.winHitstop, s.Hitstop)
	t.slowSpeed = juice.Lerp(1, t.slowSpeed, s.Hitstop)

	t.glow *= s.Flash
	t.halo *= s.Flash
	t.panelFlash = t.panelFlash.Scaled(s.Flash)
	t.windowFlash *= s.Flash
	t.wash *= s.Flash
	t.tileLight *= s.Flash
	for tier := range t.tileHeat {
		t.tileHeat[tier] *= s.Flash
		t.cursorFire[tier] *= s.Particles
		b := &t.blazes[tier]
		b.Glow, b.Rays = b.Glow*s.Flash, b.Rays*s.Flash
		b.Embers, b.Flames = b.Embers*s.Particles, b.Flames*s.Particles
	}
	return t
}

func scaled(d time.Duration, by float32) time.Duration {
	return time.Duration(float64(d) * float64(by))
}
