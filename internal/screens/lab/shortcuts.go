package lab

import (
	"numberhunt/input"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/station"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A shortcut saves the walk to a button. It gives way to a player who has bound its control to something else.
type shortcut struct{ key, pad input.Control }

const (
	padX, padY   = input.PadA + 2, input.PadA + 3
	rightTrigger = input.PadLeftTrigger + 1
)

var (
	tryShortcut    = shortcut{'T', rightTrigger}
	beforeShortcut = shortcut{'B', padX}
	slowShortcut   = shortcut{'Q', input.PadLeftTrigger}
	copyShortcut   = shortcut{'C', padY}
	webShortcut    = shortcut{'X', input.PadBack}
)

// button shows its shortcut on the device in use, and reports a press of either.
func (l *lab) button(action input.Action, name ui.Name, r draw.Rect, s shortcut, label words.Text, lit bool) bool {
	pressed := l.bench.Button(name, r, l.Devices.Shortcut(l.Devices.Last, s.key, s.pad), label, lit)
	return pressed || action.Verb == input.Other && (action.Control == s.key || action.Control == s.pad)
}

// asShortcut frees a pad's X and Y, which are only spare ways to press unless the player has made one their own.
func (l *lab) asShortcut(action input.Action) input.Action {
	isSpare := (action.Control == padX || action.Control == padY) && action.Control != l.Devices.Control(action.Device, input.Press)
	if action.Verb == input.Press && isSpare && !action.OneButton {
		action.Verb = input.Other
	}
	return action
}

// takeDigit goes straight to a station.
func (l *lab) takeDigit(action input.Action) {
	if index := int(action.Control) - '1'; action.Verb == input.Other && index >= 0 && index < len(station.All) {
		l.chosen = index
		l.Focus.Set(bench.TargetName)
		l.UI.Tick()
	}
}
