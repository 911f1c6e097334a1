package effects

import (
	"math"
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
)

// A burst is a ring of particles.
type burst struct {
	pieces, spread, size      float32
	rise, fall                float32
	shortestLife, longestLife time.Duration
	random                    bool      // every angle by chance, and no ring
	fence                     draw.Rect // if set, no piece passes its left or right edge
	extra                     float32   // the share of it that a feel added to the game's own
	mostSweep                 float32   // if set, its pieces shrink to keep to this
}

// Sparks of these colours are mixed in with the player's own.
var (
	cream = draw.Hex(0xFFF6E0)
	pink  = draw.Hex(0xFF6B8B)
)

// burstFor is a good press's burst, which may sweep no more of the screen than
// the game's own largest does. Each pixel that a piece crosses flickers.
func (t *tuning) burstFor(tier game.Tier) burst {
	b := t.grownBurst(tier)
	b.mostSweep = full.grownBurst(game.TopTier).sweep()
	own := full.grownBurst(tier)
	b.extra = 1 - min(own.sweep()/b.sweep(), own.pieces/b.pieces, 1)
	return b
}

func (b burst) sweep() float32 { return b.pieces * b.size * b.spread }

func (t *tuning) grownBurst(tier game.Tier) burst {
	b := t.burst
	b.pieces += t.burstPerTier.pieces * float32(tier)
	b.spread += t.burstPerTier.spread * float32(tier)
	return b
}

func (b burst) count() int { return int(math.Ceil(float64(b.pieces))) }

// spoke is a piece's way out from the middle, as a share of the spread.
func (b burst) spoke(piece draw.Particle) draw.Vec {
	return piece.Travel.Add(draw.Vec{Y: b.rise}).Mul(1 / b.spread)
}

// emit throws a burst in a player's colour.
func (e *Effects) emit(b burst, origin draw.Vec, c draw.Clock, color draw.Color) {
	e.scatter(e.thinned(b, origin), origin, c, []draw.Color{color, pink, color, color.Mix(cream, 0.6)})
}

// A fountain is the last place that threw a burst, and how much it has thrown.
type fountain struct {
	origin draw.Vec
	last   time.Duration // real time, as slow motion is no easier on the eye
	sweep  float32       // each burst counts for less as it ages
	bursts float32       // from anywhere, ageing likewise
}

// thinned takes pieces from a burst that follows others from the same place.
// Across a board debris is sparse, but from one spot it becomes a flickering cloud.
// When bursts come quickly from anywhere, what a feel added goes first, and then up to half of the rest.
func (e *Effects) thinned(b burst, origin draw.Vec) burst {
	f := &e.fountain
	kept := float32(math.Exp((f.last - e.now).Seconds()))
	f.bursts = 1 + f.bursts*kept
	share := min(1, e.tuning.fullExtras/f.bursts)
	b.pieces *= 1 - b.extra*(1-share*share*share)
	if b.mostSweep > 0 { // only now, or it would shrink for pieces that have gone
		b.size *= min(1, b.mostSweep/b.sweep())
	}
	b.pieces *= min(1, max(0.5, e.tuning.fullBursts/f.bursts))

	if origin.Sub(f.origin).Len() > e.tuning.fountainReach {
		f.sweep = 0
	}
	f.origin, f.last, f.sweep = origin, e.now, b.sweep()+f.sweep*kept
	if allowed := max(e.tuning.fountainSweep, b.sweep()); f.sweep > allowed {
		b.pieces *= allowed / f.sweep
	}
	return b
}

func (e *Effects) scatter(b burst, origin draw.Vec, c draw.Clock, palette []draw.Color) {
	for i := range b.count() {
		piece := e.piece(b, i)
		piece.Origin, piece.Color, piece.Clock = origin, palette[i%len(palette)], c
		if b.fence != (draw.Rect{}) {
			piece.Travel.X = fenced(piece, b.fence)
		}
		e.particles.Add(piece)
	}
}

// fenced is how far sideways a piece may go. One that would cross the fence ends where
// it would bounce to, so that pieces do not pile up along it.
func fenced(piece draw.Particle, fence draw.Rect) float32 {
	left, right := fence.X+piece.Size-piece.Origin.X, fence.X+fence.W-piece.Size-piece.Origin.X
	width := float64(right - left)
	return left + float32(math.Abs(math.Remainder(float64(piece.Travel.X-left), 2*width)))
}

// piece spaces a burst evenly and then jitters it: pure chance leaves clumps and
// gaps, and a perfect ring looks machined.
func (e *Effects) piece(b burst, index int) draw.Particle {
	between := func(low, high float32) float32 { return lerp(low, high, e.random.Float32()) }
	jitter := float32(0.6)
	if b.random {
		jitter = 2 * math.Pi
	}
	sin, cos := math.Sincos(2*math.Pi*float64(index)/float64(b.count()) + float64(between(0, jitter)))
	travel := draw.Vec{X: float32(cos), Y: float32(sin)}.Mul(b.spread * between(0.45, 1))
	return draw.Particle{
		Travel:    travel.Sub(draw.Vec{Y: b.rise}),
		Fall:      b.fall,
		Size:      b.size * between(0.55, 1.35),
		Spin:      between(-5, 5),
		Roundness: float32(e.random.IntN(2)),
		Life:      draw.TickAt(b.shortestLife + scaled(b.longestLife-b.shortestLife, between(0, 1))),
	}
}
