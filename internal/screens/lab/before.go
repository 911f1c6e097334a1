package lab

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/render/juice"
)

// before is a comparison with no juice, which lasts while a control is held.
type before struct {
	held    input.Control
	latched bool // by someone with one button, who cannot hold it
	tried   juice.Trigger
}

// A dry press gets this long to play out, even if the control is let go at once.
const dryPress = 500 * time.Millisecond

// beginBefore takes the juice away, and presses the stage.
func (l *lab) beginBefore(action input.Action) {
	if action.OneButton {
		l.before.latched = !l.before.latched
	} else {
		l.before = before{held: action.Control}
	}
	l.try()
}

func (l *lab) followBefore(action input.Action) {
	if action.Verb == input.Blur || action.Verb == input.Unplug || action.Verb == input.Lift && action.Control == l.before.held {
		l.before.held = input.NoControl
	}
}

func (l *lab) wantsDry() bool { return l.before.latched || l.before.held != input.NoControl }

func (l *lab) settleBefore() {
	if !l.wantsDry() && bench.Share(l.before.tried, dryPress) == 1 {
		l.setDry(false)
	}
}

// setDry ends what is under way, or the juice would come back in the middle of a dry press.
func (l *lab) setDry(dry bool) {
	if dry != l.bench.Dry {
		l.bench.Dry = dry
		l.bench.Trials.End()
		l.bench.Apply()
	}
}

// try presses the stage, with juice unless it is being held back.
func (l *lab) try() {
	l.setDry(l.wantsDry())
	l.before.tried = l.bench.Start()
	l.station.Try()
}
