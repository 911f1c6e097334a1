package input

import "time"

const (
	// A stick lets go at this share of the lean that engaged it, so one that
	// trembles on the threshold does not step twice.
	stickRelease = 0.7
	// A stick that is let go swings past the middle and back. Each swing starts within swingGap of the
	// last, is over within swingTime, and falls short of swingReach of the push. A thumb does not do all three.
	swingGap   = 50 * time.Millisecond
	swingTime  = 40 * time.Millisecond
	swingReach = 0.9
)

type stickState struct {
	x, y     float32
	leaning  bool
	lean     Verb
	push     float32       // the furthest point of the last lean that counted
	calmAt   time.Duration // when a lean can no longer be a swing
	countsAt time.Duration // when this lean will have outlasted a swing
}

func (s *stickState) toward(v Verb) float32 {
	right, down := v.Step()
	return float32(right)*s.x + float32(down)*s.y
}

func (s *stickState) strongest() Verb {
	strongest := Up
	for _, v := range [...]Verb{Left, Down, Right} {
		if s.toward(v) > s.toward(strongest) {
			strongest = v
		}
	}
	return strongest
}

func (m *Mapper) stickMoved(event Event) {
	p := m.pads.find(event.Joystick)
	if p == nil || m.unfocused {
		return
	}
	s := &p.stick
	rolls := s.leaning && event.At >= s.countsAt && s.x*event.X+s.y*event.Y > 0 // round the rim, and not through the middle
	s.x, s.y = event.X, event.Y
	direction := s.strongest()
	reach := s.toward(direction)
	switch stays := s.leaning && s.toward(s.lean) >= stickRelease*max(m.deadZone, reach); {
	case stays && event.At >= s.countsAt:
		s.push = max(s.push, reach)
		return
	case stays && reach < swingReach*s.push:
		return
	case s.leaning:
		s.calmAt = event.At + swingGap
		m.endHold(m.pads.device(p.joystick), NoControl, event.At)
	}
	s.leaning, s.lean = reach >= m.deadZone, direction
	if !s.leaning {
		return
	}
	step := Action{At: event.At, Verb: direction, Device: m.usePad(event)}
	switch {
	case step.Device == NoDevice:
	case event.At < s.calmAt && reach < swingReach*s.push && !rolls:
		step.At += swingTime
		m.holds = append(m.holds, hold{next: step, unproven: true})
	default:
		s.push = reach
		m.begin(step)
	}
	s.countsAt = step.At
}
