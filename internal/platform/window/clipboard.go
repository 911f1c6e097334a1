package window

import (
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// asksToPaste knows Ctrl+V, a Mac's Cmd+V and Shift+Insert. It leaves Ctrl+Alt alone, which is AltGr on Windows.
func asksToPaste(key glfw.Key, label string, mods glfw.ModifierKey) bool {
	command := glfw.ModControl
	if runtime.GOOS == "darwin" {
		command = glfw.ModSuper
	}
	switch mods & (glfw.ModShift | glfw.ModControl | glfw.ModAlt | glfw.ModSuper) {
	case glfw.ModShift:
		return key == glfw.KeyInsert
	case command, command | glfw.ModShift:
		// A layout with no Latin letters, such as the Russian one, has its V where the American one does.
		letter, _ := utf8.DecodeRuneInString(label)
		return strings.EqualFold(label, "v") || key == glfw.KeyV && letter > unicode.MaxLatin1
	default:
		return false
	}
}

// labelOf is the character that a key types, if it types one.
func labelOf(key glfw.Key) string {
	if key < glfw.KeyApostrophe || key > glfw.KeyWorld2 {
		return ""
	}
	return glfw.GetKeyName(key, 0)
}
