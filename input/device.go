package input

// Device is what one person plays with. A keyboard is two.
type Device int

// The devices.
const (
	NoDevice Device = iota
	Mouse
	WASD
	Arrows
	Pad1
	Pad2
	Pad3
	Pad4
	deviceCount
)

// Devices lists everything that can take a seat.
func Devices() []Device { return []Device{Mouse, WASD, Arrows, Pad1, Pad2, Pad3, Pad4} }

// String is the device's name in flags and files.
func (d Device) String() string {
	return [...]string{"none", "mouse", "wasd", "arrows", "pad1", "pad2", "pad3", "pad4"}[d]
}

// IsPad reports whether the device is a gamepad.
func (d Device) IsPad() bool { return d >= Pad1 }

// IsKeys reports whether the device is a set of keys.
func (d Device) IsKeys() bool { return d == WASD || d == Arrows }

// Verbs lists what can be rebound on the device.
func (d Device) Verbs() []Verb {
	if d == Mouse {
		return []Verb{Press}
	}
	return []Verb{Up, Left, Down, Right, Press}
}

// Has reports whether the control is of the device's kind.
func (d Device) Has(c Control) bool {
	return d.IsKeys() && c.isKey() || d.IsPad() && c.isPadButton() || d == Mouse && c.isMouseButton()
}
