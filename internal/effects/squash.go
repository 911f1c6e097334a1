package effects

import (
	"slices"
	"time"

	"numberhunt/render/draw"
)

// A squash is a few scales, eased one into the next.
type squash struct {
	length  time.Duration
	easing  bezier
	keys    []keyframe
	centred bool // anchored at its middle, and not its base
}

type keyframe struct{ at, x, y, fade float32 }

// impact is the age at which the squash is flattest: the pose that hitstop holds.
func (s *squash) impact() time.Duration { return scaled(s.length, s.keys[1].at) }

// depth is how much wider the impact pose is, as a share.
func (s *squash) depth() float32 { return s.keys[1].x - 1 }

// reshaped is the same squash at another depth. A uniform one scales its width as it does its height.
func (s squash) reshaped(depth float32, uniform bool) squash {
	by := depth / s.depth()
	s.keys = slices.Clone(s.keys)
	for i := range s.keys {
		key := &s.keys[i]
		if key.x, key.y = lerp(1, key.x, by), lerp(1, key.y, by); uniform {
			key.x = key.y
		}
	}
	return s
}

// pose bends a rectangle about the middle of its base, so it seems to stand on something.
func (s *squash) pose(r draw.Rect, age time.Duration, depth float32) draw.Pose {
	t := progress(age, s.length)
	if t == 1 || depth == 0 {
		return draw.Pose{}
	}
	next := 1
	for s.keys[next].at <= t {
		next++
	}
	from, to := s.keys[next-1], s.keys[next]
	eased := s.easing.at((t - from.at) / (to.at - from.at))
	anchor := r.At(0.5, 1)
	if s.centred {
		anchor = r.Center()
	}
	return draw.Pose{
		Anchor:  anchor,
		Stretch: draw.Vec{X: lerp(from.x, to.x, eased) - 1, Y: lerp(from.y, to.y, eased) - 1}.Mul(depth),
		Fade:    lerp(from.fade, to.fade, eased) * depth,
	}
}

// A bezier is an easing curve from (0, 0) to (1, 1), by its two control points, as in CSS.
type bezier struct{ x1, y1, x2, y2 float32 }

func (b bezier) at(x float32) float32 {
	along := func(t, p1, p2 float32) float32 { return 3*(1-t)*(1-t)*t*p1 + 3*(1-t)*t*t*p2 + t*t*t }
	low, high := float32(0), float32(1)
	for range 16 {
		if middle := (low + high) / 2; along(middle, b.x1, b.x2) <= x {
			low = middle
		} else {
			high = middle
		}
	}
	return along(low, b.y1, b.y2)
}
