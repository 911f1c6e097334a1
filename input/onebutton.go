package input

import (
	"slices"
	"strings"
)

// usualKeys are each one-key device's default, and the neighbours that it moves to when that is taken.
var usualKeys = map[Device][]Control{
	Key1: {'G', 'H', 'T', 'Y', 'B', 'V', 'F', 'R'},
	Key2: {'P', 'O', 'L', 'I', 'U', 'J', 'K', 'N'},
}

// GiveWay moves each one-key device off a usual key that another slot has too.
// Settings from before those devices existed may have bound any key.
func (b *Bindings) GiveWay() {
	for _, device := range [...]Device{Key1, Key2} {
		slot := Slot{device, Press}
		keys := slices.DeleteFunc(slices.Clone(b.Controls(slot)), func(key Control) bool {
			_, taken := b.holder(slot, key)
			return taken && slices.Contains(usualKeys[device], key)
		})
		if len(keys) == 0 {
			keys = append(keys, b.spareKey(slot))
		}
		b.Set(slot, keys...)
	}
}

// spareKey always finds one: a keyboard has more keys than its slots can hold.
func (b *Bindings) spareKey(slot Slot) Control {
	isSpare := func(key Control) bool {
		_, taken := b.holder(slot, key)
		_, reserved := Reserved(key)
		return key.String() != "" && !taken && !reserved
	}
	for _, key := range usualKeys[slot.Device] {
		if isSpare(key) {
			return key
		}
	}
	key := Control('A')
	for !isSpare(key) {
		key++
	}
	return key
}

// Switch is the only button of someone who can press just one. While it is set, the control
// is a Press of the device, whatever else it is bound to or reserved for. The zero Switch is none.
type Switch struct {
	Device  Device
	Control Control
}

// SwitchOf is the Switch for the control behind an action. A key that is not yet a seat's press plays as Key1.
func SwitchOf(action Action) Switch {
	if action.Control.isKey() && (action.Verb != Press || action.MenuOnly) {
		return Switch{Key1, action.Control}
	}
	return Switch{action.Device, action.Control}
}

const noSwitch = "off"

// String is the switch's name in files, such as "pad1:A".
func (s Switch) String() string {
	if s == (Switch{}) {
		return noSwitch
	}
	return s.Device.String() + ":" + s.Control.String()
}

// ParseSwitch is the reverse of String, and ignores letter case and spacing.
func ParseSwitch(name string) (Switch, bool) {
	deviceName, controlName, _ := strings.Cut(name, ":")
	for _, device := range Devices() {
		control, ok := ParseControl(device, controlName)
		if ok && foldName(deviceName) == device.String() {
			return Switch{device, control}, true
		}
	}
	return Switch{}, foldName(name) == noSwitch
}

func (s Switch) hears(listener Device, control Control) bool {
	return control == s.Control && (!listener.IsPad() || listener == s.Device)
}

// SetSwitch names the button of a one-button player, or none.
func (m *Mapper) SetSwitch(only Switch) { m.only = only }

// ReportLifts makes Map give a Lift for every control that is let go, so that its caller can time a hold.
func (m *Mapper) ReportLifts() { m.lifts = true }
