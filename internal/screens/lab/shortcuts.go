package lab

import (
	"numberhunt/input"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/station"
)

// A shortcut saves the walk to a button. It gives way to a player who has bound its control to something else.
type shortcut struct{ key, pad input.Control }

const (
	padX, padY, padBack = input.PadA + 2, input.PadA + 3, input.PadA + 6
	rightTrigger        = input.PadLeftTrigger + 1
)

var (
	tryShortcut    = shortcut{'T', rightTrigger}
	beforeShortcut = shortcut{'B', padX}
	slowShortcut   = shortcut{'Q', input.PadLeftTrigger}
	copyShortcut   = shortcut{'C', padY}
	webShortcut    = shortcut{'X', padBack}
)

func (s shortcut) is(control input.Control) bool { return control == s.key || control == s.pad }

// control is a shortcut on the device in use.
func (l *lab) control(s shortcut) input.Control {
	return l.Devices.Shortcut(l.Devices.Last, s.key, s.pad)
}

// asShortcut frees a pad's X and Y, which are only spare ways to press unless the player has made one their own.
func (l *lab) asShortcut(action input.Action) input.Action {
	isSpare := (action.Control == padX || action.Control == padY) && action.Control != l.Devices.Control(action.Device, input.Press)
	if action.Verb == input.Press && isSpare && !action.OneButton {
		action.Verb = input.Other
	}
	return action
}

func (l *lab) shortcut(action input.Action) {
	l.followBefore(action)
	if action.Verb != input.Other {
		return
	}
	switch c := action.Control; {
	case tryShortcut.is(c):
		l.try()
	case beforeShortcut.is(c):
		l.beginBefore(action)
	case slowShortcut.is(c):
		l.toggleSlow()
	case copyShortcut.is(c):
		l.copyGo()
	case webShortcut.is(c):
		l.copyWeb()
	case c >= '1' && int(c-'1') < len(station.All):
		l.chosen = int(c - '1')
		l.Focus.Set(bench.TargetName)
		l.UI.Tick()
	}
}
