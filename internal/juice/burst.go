package juice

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
}

// Sparks of these colours are mixed in with the player's own.
var (
	cream = draw.Hex(0xFFF6E0)
	pink  = draw.Hex(0xFF6B8B)
)

func (t *tuning) burstFor(tier game.Tier) burst {
	b := t.burst
	b.pieces += t.burstPerTier.pieces * float32(tier)
	b.spread += t.burstPerTier.spread * float32(tier)
	return b
}

// emit spaces the pieces evenly and then jitters them: pure chance would leave
// clumps and gaps, and a perfect ring looks machined.
func (e *Effects) emit(b burst, origin draw.Vec, c draw.Clock, color draw.Color) {
	between := func(low, high float32) float32 { return lerp(low, high, e.random.Float32()) }
	palette := [...]draw.Color{color, pink, color, color.Mix(cream, 0.6)}
	count := int(math.Ceil(float64(b.pieces)))
	for i := range count {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/float64(count) + float64(between(0, 0.6)))
		travel := draw.Vec{X: float32(cos), Y: float32(sin)}.Mul(b.spread * between(0.45, 1))
		e.particles.Add(draw.Particle{
			Origin:    origin,
			Travel:    travel.Sub(draw.Vec{Y: b.rise}),
			Fall:      b.fall,
			Size:      b.size * between(0.55, 1.35),
			Spin:      between(-5, 5),
			Roundness: float32(e.random.IntN(2)),
			Life:      draw.TickAt(b.shortestLife + scaled(b.longestLife-b.shortestLife, between(0, 1))),
			Color:     palette[i%len(palette)],
			Clock:     c,
		})
	}
}
