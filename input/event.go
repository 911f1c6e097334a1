// Package input turns raw device events into actions: it owns the bindings, the
// stick's dead zone, the repeat timer and which pad is which.
package input

import "time"

// EventKind says what a device did.
type EventKind int

// The kinds of Event.
const (
	ControlDown  EventKind = iota // Control; also Joystick for a pad, or X, Y for the mouse
	ControlUp                     // likewise
	PointerMoved                  // X, Y
	StickMoved                    // Joystick, and X, Y from -1 to 1
	PadAdded                      // Joystick and Pad
	PadRemoved                    // Joystick
	FocusLost
	FocusGained
	TextTyped // Rune
	PasteAsked
)

// Joystick is the system's id for a pad. It is reused once the pad is gone.
type Joystick int

// Event is one raw report from the window.
type Event struct {
	Kind     EventKind
	At       time.Duration // since the game started; one poll shares one whole millisecond
	Control  Control
	Alt      bool // an Alt key is held
	Joystick Joystick
	X, Y     float32
	Rune     rune
	Pad      PadID
}

// Verb is what a player means.
type Verb int

// The verbs. Those up to Press can be rebound.
const (
	Up Verb = iota
	Left
	Down
	Right
	Press
	Release // of a mouse button
	Point   // the pointer moved
	Back    // Esc
	Start   // a pad's Start button
	ToggleMute
	ToggleMotion
	ToggleFullscreen
	Plug          // Device arrived
	Unplug        // Device went away
	Blur          // the window lost focus
	Other         // a control with no meaning, which a rebinding prompt still wants
	Type          // a character was typed: Rune. The action of its key comes first
	ToggleOverlay // F3, unless a seat is bound to it
	Lift          // a control was let go; only after Mapper.ReportLifts
	Next          // the focus of a one-button player steps on. The game sends it; no control does
	Hold          // a one-button player has kept their button down. Likewise
	Paste         // the keys that paste were pressed. The action of the last key comes first
	StepSpeech    // F4, unless a seat is bound to it
)

// Step is the direction of a moving verb, and (0, 0) for any other.
func (v Verb) Step() (right, down int) {
	switch v {
	case Up:
		return 0, -1
	case Left:
		return -1, 0
	case Down:
		return 0, 1
	case Right:
		return 1, 0
	default:
		return 0, 0
	}
}

// Moves reports whether the verb is one of the four directions.
func (v Verb) Moves() bool { return v < Press }

// Action is an event with its meaning worked out.
type Action struct {
	At      time.Duration
	Verb    Verb
	Device  Device
	Control Control // NoControl for a stick, a typed character or any repeat but Backspace's
	// MenuOnly marks a usual menu control, such as Enter, that no seat is bound to.
	MenuOnly bool
	// OneButton marks the press of a player's only button. It takes what is highlighted, wherever the pointer is.
	OneButton bool
	X, Y      float32 // the pointer, in window coordinates
	Rune      rune
}
