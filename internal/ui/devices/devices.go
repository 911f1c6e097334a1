// Package devices knows what the players are holding: what each device and its
// controls are called on this computer, and how to remind someone of theirs.
package devices

import (
	"strings"
	"unicode/utf8"

	"numberhunt/input"
	"numberhunt/internal/pads"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Set is every device, with the bindings and the keyboard layout that are in force.
type Set struct {
	*input.Mapper
	// Last is the device that most recently moved or pressed. Follow sets it.
	Last input.Device
	// Pointer is where the mouse is, on the canvas.
	Pointer draw.Vec
	// HasPhone reports whether a phone is ready and answering.
	HasPhone func(input.Device) bool

	painter  *ui.Painter
	hub      func() *pads.Hub
	seats    seating.Lineup
	bindings input.Bindings
	only     input.Switch
	names    map[input.Device]string
}

// New returns a set that takes its keyboard layout from the painter. Call Rebind before using it.
func New(painter *ui.Painter, hub func() *pads.Hub) *Set {
	return &Set{Mapper: input.NewMapper(), painter: painter, hub: hub, names: map[input.Device]string{}}
}

// Rebind takes up new bindings, or a new keyboard layout.
func (s *Set) Rebind(bindings input.Bindings, only input.Switch, deadZone float32) {
	s.bindings, s.only = bindings, only
	s.SetSwitch(only)
	s.Configure(bindings, s.painter.Layout, deadZone)
	s.names[input.Mouse] = words.Mouse.String()
	s.names[input.WASD] = s.nameKeys(input.WASD, words.LeftKeys.String())
	s.names[input.Arrows] = s.nameKeys(input.Arrows, words.RightKeys.String())
	for _, key := range [...]input.Device{input.Key1, input.Key2} {
		s.names[key] = words.OneKey(s.PressLabel(key))
	}
	for pad := input.Pad1; pad <= input.Pad4; pad++ {
		s.names[pad] = words.Pad(1 + int(pad-input.Pad1))
	}
	for phone := input.Phone1; phone.IsPhone(); phone++ {
		s.names[phone] = words.Phone.String()
	}
}

// Present reports whether the device can be played on now.
func (s *Set) Present(device input.Device) bool {
	if device.IsPhone() {
		return s.HasPhone(device)
	}
	return s.Mapper.Present(device)
}

// nameKeys names a set of keys by what is printed on them: WASD, or ZQSD in France.
func (s *Set) nameKeys(device input.Device, otherwise string) string {
	labels := s.MoveLabels(device)
	letters := strings.Join(labels[:], "")
	switch {
	case s.moves(device) == [...]input.Control{input.KeyUp, input.KeyLeft, input.KeyDown, input.KeyRight}:
		return words.ArrowKeys.String()
	case utf8.RuneCountInString(letters) == len(labels):
		return words.LetterKeys(letters)
	}
	return otherwise
}

func (s *Set) moves(device input.Device) (controls [4]input.Control) {
	for verb := input.Up; verb.Moves(); verb++ {
		controls[verb] = s.Control(device, verb)
	}
	return controls
}

// MoveLabels is what is printed on a device's up, left, down and right.
func (s *Set) MoveLabels(device input.Device) (labels [4]string) {
	for verb, control := range s.moves(device) {
		labels[verb] = s.Label(device, control)
	}
	return labels
}

// Control is the one to show for a verb, or input.NoControl if the device has none for it.
func (s *Set) Control(device input.Device, verb input.Verb) input.Control {
	if verb == input.Press && device == s.only.Device {
		return s.only.Control
	}
	controls := s.bindings.Controls(input.Slot{Device: device, Verb: verb})
	if len(controls) == 0 {
		return input.NoControl
	}
	return controls[0]
}

// PressLabel is what is printed on the control that a device taps with.
func (s *Set) PressLabel(device input.Device) string {
	return s.Label(device, s.Control(device, input.Press))
}

// Name is what players call a device.
func (s *Set) Name(device input.Device) string { return s.names[device] }

// Seat tells the mapper which devices have seats.
func (s *Set) Seat(seats seating.Lineup) {
	var seated [len(seats)]input.Device
	for seat, c := range seats {
		seated[seat] = c.Device
	}
	s.seats = seats
	s.SetSeated(seated[:]...)
}

// Seats is as Seat last had them.
func (s *Set) Seats() seating.Lineup { return s.seats }

// BackControl is B on a pad that has one, unless B is what that pad taps with: it would have nothing left to press.
func (s *Set) BackControl(device input.Device) input.Control {
	if s.Control(device, input.Press) == input.PadB {
		return input.KeyEscape
	}
	return s.Shortcut(device, input.KeyEscape, input.PadB)
}

// PauseControl is Start on a pad that has one, and otherwise Esc.
func (s *Set) PauseControl(device input.Device) input.Control {
	return s.Shortcut(device, input.KeyEscape, input.PadStart)
}

// GoesBack reports Esc, or a pad's BackControl.
func (s *Set) GoesBack(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Press && !action.OneButton && action.Control == s.BackControl(action.Device)
}

// Leaves is GoesBack for a screen that a pad's Start also closes.
func (s *Set) Leaves(action input.Action) bool {
	return s.GoesBack(action) || action.Verb == input.Start
}

// TogglesPause reports Esc, or Start on a pad.
func TogglesPause(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Start
}
