package window

import (
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
)

// heldKeys holds the scancode of a key that GLFW has no name for, whose repeats it reports as presses.
type heldKeys struct{ unknown int }

func (k *heldKeys) forgetUnknown() { k.unknown = 0 }

func (k *heldKeys) isRepeat(key glfw.Key, scancode int, action glfw.Action) bool {
	switch {
	case key != glfw.KeyUnknown:
		return action == glfw.Repeat
	case action == glfw.Release:
		k.forgetUnknown()
	case scancode == k.unknown:
		return true
	default:
		k.unknown = scancode
	}
	return false
}

func (w *Window) keyChanged(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	if !w.keys.isRepeat(key, scancode, action) {
		key = remapped(key, desktopKey(scancode))
		w.control(input.Event{Control: input.Control(key), Alt: mods&glfw.ModAlt != 0}, action == glfw.Press)
		if action == glfw.Press && key == glfw.KeyF5 {
			w.SetTakesText(true) // it opens a name, whose first letter may come before the next frame says so
		}
		if action == glfw.Press && mods != 0 && asksToPaste(key, labelOf(key), mods) {
			w.events = append(w.events, input.Event{Kind: input.PasteAsked})
		}
	}
}

// remapped chooses between a key's position and what the desktop has made of it. Keys go by position,
// so that WASD is one shape on every layout, except those that people know by what they do.
func remapped(position, meaning glfw.Key) glfw.Key {
	swappedAway := meaning == glfw.KeyCapsLock && goesByMeaning(position)
	if goesByMeaning(meaning) || swappedAway {
		return meaning
	}
	return position
}

func goesByMeaning(key glfw.Key) bool {
	switch key {
	case glfw.KeyEscape, glfw.KeyEnter, glfw.KeyKPEnter, glfw.KeyBackspace, glfw.KeyTab,
		glfw.KeyUp, glfw.KeyLeft, glfw.KeyDown, glfw.KeyRight:
		return true
	default:
		return key >= glfw.KeyF1 && key <= glfw.KeyF12
	}
}

// KeyboardLayout reads what is printed on the keys that type characters.
func (w *Window) KeyboardLayout() input.Layout {
	layout := input.Layout{}
	for key := glfw.KeyApostrophe; key <= glfw.KeyWorld2; key++ {
		control := input.Control(key)
		// GLFW panics at a code that is no key, and at a key that this keyboard lacks.
		if control.String() != "" && glfw.GetKeyScancode(key) >= 0 {
			layout[control] = strings.ToUpper(strings.TrimSpace(glfw.GetKeyName(key, 0)))
		}
	}
	return layout
}
