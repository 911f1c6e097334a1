package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
)

// A trigger rests at -1, or at 0 on a pad whose mapping has none.
const triggerPulled = 0.2

// pad is the last state read from a joystick.
type pad struct {
	mapped   bool
	unmapped string // the name of a device with no mapping, which is never read
	read     bool
	buttons  [len(glfw.GamepadState{}.Buttons) + 2]bool // the triggers come last
	x, y     float32
}

func (w *Window) findPads(mappings string) {
	glfw.UpdateGamepadMappings(mappings)
	glfw.SetJoystickCallback(w.padChanged)
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if joystick.Present() { // those already plugged in get no callback
			w.padChanged(joystick, glfw.Connected)
		}
	}
}

func (w *Window) padChanged(joystick glfw.Joystick, change glfw.PeripheralEvent) {
	p, id := &w.pads[joystick], input.Joystick(joystick)
	if p.mapped {
		w.events = append(w.events, input.Event{Kind: input.PadRemoved, Joystick: id})
	}
	*p = pad{}
	switch {
	case change != glfw.Connected:
	case joystick.IsGamepad():
		p.mapped = true
		w.events = append(w.events, input.Event{Kind: input.PadAdded, Joystick: id})
	default:
		p.unmapped = joystick.GetName()
	}
}

func (w *Window) hasPads() bool {
	for i := range w.pads {
		if w.pads[i].mapped {
			return true
		}
	}
	return false
}

// UnmappedPads names the joysticks that have no mapping.
func (w *Window) UnmappedPads() (names []string) {
	for i := range w.pads {
		if name := w.pads[i].unmapped; name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (w *Window) readPads() {
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		if !w.pads[joystick].mapped {
			continue
		}
		if state := joystick.GetGamepadState(); state != nil {
			w.comparePad(joystick, state)
		}
	}
}

func (w *Window) comparePad(joystick glfw.Joystick, state *glfw.GamepadState) {
	was, id := w.pads[joystick], input.Joystick(joystick)
	now := pad{mapped: true, read: true, x: state.Axes[glfw.AxisLeftX], y: state.Axes[glfw.AxisLeftY]}
	for i, action := range state.Buttons {
		now.buttons[i] = action == glfw.Press
	}
	now.buttons[input.PadLeftTrigger-input.PadA] = state.Axes[glfw.AxisLeftTrigger] > triggerPulled
	now.buttons[input.PadLeftTrigger-input.PadA+1] = state.Axes[glfw.AxisRightTrigger] > triggerPulled
	w.pads[joystick] = now
	if !was.read {
		return // the button that woke a wireless pad is not a press
	}
	if now.x != was.x || now.y != was.y {
		w.events = append(w.events, input.Event{Kind: input.StickMoved, Joystick: id, X: now.x, Y: now.y})
	}
	// Last to first, so that a d-pad step comes before a press found by the same poll.
	for i := len(now.buttons) - 1; i >= 0; i-- {
		if now.buttons[i] != was.buttons[i] {
			w.control(input.Event{Control: input.PadA + input.Control(i), Joystick: id}, now.buttons[i])
		}
	}
}
