package pads

import (
	"slices"
	"time"
)

const (
	// A stick that is let go swings past the middle, so an axis must stay released for this long.
	swingTime = 60 * time.Millisecond
	// A trigger on its way from one end to the other crosses the middle within this time.
	pullTime = 400 * time.Millisecond
	// An axis that stays near the middle for this long rests there, whatever it read at first.
	restTime = 500 * time.Millisecond
	// A control that is held for this long is stuck, or was resting all along.
	stuckTime = 5 * time.Second
	// An axis beyond this is at one end of its travel, and within it is in the middle.
	offCentre = 0.5
)

// A listener hears which control of a device is pressed, knowing nothing of its layout.
type listener struct {
	pad  *pad
	axes []axisWatch
	// ignored controls were held before they were asked for. They count again once released.
	ignored []source

	pressed    source // until it is released
	pressedAt  time.Duration
	lastHeldAt time.Duration
}

type axisWatch struct {
	rest        float32
	offCentreAt time.Duration
}

func newListener(p *pad, now time.Duration) *listener {
	l := &listener{pad: p}
	l.takeAsRest(now)
	return l
}

func (l *listener) takeAsRest(now time.Duration) {
	l.axes = l.axes[:0]
	for _, value := range l.pad.Raw.Axes {
		l.axes = append(l.axes, axisWatch{rest: value, offCentreAt: now})
	}
	l.pressed, l.ignored = source{}, slices.Collect(l.held)
}

// held yields the controls that are pressed now: hats, then buttons, then axes.
func (l *listener) held(yield func(source) bool) {
	r := l.pad.Raw
	for i, bits := range r.Hats {
		for bit := byte(1); bit <= 8; bit <<= 1 {
			if bits&bit != 0 && !yield(source{kind: hat, index: i, bits: bit}) {
				return
			}
		}
	}
	for i, value := range r.Buttons {
		if value != 0 && !yield(source{kind: button, index: i}) {
			return
		}
	}
	for i, value := range r.Axes {
		s := axisSource(i, l.axes[i].rest, value)
		if s.isHeld(r, false) && !yield(s) {
			return
		}
	}
}

// axisSource is a trigger for an axis that rests at one end, and half a stick for any other.
func axisSource(index int, rest, value float32) source {
	switch {
	case rest < -offCentre:
		return source{kind: wholeAxis, index: index}
	case rest > offCentre:
		return source{kind: wholeAxis, index: index, inverted: true}
	case value < 0:
		return source{kind: lowerHalf, index: index}
	}
	return source{kind: upperHalf, index: index}
}

// hear returns a control once it has been pressed and released.
func (l *listener) hear(now time.Duration, mayBeTrigger bool) (_ source, heard bool) {
	r := l.pad.Raw
	l.watchAxes(now)
	l.ignored = slices.DeleteFunc(l.ignored, func(s source) bool { return !s.isHeld(r, true) })
	if !l.isPressed() {
		l.pressed, l.pressedAt = l.strongest(), now
	}
	if mayBeTrigger {
		l.spotWakingTrigger()
	}
	settleTime := swingTime
	if mayBeTrigger && l.pressed.kind == lowerHalf {
		settleTime = pullTime
	}
	switch {
	case !l.isPressed():
	case now-l.pressedAt > stuckTime:
		l.takeAsRest(now)
	case l.pressed.isHeld(r, true):
		l.lastHeldAt = now
		l.ignoreHeld() // some pads report one control twice, as a hat and an axis
	case !l.pressed.isAxis() || now-l.lastHeldAt >= settleTime || l.strongest().isSwitch():
		released := l.pressed
		l.pressed = source{}
		if next := l.strongest(); next.isSwitch() { // no swing presses a button, so this is the next answer
			l.pressed, l.pressedAt = next, now
		}
		return released, true
	}
	return source{}, false
}

func (l *listener) isPressed() bool { return l.pressed.kind != noSource }

func (l *listener) ignoreHeld() {
	for s := range l.held {
		if !slices.Contains(l.ignored, s) {
			l.ignored = append(l.ignored, s)
		}
	}
}

func (l *listener) watchAxes(now time.Duration) {
	for i, value := range l.pad.Raw.Axes {
		axis := &l.axes[i]
		if max(value, -value) > offCentre/2 {
			axis.offCentreAt = now
		} else if now-axis.offCentreAt >= restTime && !l.isPressed() {
			axis.rest = 0
		}
	}
}

// strongest picks the axis that a slanted push leans on most. A slanted hat is no answer.
func (l *listener) strongest() (best source) {
	r := l.pad.Raw
	for s := range l.held {
		if slices.Contains(l.ignored, s) || s.kind == hat && r.Hats[s.index] != s.bits {
			continue
		}
		if best.kind == noSource || s.level(r) > best.level(r) {
			best = s
		}
	}
	return best
}

// spotWakingTrigger deals with a trigger that reads 0 until it is first touched.
// It passes for half a stick, until one press has taken it to both ends.
func (l *listener) spotWakingTrigger() {
	const nearEnd = 0.8
	if l.pressed.kind != lowerHalf && l.pressed.kind != upperHalf {
		return
	}
	i := l.pressed.index
	value := l.pad.Raw.Axes[i]
	if l.pressed.kind == lowerHalf && value > nearEnd || l.pressed.kind == upperHalf && value < -nearEnd {
		l.axes[i].rest, l.pressed = -1, source{kind: wholeAxis, index: i}
	}
}
