package juice

import (
	"slices"
	"time"
)

// Press is the squash of something that has been pressed. Soft things bulge as
// they flatten, so the width and the height move in opposite directions.
var Press = Squash{
	Length: 340 * time.Millisecond,
	Easing: Bezier{X1: 0.34, Y1: 1.56, X2: 0.64, Y2: 1}, // overshoots each key by 10%
	Keys: []Key{
		{At: 0, Width: 1, Height: 1},
		{At: 0.22, Width: 1.28, Height: 0.72}, // flat
		{At: 0.46, Width: 0.88, Height: 1.16}, // tall
		{At: 0.70, Width: 1.05, Height: 0.96},
		{At: 1, Width: 1, Height: 1},
	},
}

// A Squash is a few shapes, each eased into the next. Scale your sprite about the
// middle of its base, and it will seem to stand on something.
type Squash struct {
	Length time.Duration
	Easing Bezier
	Keys   []Key // in order, from At 0 to At 1
}

// A Key is one shape of a squash.
type Key struct {
	At            float32 // the share of the squash's length at which it is reached
	Width, Height float32 // scales, where 1 is at rest
	Fade          float32 // 0 is opaque, and 1 is clear
}

// At is the shape at an age. Before the squash and after it, the shape is at rest.
func (s Squash) At(age time.Duration) (width, height, fade float32) {
	done := Progress(age, s.Length)
	for i := 1; i < len(s.Keys) && done < 1; i++ {
		if from, to := s.Keys[i-1], s.Keys[i]; done < to.At {
			eased := s.Easing.At((done - from.At) / (to.At - from.At))
			return Lerp(from.Width, to.Width, eased), Lerp(from.Height, to.Height, eased), Lerp(from.Fade, to.Fade, eased)
		}
	}
	return 1, 1, 0
}

// Impact is the age at which the squash reaches its second key, where a press is
// flattest. That is the shape to show during hitstop.
func (s Squash) Impact() time.Duration {
	if len(s.Keys) < 2 {
		return 0
	}
	return scaled(s.Length, s.Keys[1].At)
}

// Scaled is the same squash at a share of its depth. It copies the keys, so call
// it when a setting changes and not in every frame.
func (s Squash) Scaled(share float32) Squash {
	s.Keys = slices.Clone(s.Keys)
	for i, key := range s.Keys {
		s.Keys[i] = Key{key.At, Lerp(1, key.Width, share), Lerp(1, key.Height, share), key.Fade * share}
	}
	return s
}

// A Bezier is an easing curve from (0, 0) to (1, 1), given by its two control
// points as in CSS's cubic-bezier. The zero Bezier is a straight line.
type Bezier struct{ X1, Y1, X2, Y2 float32 }

// At is the curve's height at x. It finds the place on the curve by halving.
func (b Bezier) At(x float32) float32 {
	along := func(t, p1, p2 float32) float32 { return 3*(1-t)*(1-t)*t*p1 + 3*(1-t)*t*t*p2 + t*t*t }
	low, high := float32(0), float32(1)
	for range 16 {
		if middle := (low + high) / 2; along(middle, b.X1, b.X2) <= x {
			low = middle
		} else {
			high = middle
		}
	}
	return along(low, b.Y1, b.Y2)
}
