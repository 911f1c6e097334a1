package words

import "strings"

// What is printed on a key or button, or what players call it. It has to fit on a small keycap.
var keyNames = List{
	"key|Space", "key|Esc", "key|Enter", "key|Tab", "key|Backspace", "key|Insert", "key|Delete",
	"key|Right", "key|Left", "key|Down", "key|Up", "key|Page Up", "key|Page Down", "key|Home", "key|End",
	"key|Caps Lock", "key|Scroll Lock", "key|Num Lock", "key|Print Screen", "key|Pause", "key|Menu", "key|Keypad Enter",
	"key|Left Shift", "key|Left Ctrl", "key|Left Alt", "key|Left Super", "key|Right Shift", "key|Right Ctrl", "key|Right Alt", "key|Right Super",
	"key|World 1", "key|World 2", "key|Left button", "key|Right button", "key|Middle button", "key|Button 4", "key|Button 5",
	"key|D-pad up", "key|D-pad right", "key|D-pad down", "key|D-pad left",
	"key|Cross", "key|Circle", "key|Square", "key|Triangle", "key|Tap",
}

// A key of the number pad; {0} is what is printed on it.
const keypadKey Text = "key|Keypad {0}"

// KeyName is a control's name on screen, given its name in files. Letters, function keys and the
// buttons that a pad has printed on it are the same in every language.
func KeyName(inFiles string) string {
	if Current() == English {
		return inFiles
	}
	for _, name := range keyNames {
		if name.english() == inFiles {
			return name.String()
		}
	}
	if printed, ok := strings.CutPrefix(inFiles, "Keypad "); ok {
		return fill(keypadKey, printed)
	}
	return inFiles
}
