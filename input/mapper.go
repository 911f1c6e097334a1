package input

import "time"

// Mapper turns events into actions.
type Mapper struct {
	bindings Bindings
	deadZone float32
	muteKey  Control
	only     Switch
	lifts    bool

	pads         pads
	holds        []hold // the oldest first
	pressRepeats [deviceCount]bool
	x, y         float32
	unfocused    bool
	actions      []Action
}

// NewMapper returns a mapper with the default bindings.
func NewMapper() *Mapper {
	m := &Mapper{actions: make([]Action, 0, 64), holds: make([]hold, 0, 32)}
	m.Configure(DefaultBindings(), nil, 0.5)
	return m
}

// Configure sets the bindings, the keyboard layout, and how far from 0 to 1 a
// stick must lean before it moves a cursor.
func (m *Mapper) Configure(bindings Bindings, layout Layout, deadZone float32) {
	m.bindings, m.deadZone, m.muteKey = bindings, deadZone, layout.printedM()
	if _, taken := bindings.find(WASD, m.muteKey); taken {
		m.muteKey = keyM
	}
}

// MuteKey is the key to name in a hint.
func (m *Mapper) MuteKey() Control { return m.muteKey }

// Map returns the actions up to now, in order, with each repeat at its own
// time. They are valid until the next Map.
func (m *Mapper) Map(now time.Duration, events []Event) []Action {
	m.actions = m.actions[:0]
	for _, event := range events {
		m.repeatUntil(event.At)
		m.handle(event)
	}
	m.repeatUntil(now)
	return m.actions
}

func (m *Mapper) handle(event Event) {
	switch event.Kind {
	case ControlDown:
		m.controlDown(event)
	case ControlUp:
		m.controlUp(event)
	case PointerMoved:
		m.x, m.y = event.X, event.Y
		m.emit(Action{At: event.At, Verb: Point, Device: Mouse})
	case StickMoved:
		m.stickMoved(event)
	case PadAdded:
		m.padAdded(event)
	case PadRemoved:
		m.padRemoved(event)
	case FocusLost:
		m.unfocused = true
		m.StopRepeats()
		m.emit(Action{At: event.At, Verb: Blur})
	case FocusGained:
		m.unfocused = false
	case TextTyped:
		m.emit(Action{At: event.At, Verb: Type, Rune: event.Rune})
	case PasteAsked:
		m.emit(Action{At: event.At, Verb: Paste})
	}
}

func (m *Mapper) controlDown(event Event) {
	action := Action{At: event.At, Control: event.Control}
	listener := WASD // either half of the keyboard finds the bindings of both
	switch {
	case event.Control.String() == "", event.Control == KeyF4 && event.Alt: // which closes the window
		return
	case event.Control.isMouseButton():
		action.Device, listener = Mouse, Mouse
		m.x, m.y = event.X, event.Y
	case event.Control.isPadButton():
		listener = m.usePad(event)
		if action.Device = listener; listener == NoDevice {
			return
		}
	}
	if m.only.hears(listener, event.Control) {
		action.Device, action.Verb = m.only.Device, Press
	} else if verb, ok := m.shortcut(event); ok {
		action.Verb = verb
	} else if slot, ok := m.bindings.find(listener, event.Control); ok {
		action.Device, action.Verb = slot.Device, slot.Verb
	} else {
		action.Verb, action.MenuOnly = menuVerb(event.Control), true
	}
	m.begin(action)
}

func (m *Mapper) shortcut(event Event) (Verb, bool) {
	switch event.Control {
	case KeyEscape:
		return Back, true
	case PadStart:
		return Start, true
	case keyM, m.muteKey:
		return ToggleMute, true
	case KeyF2:
		return ToggleMotion, true
	case KeyF11:
		return ToggleFullscreen, true
	case KeyEnter, KeyKeypadEnter:
		return ToggleFullscreen, event.Alt
	default:
		return Other, false
	}
}

// menuVerb keeps the usual controls working in menus after they are rebound.
func menuVerb(control Control) Verb {
	switch control {
	case KeyUp, PadUp:
		return Up
	case KeyLeft, PadLeft:
		return Left
	case KeyDown, PadDown:
		return Down
	case KeyRight, PadRight:
		return Right
	case KeyEnter, KeyKeypadEnter, KeySpace, MouseLeft, PadA, PadB:
		return Press
	case keyF3:
		return ToggleOverlay
	case KeyF4:
		return StepSpeech
	default:
		return Other
	}
}

func (m *Mapper) controlUp(event Event) {
	if event.Control.isMouseButton() {
		m.emit(Action{At: event.At, Verb: Release, Device: Mouse})
	}
	pad := m.pads.device(event.Joystick)
	if m.lifts {
		lift := Action{At: event.At, Verb: Lift, Control: event.Control}
		if event.Control.isPadButton() {
			lift.Device = pad
		}
		m.emit(lift)
	}
	m.endHold(pad, event.Control, event.At)
}

func (m *Mapper) emit(action Action) {
	action.X, action.Y = m.x, m.y
	m.actions = append(m.actions, action)
}
