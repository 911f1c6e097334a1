package onebutton

import "time"

const (
	// The focus stays this many hops on a new screen and after a press, which is often followed by another.
	lingeringHops = 2
	// With no press it rests after so many laps, but not before so many steps.
	restingLaps, fewestSteps = 2, 40
)

// A stepper is the clock of one focus.
type stepper struct {
	stepping bool
	next     time.Duration
	steps    int // since the last press
}

func (s *stepper) start(at, hop time.Duration) {
	*s = stepper{stepping: true, next: at + lingeringHops*hop}
}

// step returns the time of the step that is due. Those that a stall has missed are dropped.
func (s *stepper) step(until, hop time.Duration, stops int) (at time.Duration) {
	at = max(s.next, until-hop)
	s.next = at + hop
	s.steps++
	s.stepping = s.steps < max(restingLaps*stops, fewestSteps)
	return at
}

func (d *Driver) hop() time.Duration { return time.Duration(d.prefs.Hop) * time.Millisecond }

func (d *Driver) wake(p *player, at time.Duration) {
	d.lead = p.device
	p.start(at, d.hop())
}

func (d *Driver) isStepping(p *player) bool {
	if !p.stepping || !d.prefs.HasOneButton(p.device) {
		return false
	}
	switch traits := d.screen.Traits(); {
	case traits.Board != nil:
		return false
	case traits.Cards != nil:
		return traits.Cards.HasOwnFocus(p.device)
	}
	return p.device == d.lead
}
