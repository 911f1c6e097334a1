package input

import "slices"

// Slot is one thing that can be rebound: a verb on a device.
type Slot struct {
	Device Device
	Verb   Verb
}

// MaxControls is how many controls one slot can hold.
const MaxControls = 4

// Bindings says which controls do what. It is a plain, comparable value.
type Bindings struct {
	controls [deviceCount][Press + 1][MaxControls]Control
}

// DefaultBindings needs no chord, and no Shift: five presses of that open
// Windows' Sticky Keys prompt.
func DefaultBindings() Bindings {
	var b Bindings
	b.controls[Mouse][Press] = [MaxControls]Control{MouseLeft}
	b.controls[WASD] = [Press + 1][MaxControls]Control{{'W'}, {'A'}, {'S'}, {'D'}, {KeySpace}}
	b.controls[Arrows] = [Press + 1][MaxControls]Control{{KeyUp}, {KeyLeft}, {KeyDown}, {KeyRight}, {KeyEnter, KeyKeypadEnter}}
	for pad := Pad1; pad <= Pad4; pad++ {
		b.controls[pad] = [Press + 1][MaxControls]Control{{PadUp}, {PadLeft}, {PadDown}, {PadRight}, {PadA, PadB, padX, padY}}
	}
	for device, keys := range usualKeys {
		b.Set(Slot{device, Press}, keys[0])
	}
	return b
}

// Controls lists what is bound to the slot. The slice points into b.
func (b *Bindings) Controls(slot Slot) []Control {
	controls := b.controls[slot.Device][slot.Verb][:]
	if end := slices.Index(controls, NoControl); end >= 0 {
		return controls[:end:end]
	}
	return controls
}

// Set binds up to MaxControls controls to the slot, in place of its old ones.
func (b *Bindings) Set(slot Slot, controls ...Control) {
	var next [MaxControls]Control
	copy(next[:], controls)
	b.controls[slot.Device][slot.Verb] = next
}

// Rival finds another slot that has the control and would hear the same press:
// one on the same device, or elsewhere on the keyboard. A one-key device on one
// of its usual keys is nobody's rival, since GiveWay moves it.
func (b *Bindings) Rival(slot Slot, control Control) (Slot, bool) {
	rival, found := b.holder(slot, control)
	if !found || slices.Contains(usualKeys[rival.Device], control) {
		return Slot{}, false
	}
	return rival, true
}

func (b *Bindings) holder(slot Slot, control Control) (Slot, bool) {
	for device := Mouse; device < deviceCount; device++ {
		if device != slot.Device && (!device.isOnKeyboard() || !slot.Device.isOnKeyboard()) {
			continue
		}
		for verb := Up; verb <= Press; verb++ {
			if other := (Slot{device, verb}); other != slot && slices.Contains(b.Controls(other), control) {
				return other, true
			}
		}
	}
	return Slot{}, false
}

// find returns the slot that a control on the device triggers.
func (b *Bindings) find(device Device, control Control) (Slot, bool) {
	return b.holder(Slot{device, Other}, control)
}

// Reserved reports whether the game keeps the control for itself, and what for.
// F3 is not among them: it gives way to a binding, since saved settings may have one.
func Reserved(control Control) (purpose string, reserved bool) {
	switch control {
	case KeyEscape, PadStart:
		return "pauses the game", true
	case keyM:
		return "mutes the sound", true
	case KeyF2:
		return "toggles reduced motion", true
	case KeyF11:
		return "toggles fullscreen", true
	case padGuide:
		return "belongs to the system", true
	default:
		return "", false
	}
}
