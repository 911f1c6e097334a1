package juice

import (
	"math"
	"time"

	"numberhunt/game"
	"numberhunt/render/draw"
)

// The parts of the screen that can shake apart. Whatever is in no other group is in WindowGroup.
const (
	WindowGroup draw.Group = iota
	BoardGroup
	firstPanelGroup
)

// PanelGroup is a seat's panel.
func PanelGroup(seat game.Seat) draw.Group { return firstPanelGroup + draw.Group(seat) }

// A shake is its length, and its largest offset and turn.
type shake struct {
	length          time.Duration
	offset, degrees float32
}

// swing is where a shake is on its path, from -1 to 1.
func (e *Effects) swing(size shake, hit trigger) float32 {
	t := progress(e.age(hit), size.length)
	if t == 1 {
		return 0
	}
	swings := e.tuning.swings
	whole, part := math.Modf(float64(t) * float64(len(swings)-1))
	smooth := float32(part * part * (3 - 2*part))
	return lerp(swings[int(whole)], swings[int(whole)+1], smooth)
}

// shaken adds a shake to a pose. It turns about the pivot, wherever the pose is anchored.
func (e *Effects) shaken(pose draw.Pose, size shake, hit trigger, pivot draw.Vec) draw.Pose {
	swing := e.swing(size, hit)
	if swing*size.offset == 0 {
		return pose
	}
	// Mostly sideways, as a knock on a table is. The direction has length 1.
	direction := draw.Vec{X: 0.92, Y: -0.39}
	pose.Turn = swing * size.degrees * math.Pi / 180
	sin, cos := math.Sincos(float64(pose.Turn))
	arm := pose.Anchor.Sub(pivot)
	turned := arm.Mul(float32(cos)).Add(draw.Vec{X: -arm.Y, Y: arm.X}.Mul(float32(sin)))
	pose.Slide = direction.Mul(swing * size.offset).Add(turned.Sub(arm))
	return pose
}

// groupPose gives a group exactly one shake, the largest that covers it. So
// shakes never add up, and a smaller one cannot cut a larger one short.
func (e *Effects) groupPose(group draw.Group) (pose draw.Pose) {
	t, center := &e.tuning, draw.Vec{X: draw.Width / 2, Y: draw.Height / 2}
	if group == BoardGroup {
		pose = t.arrive.pose(e.stage.Board, e.age(e.match.arrival), t.squashDepth)
	}
	switch {
	case e.age(e.match.windowShake) < t.large.length:
		return e.shaken(pose, t.large, e.match.windowShake, center)
	case group == BoardGroup:
		return e.shaken(pose, t.medium, e.match.boardShake, e.stage.Board.Center())
	case group >= firstPanelGroup:
		return e.shaken(pose, t.small, e.match.seats[group-firstPanelGroup].shake, center)
	}
	return pose
}
