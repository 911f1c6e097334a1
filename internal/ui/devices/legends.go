package devices

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/pads"
)

func (s *Set) legend(device input.Device) pads.Legend {
	if joystick, plugged := s.Joystick(device); plugged {
		return s.hub().Legend(joystick)
	}
	return pads.Legend{}
}

// Follow notes the device in use, whose buttons are named by any prompt that is for no one player.
func (s *Set) Follow(action input.Action) {
	if action.Verb <= input.Press || action.Verb == input.Start {
		s.Last = action.Device
	}
	s.LabelFor(s.Last)
}

// LabelFor makes the painter name buttons as they are printed on a device. Set it back to Last afterwards.
func (s *Set) LabelFor(device input.Device) { s.painter.Buttons = s.legend(device).Labels }

// Label is what is printed on one of a device's controls.
func (s *Set) Label(device input.Device, control input.Control) string {
	before := s.painter.Buttons
	defer func() { s.painter.Buttons = before }()
	s.LabelFor(device)
	return s.painter.KeyName(control)
}

// Shortcut is the button, if the device is a pad that has it, and otherwise the key.
func (s *Set) Shortcut(device input.Device, key, button input.Control) input.Control {
	if device.IsPad() && s.legend(device).Has(button) {
		return button
	}
	return key
}

// JoinLabel is what a newcomer should press: on a pad that has no seat, or failing that on one like the others.
func (s *Set) JoinLabel() string {
	label := input.PadA.String()
	for pad := input.Pad1; pad <= input.Pad4; pad++ {
		switch {
		case !s.Present(pad):
		case s.seats.SeatOf(pad) == game.Nobody:
			return s.PressLabel(pad)
		default:
			label = s.Label(pad, input.PadA)
		}
	}
	return label
}
