// Package benchscene is what `numberhunt bench` draws: a board of 100 numbers under
// a steady shower of particles. internal/testkit/e2e/testdata/love draws the same with LÖVE.
package benchscene

import (
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"numberhunt/input"
	"numberhunt/render/draw"
)

const (
	columns  = 10
	cells    = columns * columns
	cellSize = 60
	pitch    = 66

	burstSize    = 25
	shortestLife = 550 * time.Millisecond
	longestLife  = 950 * time.Millisecond
	// LÖVE's discs stay 8 across and ours shrink. This start covers the same area over a life.
	particleSize = 12.45
)

// FillTime is how long the shower takes to reach its full size.
const FillTime = (shortestLife + longestLife) / 2

var (
	board   = draw.Rect{X: 313, Y: 33, W: columns * pitch, H: columns * pitch}
	nursery = draw.Rect{X: 313, Y: 200, W: 654, H: 487}

	background = draw.Hex(0x101420)
	offColor   = draw.Hex(0x303C60)
	onColor    = draw.Hex(0xF0503C)
	textColor  = draw.Hex(0xFFFFFF)
	sparkColor = draw.Hex(0xFFCC40)
)

// Scene is the board and its particles.
type Scene struct {
	list      *draw.List
	on        [cells]bool
	random    *rand.Rand
	particles *draw.Particles

	wanted, alive int
	// deaths counts the particles that end in each coming millisecond, as a ring.
	deaths [1024]int
	now    time.Duration
}

// New returns a scene that keeps about that many particles alive.
func New(particles int) *Scene {
	// The dead wait in the ring for the longest life ahead of them.
	ring := draw.NewParticles(2*particles + 2*burstSize)
	return &Scene{list: draw.NewList(), random: rand.New(rand.NewPCG(1, 1)), particles: ring, wanted: particles}
}

// Alive is how many particles the last frame showed.
func (s *Scene) Alive() int { return s.alive }

// Frame takes a time in whole milliseconds. A click toggles a cell.
func (s *Scene) Frame(now time.Duration, events []input.Event, window draw.Vec) *draw.List {
	for _, event := range events {
		at := draw.Fit(window).ToCanvas(draw.Vec{X: event.X, Y: event.Y})
		if event.Kind == input.ControlDown && event.Control == input.MouseLeft && board.Contains(at) {
			cell := int((at.Y-board.Y)/pitch)*columns + int((at.X-board.X)/pitch)
			s.on[cell] = !s.on[cell]
		}
	}
	s.advance(now)

	s.list.Reset(background)
	for cell, on := range s.on {
		color := offColor
		if on {
			color = onColor
		}
		s.list.Box(cellRect(cell), 10, color)
	}
	s.list.AddParticles(s.particles)
	for cell := range cells {
		var digits [3]byte
		number := strconv.AppendInt(digits[:0], int64(cell+1), 10)
		s.list.Text(cellRect(cell).Center(), string(number), draw.Style{Size: 22, Color: textColor})
	}
	return s.list
}

func cellRect(cell int) draw.Rect {
	return draw.Rect{X: board.X + pitch*float32(cell%columns), Y: board.Y + pitch*float32(cell/columns), W: cellSize, H: cellSize}
}

func (s *Scene) deathsAt(t time.Duration) *int {
	return &s.deaths[int(t.Milliseconds())%len(s.deaths)]
}

func (s *Scene) advance(now time.Duration) {
	for s.now < now {
		s.now += time.Millisecond
		s.alive -= *s.deathsAt(s.now)
		*s.deathsAt(s.now) = 0
	}
	s.particles.Now[0] = draw.TickAt(now)
	s.particles.Retire()
	for target := int(int64(s.wanted) * int64(min(now, FillTime)) / int64(FillTime)); s.alive+burstSize/2 < target; {
		s.burst(nursery.At(s.random.Float32(), s.random.Float32()))
	}
	// A particle has no area at age 0. LÖVE draws its newborn, so these start a tick old.
	s.particles.Now[0]++
}

func (s *Scene) burst(origin draw.Vec) {
	for range burstSize {
		life := (shortestLife + time.Duration(s.random.Int64N(int64(longestLife-shortestLife)))).Truncate(time.Millisecond)
		sin, cos := math.Sincos(2 * math.Pi * s.random.Float64())
		// As far as LÖVE's get: from 225 to 500 a second, damped by 4, and lifted by 160.
		reach := (225 + 275*s.random.Float32()) / 4
		s.particles.Add(draw.Particle{
			Origin: origin, Travel: draw.Vec{X: float32(cos), Y: float32(sin)}.Mul(reach), Fall: -20,
			Size: particleSize, Roundness: 1, Life: draw.TickAt(life), Color: sparkColor,
		})
		*s.deathsAt(s.now + life)++
	}
	s.alive += burstSize
}
