package lab

import "numberhunt/input"

// Shortcuts save the walk between the rows and the stage. Each also has a widget,
// and gives way to a player who has bound its control to something else.
const (
	tryKey, slowKey input.Control = 'T', 'Q'

	leftBumper, rightBumper = input.PadA + 4, input.PadA + 5
	rightTrigger            = input.PadLeftTrigger + 1
)

// SlowControl is the shortcut for slow motion on the device in use.
func (l *Lab) SlowControl() input.Control {
	if l.moment().OnPad {
		return input.PadLeftTrigger
	}
	return slowKey
}

// tryControl is what presses the stage from where the focus is now.
func (l *Lab) tryControl() input.Control {
	switch {
	case *l.focus == l.pad():
		return l.moment().Press
	case l.moment().OnPad:
		return rightTrigger
	}
	return tryKey
}

func (l *Lab) shortcut(action input.Action) {
	if action.Verb != input.Other {
		return
	}
	const count = len(stations)
	switch c := action.Control; {
	case c == tryKey, c == rightTrigger:
		l.station.try()
	case c == slowKey, c == input.PadLeftTrigger:
		l.ToggleSlow()
		l.effects.Menu.Tick()
	case c == leftBumper:
		l.jump((l.chosen + count - 1) % count)
	case c == rightBumper:
		l.jump((l.chosen + 1) % count)
	case c >= '1' && int(c-'1') < count:
		l.jump(int(c - '1'))
	}
}

func (l *Lab) jump(index int) {
	l.chosen, *l.focus = index, l.pad()
	l.effects.Menu.Tick()
}
