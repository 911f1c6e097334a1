package effects

import (
	"cmp"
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

// A Throw is a burst, and where it comes from.
type Throw struct {
	juice.Burst
	Origin draw.Vec
	Clock  draw.Clock
	Chance *rand.Rand // if set, its pieces are drawn from this
	Fence  draw.Rect  // if set, no piece passes its left or right edge
}

// burstAt is a good press's burst.
func (t *tuning) burstAt(tier game.Tier) juice.Burst {
	b := t.burst
	b.Pieces, b.Spread = t.pieces.At(int(tier)), t.spread.At(int(tier))
	return b
}

// BurstFrom is a good press's burst at a tier, ready to Emit.
func (k *kit) BurstFrom(origin draw.Vec, c draw.Clock, tier game.Tier) Throw {
	return Throw{Burst: k.tuning.burstAt(tier), Origin: origin, Clock: c}
}

// Emit throws as much of a burst as the flash budget allows. It loses both pieces and
// size, since a ring of small pieces still reads as a ring.
func (k *kit) Emit(t Throw, seat game.Seat) {
	if k.stage.Bare {
		k.scatterPartlyLit(seat, t, k.affordBurst(t))
		return
	}
	palette := k.sparksOf(seat)
	k.emitIn(palette[:], t)
}

// emitIn is Emit in colours that are no player's.
func (k *kit) emitIn(palette []draw.Color, t Throw) {
	share := float32(math.Sqrt(float64(k.affordBurst(t))))
	t.Pieces, t.Size = t.Pieces*share, t.Size*share
	k.scatter(t, palette)
}

func (k *kit) affordBurst(t Throw) float32 {
	area, flashes := k.tuning.burstPrice(t)
	share := min(heaviestBurst/(t.Pieces*t.Size*t.Spread), 1) // or the budget would refuse all of it
	return share * k.Spend(area, share*flashes)
}

// These colours stay under a luminance of 0.10 even in the window's flash, so however they move on a dark screen, they cannot flash.
var embers = [...]draw.Color{draw.Hex(0x3A2AC8), draw.Hex(0x6420B0), draw.Hex(0x861874), draw.Hex(0x10429E)}

// EmitEmbers throws a whole burst in colours that cost nothing. Scale its pieces by the settings first.
func (k *kit) EmitEmbers(t Throw) { k.scatter(t, embers[:]) }

// scatterPartlyLit throws a whole burst: a share of it in a player's colour, and the rest as embers.
func (k *kit) scatterPartlyLit(seat game.Seat, t Throw, share float32) {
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

// emitWhole is Emit for a moment that the rules keep rare, such as a win.
func (k *kit) emitWhole(t Throw, seat game.Seat) {
	k.charge(k.tuning.burstPrice(t))
	k.scatterIn(seat, t)
}

// scatterIn throws a burst in a player's colour.
func (k *kit) scatterIn(seat game.Seat, t Throw) {
	palette := k.sparksOf(seat)
	k.scatter(t, palette[:])
}

func (k *kit) sparksOf(seat game.Seat) [4]draw.Color {
	color := k.stage.Colors[seat]
	return [...]draw.Color{color, pink, color, color.Mix(cream, 0.6)}
}

func (d *debris) scatter(t Throw, palette []draw.Color) {
	for i := range t.Count() {
		piece := t.Piece(i, cmp.Or(t.Chance, d.random))
		particle := draw.Particle{
			Origin: t.Origin, Travel: draw.Vec{X: piece.X, Y: piece.Y}, Fall: piece.Fall,
			Size: piece.Size, Spin: piece.Spin, Color: palette[i%len(palette)],
			Life: draw.TickAt(piece.Life), Clock: t.Clock,
		}
		if piece.Round {
			particle.Roundness = 1
		}
		if t.Fence != (draw.Rect{}) {
			particle.Travel.X = fenced(particle, t.Fence)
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
		e.emitWhole(Throw{Burst: e.tuning.confetti, Origin: area.Center(), Clock: ClockOf(seat), Fence: area}, seat)
	}
}

// Confetti from one place would flash there, so it comes from all over the window.
var confettiPlaces = [...]draw.Vec{{X: 0.12, Y: 0.2}, {X: 0.5, Y: 0.12}, {X: 0.88, Y: 0.2}, {X: 0.28, Y: 0.62}, {X: 0.72, Y: 0.62}}

// Volley throws confetti in the winners' colours. Volley 0 fills the window, and later ones take turns among its places.
func (k *kit) Volley(number int, c draw.Clock, winners ...game.Seat) {
	for i, place := range confettiPlaces {
		burst := Throw{Burst: k.tuning.finaleConfetti, Origin: window.At(place.X, place.Y), Clock: c}
		switch winner := winners[(i+number)%len(winners)]; {
		case number == 0:
			k.emitWhole(burst, winner)
		case (i+number)%2 == 0:
			k.Emit(burst, winner)
		}
	}
}
