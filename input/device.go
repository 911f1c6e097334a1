package input

// Device is what one person plays with. A keyboard is two sets of keys and two single ones.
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
	Key1
	Key2
	Phone1
	Phone2
	Phone3
	Phone4
	deviceCount
)

// Devices lists everything at the computer that can take a seat. Phones are not among them: they raise no Event and have no bindings.
func Devices() []Device { return []Device{Mouse, WASD, Arrows, Key1, Key2, Pad1, Pad2, Pad3, Pad4} }

// String is the device's name in flags and files.
func (d Device) String() string {
	return [...]string{"none", "mouse", "wasd", "arrows", "pad1", "pad2", "pad3", "pad4", "key1", "key2", "phone1", "phone2", "phone3", "phone4"}[d]
}

// IsPad reports whether the device is a gamepad.
func (d Device) IsPad() bool { return d >= Pad1 && d <= Pad4 }

// IsPhone reports whether the device is a browser on the network.
func (d Device) IsPhone() bool { return d >= Phone1 && d <= Phone4 }

// Points reports whether the device goes straight to a tile, where the others step a cursor.
func (d Device) Points() bool { return d == Mouse || d.IsPhone() }

// IsKeys reports whether the device is a set of keys.
func (d Device) IsKeys() bool { return d == WASD || d == Arrows }

// IsOneKey reports whether the device is a single key, for a player whose cursor hops by itself.
func (d Device) IsOneKey() bool { return d == Key1 || d == Key2 }

func (d Device) isOnKeyboard() bool { return d.IsKeys() || d.IsOneKey() }

// Verbs lists what can be rebound on the device.
func (d Device) Verbs() []Verb {
	switch {
	case d.IsPhone():
		return nil
	case d == Mouse, d.IsOneKey():
		return []Verb{Press}
	}
	return []Verb{Up, Left, Down, Right, Press}
}

// Has reports whether the control is of the device's kind.
func (d Device) Has(c Control) bool {
	return d.isOnKeyboard() && c.isKey() || d.IsPad() && c.isPadButton() || d == Mouse && c.isMouseButton()
}
