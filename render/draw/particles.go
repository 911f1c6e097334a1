package draw

import "time"

// Tick is effect time in microseconds. It wraps every 71 minutes, which does no
// harm: only differences are used, and as integers they stay exact however long
// the game runs. A float32 time would stutter after a few hours.
type Tick uint32

// TickAt converts effect time.
func TickAt(t time.Duration) Tick { return Tick(t / time.Microsecond) }

// Clock picks one of the times that particles can age by, so that hitstop can
// freeze one player's debris and not the other's.
type Clock uint8

// The limits of a frame's particles.
const (
	Clocks       = 8    // the shaders agree
	MaxParticles = 4096 // in the zero Particles; NewParticles holds any number
)

// Particle is written once, at birth, as the vertex shader reads it.
type Particle struct {
	Origin, Travel Vec
	Size, Spin     float32
	Fall           float32 // how far gravity has pulled it by the end
	Roundness      float32 // 0 is a square, 1 a disc
	Birth, Life    Tick
	Color          Color
	Clock          Clock
}

// Particles is a ring buffer. When it is full the oldest go.
type Particles struct {
	Ring [MaxParticles]Particle
	// Those from Retired up to Born may be alive. Both only ever count up;
	// number n is at Slots()[n%len(Slots())].
	Retired, Born uint64
	Now           [Clocks]Tick

	sized *[]Particle // in place of Ring; a pointer, so that Particles stays comparable
}

// NewParticles returns a ring that holds capacity particles, and at least one. It leaves Ring unused.
func NewParticles(capacity int) *Particles {
	slots := make([]Particle, max(capacity, 1))
	return &Particles{sized: &slots}
}

// Slots is the ring's storage: Ring, unless NewParticles made it.
func (p *Particles) Slots() []Particle {
	if p.sized != nil {
		return *p.sized
	}
	return p.Ring[:]
}

// Add gives birth to a particle, now by its clock.
func (p *Particles) Add(particle Particle) {
	particle.Birth = p.Now[particle.Clock]
	slots := p.Slots()
	slots[p.Born%uint64(len(slots))] = particle
	if p.Born++; p.Born-p.Retired > uint64(len(slots)) {
		p.Retired++
	}
}

// Retire drops the oldest particles while they are dead.
func (p *Particles) Retire() {
	for p.Retired < p.Born && !p.lives(p.Retired) {
		p.Retired++
	}
}

// Alive leaves out the dead that wait in the ring behind an older, longer life. A nil ring has none.
func (p *Particles) Alive() (count int) {
	if p == nil {
		return 0
	}
	for n := p.Retired; n < p.Born; n++ {
		if p.lives(n) {
			count++
		}
	}
	return count
}

func (p *Particles) lives(n uint64) bool {
	slots := p.Slots()
	particle := &slots[n%uint64(len(slots))]
	return p.Now[particle.Clock]-particle.Birth < particle.Life
}

// Clear drops them all.
func (p *Particles) Clear() { p.Retired = p.Born }
