package juice

import (
	"math"
	"time"
)

// Three sizes of shake. A few pixels are enough. Keep the large one rare, and
// give each part of the picture only the largest shake that covers it: shakes
// that add up make people ill.
var (
	SmallShake  = Shake{Length: 300 * time.Millisecond, Slide: 2}
	MediumShake = Shake{Length: 400 * time.Millisecond, Slide: 5, Degrees: 0.3}
	LargeShake  = Shake{Length: 550 * time.Millisecond, Slide: 8, Degrees: 0.5}
)

// swings is the path of every shake, at even intervals. It goes to alternate sides
// and dies away. Random offsets would look like a fault, and would depend on the frame rate.
var swings = [...]float32{0, -1, 0.6, -0.3, 0.12, 0}

// A Shake is a knock that dies away.
type Shake struct {
	Length  time.Duration
	Slide   float32 // the furthest that it moves sideways
	Degrees float32 // the furthest that it turns; a slight turn makes a slide into a knock
}

// At is how far to slide and to turn at an age. Both are 0 before the shake and after it.
func (s Shake) At(age time.Duration) (slide, degrees float32) {
	done := Progress(age, s.Length)
	if done == 1 {
		return 0, 0
	}
	step, part := math.Modf(float64(done) * float64(len(swings)-1))
	smooth := float32(part * part * (3 - 2*part))
	swing := Lerp(swings[int(step)], swings[int(step)+1], smooth)
	return swing * s.Slide, swing * s.Degrees
}

// Scaled is the same shake at a share of its size.
func (s Shake) Scaled(share float32) Shake {
	return Shake{s.Length, s.Slide * share, s.Degrees * share}
}
