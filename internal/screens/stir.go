package screens

import (
	"math"
	"time"

	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// How long a menu's faces take over things.
const (
	stirTime   = 3 * time.Second // from the last touch until they are still
	settleTime = time.Second     // the end of that, over which they slow down
	glanceTime = 160 * time.Millisecond
)

// Stir keeps a menu's faces alive for a few seconds after each touch. Then they
// go still, so that a menu at rest draws no new frames.
type Stir struct {
	woke, touched, glanced time.Duration
	from, to               draw.Vec // where they were looking, and are turning to
}

// NewStir returns faces that have just woken, and look at a point.
func NewStir(now time.Duration, at draw.Vec) Stir {
	return Stir{woke: now, touched: now, from: at, to: at}
}

// Touch wakes the faces, and turns their eyes to a point.
func (s *Stir) Touch(now time.Duration, at draw.Vec) {
	if now-s.touched >= stirTime {
		s.woke = now // their sway starts from upright
	}
	s.touched = now
	if at != s.to {
		s.from, s.to, s.glanced = s.target(now), at, now
	}
}

func (s *Stir) target(now time.Duration) draw.Vec {
	left := 1 - min(float32(now-s.glanced)/float32(glanceTime), 1)
	return s.to.Add(s.from.Sub(s.to).Mul(left * left))
}

// Enliven makes a face that is centred on a point sway, blink and look about. With reduced motion it changes nothing.
func (s *Stir) Enliven(kit Kit, face figures.Face, center draw.Vec) figures.Face {
	const sway, fullGaze = 0.06, 220 // radians; canvas units
	now, lively := kit.Now(), kit.Effects.Liveliness()
	face.Gaze = s.target(now).Sub(center).Mul(lively / fullGaze)
	awake, since := lively*min(float32(s.touched+stirTime-now)/float32(settleTime), 1), now-s.woke
	if awake > 0 {
		hertz := 0.45 + 0.08*float64(face.Look.Emblem)
		face.Tilt += sway * awake * float32(math.Sin(2*math.Pi*hertz*since.Seconds()))
		face.Blink = figures.Blinking(since, face.Look) * min(4*awake, 1)
	}
	return face
}
