package effects

import (
	"math"
	"math/rand/v2"

	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// MostParticles is the size of the ring, and the top of the Lab's stress range.
const MostParticles = 20_000

// Sparks of these colours are mixed in with the player's own.
var (
	cream = draw.Hex(0xFFF6E0)
	pink  = draw.Hex(0xFF6B8B)
)

// debris writes each piece of a burst once, and shaders/particle.vert places it by its age.
type debris struct {
	particles *draw.Particles
	random    *rand.Rand
}

// A throw is a burst, and where it comes from.
type throw struct {
	juice.Burst
	origin draw.Vec
	clock  draw.Clock
	fence  draw.Rect // if set, no piece passes its left or right edge
}

// burstAt is a good press's burst.
func (t *tuning) burstAt(tier game.Tier) juice.Burst {
	b := t.burst
	b.Pieces, b.Spread = t.pieces.At(int(tier)), t.spread.At(int(tier))
	return b
}

func (k *kit) burstFrom(origin draw.Vec, c draw.Clock, tier game.Tier) throw {
	return throw{Burst: k.tuning.burstAt(tier), origin: origin, clock: c}
}

// emit throws as much of a burst as the flash budget allows. It loses both pieces and
// size, since a ring of small pieces still reads as a ring.
func (k *kit) emit(t throw, seat game.Seat) {
	area, flashes := k.tuning.burstPrice(t)
	share := min(heaviestBurst/(t.Pieces*t.Size*t.Spread), 1) // or the budget would refuse all of it
	share *= k.spend(area, share*flashes)
	if k.stage.Bare {
		k.scatterPartlyLit(seat, t, share)
		return
	}
	share = float32(math.Sqrt(float64(share)))
	t.Pieces, t.Size = t.Pieces*share, t.Size*share
	k.scatterIn(seat, t)
}

// These colours stay under a luminance of 0.10 even in the window's flash, so however they move on a dark screen, they cannot flash.
var embers = [...]draw.Color{draw.Hex(0x3A2AC8), draw.Hex(0x6420B0), draw.Hex(0x861874), draw.Hex(0x10429E)}

// scatterPartlyLit throws a whole burst: a share of it in a player's colour, and the rest as embers.
func (k *kit) scatterPartlyLit(seat game.Seat, t throw, share float32) {
	var palette [40]draw.Color
	bright, lit := k.sparksOf(seat), 0
	for i := range palette {
		palette[i] = embers[i%len(embers)]
		if float32(lit)+0.5 < share*float32(i+1) {
			palette[i] = bright[lit%len(bright)]
			lit++
		}
	}
	k.scatter(t, palette[:])
}

// emitWhole is emit for a moment that the rules keep rare, such as a win.
func (k *kit) emitWhole(t throw, seat game.Seat) {
	k.charge(k.tuning.burstPrice(t))
	k.scatterIn(seat, t)
}

// scatterIn throws a burst in a player's colour.
func (k *kit) scatterIn(seat game.Seat, t throw) {
	palette := k.sparksOf(seat)
	k.scatter(t, palette[:])
}

func (k *kit) sparksOf(seat game.Seat) [4]draw.Color {
	color := k.stage.Colors[seat]
	return [...]draw.Color{color, pink, color, color.Mix(cream, 0.6)}
}

func (d *debris) scatter(t throw, palette []draw.Color) {
	for i := range t.Count() {
		piece := t.Piece(i, d.random)
		particle := draw.Particle{
			Origin: t.origin, Travel: draw.Vec{X: piece.X, Y: piece.Y}, Fall: piece.Fall,
			Size: piece.Size, Spin: piece.Spin, Color: palette[i%len(palette)],
			Life: draw.TickAt(piece.Life), Clock: t.clock,
		}
		if piece.Round {
			particle.Roundness = 1
		}
		if t.fence != (draw.Rect{}) {
			particle.Travel.X = fenced(particle, t.fence)
		}
		d.particles.Add(particle)
	}
}

// fenced is how far sideways a piece may go. One that would cross the fence ends where
// it would bounce to, so that pieces do not pile up along it.
func fenced(piece draw.Particle, fence draw.Rect) float32 {
	left, right := fence.X+piece.Size-piece.Origin.X, fence.X+fence.W-piece.Size-piece.Origin.X
	width := float64(right - left)
	return left + float32(math.Abs(math.Remainder(float64(piece.Travel.X-left), 2*width)))
}

// Confetti goes up from the middle of each area, in the seat's colour, and stays between its sides.
func (e *Effects) Confetti(seat game.Seat, areas ...draw.Rect) {
	for _, area := range areas {
		e.emitWhole(throw{Burst: e.tuning.confetti, origin: area.Center(), clock: clockOf(seat), fence: area}, seat)
	}
}
