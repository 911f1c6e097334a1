package input

import "slices"

// A stick lets go at this share of the lean that engaged it, so one that
// trembles on the threshold does not step twice.
const stickRelease = 0.7

// pads remembers which joystick is which Device. A pad keeps its number while
// it is plugged in, whatever happens to the others.
type pads struct {
	places  [deviceCount]padPlace
	waiting []Joystick // plugged in while all four numbers were taken
}

type padPlace struct {
	plugged, seated bool
	joystick        Joystick
	leaning         bool
	lean            Verb
}

func (p *pads) device(joystick Joystick) Device {
	for pad := Pad1; pad <= Pad4; pad++ {
		if p.places[pad].plugged && p.places[pad].joystick == joystick {
			return pad
		}
	}
	return NoDevice
}

// vacancy prefers the number of a seat that has lost its pad.
func (p *pads) vacancy() Device {
	best := NoDevice
	for pad := Pad1; pad <= Pad4; pad++ {
		if place := p.places[pad]; !place.plugged && (best == NoDevice || place.seated && !p.places[best].seated) {
			best = pad
		}
	}
	return best
}

// Present reports whether the device can be played on now.
func (m *Mapper) Present(device Device) bool { return !device.IsPad() || m.pads.places[device].plugged }

// Joystick is the system's id for a pad that is plugged in. It reports false for any other device.
func (m *Mapper) Joystick(device Device) (joystick Joystick, plugged bool) {
	return m.pads.places[device].joystick, m.pads.places[device].plugged
}

// SetSeated tells the mapper which devices hold seats, so that the next pad
// plugged in takes the place of a lost one.
func (m *Mapper) SetSeated(devices ...Device) {
	for device := range deviceCount {
		m.pads.places[device].seated = slices.Contains(devices, device)
	}
}

// listeningPad is NoDevice while another window has the focus: unlike keys,
// pads report to every program at once.
func (m *Mapper) listeningPad(joystick Joystick) Device {
	if m.unfocused {
		return NoDevice
	}
	return m.pads.device(joystick)
}

func (m *Mapper) padAdded(event Event) {
	pad := m.pads.vacancy()
	if pad == NoDevice {
		m.pads.waiting = append(m.pads.waiting, event.Joystick)
		return
	}
	m.pads.places[pad] = padPlace{plugged: true, seated: m.pads.places[pad].seated, joystick: event.Joystick}
	m.emit(Action{At: event.At, Verb: Plug, Device: pad})
}

func (m *Mapper) padRemoved(event Event) {
	m.pads.waiting = slices.DeleteFunc(m.pads.waiting, func(j Joystick) bool { return j == event.Joystick })
	pad := m.pads.device(event.Joystick)
	if pad == NoDevice {
		return
	}
	m.pads.places[pad].plugged, m.holds[pad].active, m.heldPress(pad).active = false, false, false
	m.emit(Action{At: event.At, Verb: Unplug, Device: pad})
	if len(m.pads.waiting) > 0 {
		event.Joystick, m.pads.waiting = m.pads.waiting[0], m.pads.waiting[1:]
		m.padAdded(event)
	}
}

func (m *Mapper) stickMoved(event Event) {
	pad := m.listeningPad(event.Joystick)
	if pad == NoDevice {
		return
	}
	toward := func(v Verb) float32 {
		right, down := v.Step()
		return float32(right)*event.X + float32(down)*event.Y
	}
	strongest := Up
	for _, v := range [...]Verb{Left, Down, Right} {
		if toward(v) > toward(strongest) {
			strongest = v
		}
	}
	place := &m.pads.places[pad]
	if place.leaning && toward(place.lean) >= stickRelease*max(m.deadZone, toward(strongest)) {
		return
	}
	if m.holds[pad].source == NoControl {
		m.holds[pad].active = false
	}
	place.leaning, place.lean = toward(strongest) >= m.deadZone, strongest
	if place.leaning {
		m.begin(Action{At: event.At, Verb: strongest, Device: pad})
	}
}
