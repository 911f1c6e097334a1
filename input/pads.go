package input

import "slices"

// PadID is what the system knows of a pad, by which it is recognised when it comes back. Any part may be empty.
type PadID struct {
	Serial string // its own, such as a Bluetooth address
	Model  string
	Port   string // where it is plugged in
}

// likeness is higher for a better reason to think that two ids are of one pad, and 0 for none.
func (id PadID) likeness(other PadID) (score int) {
	same := func(a, b string) bool { return a != "" && a == b }
	if same(id.Serial, other.Serial) {
		score += 4
	} else if id.Serial != "" && other.Serial != "" {
		return 0
	}
	if same(id.Model, other.Model) {
		score += 2
		if same(id.Port, other.Port) {
			score++
		}
	}
	return score
}

type pad struct {
	joystick Joystick
	id       PadID
	used     bool // someone has pressed it. An adapter's empty port is a pad that nobody ever does
	stick    stickState
}

// A padNumber is one of Pad1 to Pad4.
type padNumber struct {
	pad    *pad  // nil while vacant
	owner  PadID // of the pad that it is kept for
	seated bool
}

// pads remembers which joystick is which Device. A pad that has been used and has a seat
// keeps its number while it is plugged in, whatever happens to the others.
type pads struct {
	plugged []*pad // also those that have no number
	numbers [deviceCount]padNumber
}

func (p *pads) find(joystick Joystick) *pad {
	at := slices.IndexFunc(p.plugged, func(other *pad) bool { return other.joystick == joystick })
	if at < 0 {
		return nil
	}
	return p.plugged[at]
}

func (p *pads) device(joystick Joystick) Device {
	for device := Pad1; device <= Pad4; device++ {
		if holder := p.numbers[device].pad; holder != nil && holder.joystick == joystick {
			return device
		}
	}
	return NoDevice
}

// A claim is how good a right a pad has to a number. Higher is better.
type claim int

const (
	noClaim     claim = iota
	fromSpare         // its holder has been used, but has no seat
	fromUnused        // nobody has touched its holder
	vacant            // it has no holder
	formerlyOwn       // and upwards, by likeness
)

// claim takes a number from another pad only for one that is pressed, or is coming back to it.
func (n padNumber) claim(p *pad) claim {
	likeness := p.id.likeness(n.owner)
	switch {
	case n.pad == nil && likeness > 0, n.pad != nil && !n.pad.used && likeness > n.pad.id.likeness(n.owner):
		return formerlyOwn + claim(likeness)
	case n.pad == nil:
		return vacant
	case p.used && !n.pad.used:
		return fromUnused
	case p.used && !n.seated:
		return fromSpare
	}
	return noClaim
}

// bestFor prefers, among equal claims, the number of a seat.
func (p *pads) bestFor(newcomer *pad) Device {
	best, strongest := NoDevice, noClaim
	for device := Pad1; device <= Pad4; device++ {
		number := p.numbers[device]
		if c := number.claim(newcomer); c > strongest || c == strongest && c != noClaim && number.seated && !p.numbers[best].seated {
			best, strongest = device, c
		}
	}
	return best
}

// Present reports whether the device can be played on now.
func (m *Mapper) Present(device Device) bool {
	return !device.IsPad() || m.pads.numbers[device].pad != nil
}

// Joystick is the system's id for a pad that is plugged in. It reports false for any other device.
func (m *Mapper) Joystick(device Device) (joystick Joystick, plugged bool) {
	if p := m.pads.numbers[device].pad; p != nil {
		return p.joystick, true
	}
	return 0, false
}

// SetSeated tells the mapper which devices hold seats, so that the next pad
// plugged in takes the place of a lost one.
func (m *Mapper) SetSeated(devices ...Device) {
	for device := range deviceCount {
		m.pads.numbers[device].seated = slices.Contains(devices, device)
	}
}

func (m *Mapper) padAdded(event Event) {
	added := &pad{joystick: event.Joystick, id: event.Pad}
	m.pads.plugged = append(m.pads.plugged, added)
	m.giveNumber(added, event)
}

// giveNumber leaves a pad without one if it has no claim. It asks again when it is pressed.
func (m *Mapper) giveNumber(p *pad, cause Event) {
	device := m.pads.bestFor(p)
	if device == NoDevice {
		return
	}
	number := &m.pads.numbers[device]
	displaced := number.pad
	if displaced != nil && displaced.used {
		m.vacate(device, cause)
	}
	number.pad = p
	if !number.seated || number.owner == (PadID{}) { // a stand-in owns a seat only once it is used
		number.owner = p.id
	}
	m.emit(Action{At: cause.At, Verb: Plug, Device: device})
	if displaced != nil && !displaced.used {
		m.giveNumber(displaced, cause)
	}
}

func (m *Mapper) padRemoved(event Event) {
	m.pads.plugged = slices.DeleteFunc(m.pads.plugged, func(p *pad) bool { return p.joystick == event.Joystick })
	if device := m.pads.device(event.Joystick); device != NoDevice {
		m.vacate(device, event)
	}
}

func (m *Mapper) vacate(device Device, cause Event) {
	m.pads.numbers[device].pad = nil
	m.holds = slices.DeleteFunc(m.holds, func(h hold) bool { return h.next.Device == device })
	m.emit(Action{At: cause.At, Verb: Unplug, Device: device})
}

// usePad is the device of a pad that has been pressed or steered. It is NoDevice while
// another window has the focus: unlike keys, pads report to every program at once.
func (m *Mapper) usePad(event Event) Device {
	p := m.pads.find(event.Joystick)
	if p == nil || m.unfocused {
		return NoDevice
	}
	p.used = true
	if m.pads.device(p.joystick) == NoDevice {
		m.giveNumber(p, event)
	}
	device := m.pads.device(p.joystick)
	m.pads.numbers[device].owner = p.id
	return device
}
