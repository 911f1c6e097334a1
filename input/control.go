package input

import (
	"strconv"
	"strings"
)

// Control is a key, a mouse button or a pad button.
//
// A key is a physical position, numbered as in GLFW and named as on a US
// keyboard: Control('W') is the key above S, whatever is printed on it.
type Control int

// The controls that the game names. Mouse and pad buttons follow GLFW's order.
const (
	NoControl Control = 0

	KeySpace       Control = 32
	KeyEscape      Control = 256
	KeyEnter       Control = 257
	KeyBackspace   Control = 259
	KeyRight       Control = 262
	KeyLeft        Control = 263
	KeyDown        Control = 264
	KeyUp          Control = 265
	KeyF2          Control = 291
	keyF3          Control = 292
	KeyF4          Control = 293
	KeyF5          Control = 294
	KeyF11         Control = 300
	KeyKeypadEnter Control = 335

	MouseLeft Control = 400

	PadA           Control = 500
	PadB           Control = 501
	padX           Control = 502
	padY           Control = 503
	PadLB          Control = 504
	PadRB          Control = 505
	PadBack        Control = 506
	PadStart       Control = 507
	padGuide       Control = 508
	PadUp          Control = 511
	PadRight       Control = 512
	PadDown        Control = 513
	PadLeft        Control = 514
	PadLeftTrigger Control = 515

	controlCount Control = 517
)

func (c Control) isKey() bool         { return c > NoControl && c < MouseLeft }
func (c Control) isMouseButton() bool { return c >= MouseLeft && c < PadA }
func (c Control) isPadButton() bool   { return c >= PadA && c < controlCount }

var controlNames = func() (names [controlCount]string) {
	run := func(first Control, list string) { copy(names[first:], strings.Split(list, "|")) }
	for _, c := range "',-./0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]`" {
		names[c] = string(c)
	}
	run(KeySpace, "Space")
	run(161, "World 1|World 2")
	run(KeyEscape, "Esc|Enter|Tab|Backspace|Insert|Delete|Right|Left|Down|Up|Page Up|Page Down|Home|End")
	run(280, "Caps Lock|Scroll Lock|Num Lock|Print Screen|Pause")
	for n := range 25 {
		names[290+n] = "F" + strconv.Itoa(n+1)
	}
	for n := range 10 {
		names[320+n] = "Keypad " + strconv.Itoa(n)
	}
	run(330, "Keypad .|Keypad /|Keypad *|Keypad -|Keypad +|Keypad Enter|Keypad =")
	run(340, "Left Shift|Left Ctrl|Left Alt|Left Super|Right Shift|Right Ctrl|Right Alt|Right Super|Menu")
	run(MouseLeft, "Left button|Right button|Middle button|Button 4|Button 5")
	run(PadA, "A|B|X|Y|LB|RB|Back|Start|Guide|L3|R3|D-pad up|D-pad right|D-pad down|D-pad left|LT|RT")
	return names
}()

// String is the control's name in files. It is empty for a code with no control.
func (c Control) String() string {
	if c < 0 || c >= controlCount {
		return ""
	}
	return controlNames[c]
}

// ParseControl finds one of the device's controls by name, ignoring letter case and spacing.
func ParseControl(device Device, name string) (Control, bool) {
	name = foldName(name)
	if usual, ok := controlAliases[name]; ok {
		name = usual
	}
	for c := range controlCount {
		if !device.Has(c) || c.String() == "" {
			continue
		}
		// "left" is enough for a mouse, and "up" for a pad.
		if known := foldName(c.String()); known == name || known == name+"button" || known == "dpad"+name {
			return c, true
		}
	}
	return NoControl, false
}

var controlAliases = map[string]string{
	"escape": "esc", "return": "enter", "spacebar": "space", "ctrl": "leftctrl", "shift": "leftshift", "alt": "leftalt",
	"uparrow": "up", "downarrow": "down", "leftarrow": "left", "rightarrow": "right",
}

var nameFolder = strings.NewReplacer(" ", "", "_", "", "d-pad", "dpad", "numpad", "keypad", "control", "ctrl")

func foldName(name string) string { return nameFolder.Replace(strings.ToLower(name)) }
