package juice

import "time"

// Ripple is a wave that touches the neighbours of a press.
var Ripple = Wave{Speed: 700, Reach: 130, Fade: 450 * time.Millisecond}

// A Wave spreads from a point, so that one press is felt by everything around it.
// Ask it about each thing by that thing's distance from the point.
type Wave struct {
	Speed float32       // pixels a second
	Reach float32       // it changes nothing that is further away
	Fade  time.Duration // how long a thing takes to recover
}

// Arrival is the age at which the wave has come a distance.
// Delay a trigger by it, and any other effect spreads in the same way.
func (w Wave) Arrival(distance float32) time.Duration {
	return time.Duration(float64(distance) / float64(w.Speed) * float64(time.Second))
}

// At is how strongly the wave holds a thing, from 0 to 1. It jumps up as the
// wave arrives, stays high for a moment, and then falls.
func (w Wave) At(age time.Duration, distance float32) float32 {
	if age < 0 || distance > w.Reach {
		return 0
	}
	done := Progress(age-w.Arrival(distance), w.Fade)
	return 1 - done*done
}
