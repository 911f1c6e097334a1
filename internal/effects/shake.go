package effects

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

// A shakeSize is an index of shakes.
type shakeSize int

const (
	smallShake shakeSize = iota
	mediumShake
	largeShake
)

func (t *tuning) shakes() [3]*shake { return [...]*shake{&t.small, &t.medium, &t.large} }

// shakeBoard restarts the medium shake, more gently the faster hits come. Bright
// tiles that shake without rest flicker along every edge, past the flash limit.
func (e *Effects) shakeBoard(now trigger) {
	m := &e.match
	m.recentShakes = 1 + m.recentShakes*float32(math.Exp(-e.age(m.lastBoardShake).Seconds()))
	m.boardShake, m.lastBoardShake = now, e.fire(menuClock)
}

func (e *Effects) shakeShare() float32 { return min(1, e.tuning.fullShakes/e.match.recentShakes) }

func (s shake) times(share float32) shake {
	return shake{s.length, s.offset * share, s.degrees * share}
}

// swing is where a shake is on its path, from -1 to 1.
func (e *Effects) swing(size shake, hit trigger) float32 {
	return e.tuning.swingAt(progress(e.age(hit), size.length))
}

func (t *tuning) swingAt(share float32) float32 {
	if share >= 1 {
		return 0
	}
	swings := t.swings
	whole, part := math.Modf(float64(share) * float64(len(swings)-1))
	smooth := float32(part * part * (3 - 2*part))
	return lerp(swings[int(whole)], swings[int(whole)+1], smooth)
}

// shaken adds a shake to a pose. It turns about the pivot, wherever the pose is anchored.
func (e *Effects) shaken(pose draw.Pose, size shake, hit trigger, pivot draw.Vec) draw.Pose {
	swing := e.swing(size, hit)
	if swing*size.offset == 0 {
		return pose
	}
	pose.Turn = swing * size.degrees * math.Pi / 180
	sin, cos := math.Sincos(float64(pose.Turn))
	arm := pose.Anchor.Sub(pivot)
	turned := arm.Mul(float32(cos)).Add(draw.Vec{X: -arm.Y, Y: arm.X}.Mul(float32(sin)))
	pose.Slide = draw.Vec{X: swing * size.offset}.Add(turned.Sub(arm))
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
		return e.shaken(pose, t.large.times(t.matchShakeShare), e.match.windowShake, center)
	case group == BoardGroup:
		return e.shaken(pose, t.medium.times(e.shakeShare()*t.matchShakeShare), e.match.boardShake, e.stage.Board.Center())
	case group >= firstPanelGroup:
		seat := game.Seat(group - firstPanelGroup)
		return e.shaken(pose, e.panelShakeSize(seat).times(t.matchShakeShare), e.match.seats[seat].shake, center)
	}
	return pose
}
