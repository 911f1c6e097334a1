package pads

import (
	"slices"
	"time"

	"numberhunt/input"
)

// A Step is a control that a setup asks for.
type Step int

// The steps, in order.
const (
	Up Step = iota
	Down
	Left
	Right
	Tap
	Pause
	StepCount
)

// An Outcome is how a setup has ended.
type Outcome int

// The outcomes.
const (
	Asking Outcome = iota // it has not
	Learned
	Cancelled
	Unplugged
)

// Patience is how long a setup waits for an answer. Someone whose only device
// is the pad has no other way to cancel it.
const Patience = 20 * time.Second

// A Setup learns a pad's mapping by asking for six controls. Hub.Poll moves it on.
type Setup struct {
	Outcome  Outcome
	Name     string         // of the pad
	Joystick input.Joystick // from the first answer on
	Step     Step           // the one being asked for, or StepCount once all are known
	Held     bool           // an answer is pressed, and counts when it is released
	// Refusals counts the answers to this step that were an earlier step's. Taken is the last such step.
	Refusals int
	Taken    Step
	Deadline time.Duration // when it gives up, or 0 before the first poll

	candidates []*pad // until the first press shows which is meant
	listeners  []*listener
	sources    [StepCount]source
}

// SetUpUnknown starts a setup for whichever unknown pad answers first.
func (h *Hub) SetUpUnknown() *Setup { return h.beginSetup(h.isUnknown) }

// SetUpAgain starts a setup for a pad that has a mapping. Meanwhile the game hears nothing of it.
func (h *Hub) SetUpAgain(id input.Joystick) *Setup {
	return h.beginSetup(func(p *pad) bool { return p.id == id })
}

func (h *Hub) beginSetup(isCandidate func(*pad) bool) *Setup {
	h.setup = &Setup{}
	for _, p := range slices.Backward(h.pads) {
		if isCandidate(p) {
			h.setup.candidates, h.setup.Name = append(h.setup.candidates, p), p.label
		}
	}
	return h.setup
}

// Cancel ends a setup that is still asking, and changes no mapping.
func (s *Setup) Cancel() {
	if s.Outcome == Asking {
		s.Outcome = Cancelled
	}
}

func (s *Setup) isFor(p *pad) bool { return s != nil && slices.Contains(s.candidates, p) }

func (h *Hub) advanceSetup(now time.Duration) {
	s := h.setup
	if s == nil {
		return
	}
	if s.Outcome == Asking {
		s.advance(now)
	}
	if s.Outcome == Learned {
		h.adopt(s.mapping())
	}
	if s.Outcome != Asking {
		h.setup = nil
		for _, p := range s.candidates {
			p.seen = false // what is still held is no press
		}
	}
}

// adopt gives a new mapping to every connected pad of its kind, and to those that come later.
func (h *Hub) adopt(m Mapping) {
	h.library.players = append(h.library.players, m)
	for _, p := range h.pads {
		if p.GUID == m.guid && p.isRead() {
			p.choice, p.now, p.seen = h.library.choose(p.Device), state{}, false
			p.read()
			h.pairUp(p)
		}
	}
	h.Learned(m)
}

func (s *Setup) advance(now time.Duration) {
	if s.Deadline == 0 {
		s.Deadline = now + Patience
		for _, p := range s.candidates {
			s.listeners = append(s.listeners, newListener(p, now))
		}
	}
	s.listeners = slices.DeleteFunc(s.listeners, func(l *listener) bool { return l.pad.gone })
	switch {
	case len(s.listeners) == 0:
		s.Outcome = Unplugged
	case now >= s.Deadline:
		s.Outcome = Cancelled
	default:
		s.listen(now)
	}
}

func (s *Setup) listen(now time.Duration) {
	s.Held = false
	for _, l := range s.listeners {
		answer, heard := l.hear(now, s.Step >= Tap)
		s.Held = s.Held || l.isPressed()
		if heard {
			s.listeners, s.Name, s.Joystick = append(s.listeners[:0], l), l.pad.label, l.pad.id
			s.accept(answer, now)
			return
		}
	}
}

func (s *Setup) accept(answer source, now time.Duration) {
	earlier := slices.Index(s.sources[:s.Step], answer)
	if earlier >= 0 {
		s.Refusals, s.Taken = s.Refusals+1, Step(earlier)
		return
	}
	s.sources[s.Step], s.Refusals, s.Deadline = answer, 0, now+Patience
	s.Step++
	if s.Step == Pause && !s.hasButtonLeft() {
		s.Step++
	}
	if s.Step == StepCount {
		s.Outcome = Learned
	}
}

// hasButtonLeft is false for a joystick with one button, which must do without a pause.
func (s *Setup) hasButtonLeft() bool {
	for i := range s.listeners[0].pad.Raw.Buttons {
		if !slices.Contains(s.sources[:], source{kind: button, index: i}) {
			return true
		}
	}
	return false
}

func (s *Setup) mapping() Mapping {
	p := s.listeners[0].pad
	m := Mapping{guid: p.GUID, name: p.label}
	m.sources[buttonA], m.sources[start] = s.sources[Tap], s.sources[Pause]
	x, hasX := stickAxis(s.sources[Left], s.sources[Right])
	y, hasY := stickAxis(s.sources[Up], s.sources[Down])
	if hasX && hasY {
		m.sources[leftX], m.sources[leftY] = x, y
		return m
	}
	for step, to := range [...]target{Up: dpadUp, Down: dpadDown, Left: dpadLeft, Right: dpadRight} {
		m.sources[to] = s.sources[step]
	}
	return m
}

// stickAxis joins the two halves of one axis, so that the stick's dead zone applies to it.
func stickAxis(low, high source) (_ source, isStick bool) {
	isStick = low.index == high.index && min(low.kind, high.kind) == upperHalf && max(low.kind, high.kind) == lowerHalf
	return source{kind: wholeAxis, index: low.index, inverted: low.kind == upperHalf}, isStick
}
