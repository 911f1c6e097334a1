//go:build !windows && !darwin

package window

/*
#include <X11/XKBlib.h>
#include <X11/keysym.h>

void _glfwReleaseErrorHandlerX11(void);
Display *glfwGetX11Display(void);
*/
import "C"

import "github.com/go-gl/glfw/v3.3/glfw"

// What native_windows.go and native_darwin.go mend needs no mending here.

const waitRounding = 0

func setNativeHints() {}

func setFineTimers(bool) {}

// finishInit makes up for a slip in GLFW 3.3. Where a window manager has been and gone, its Init
// returns still holding the X error handler, and the first window then fails an assertion.
func finishInit() { C._glfwReleaseErrorHandlerX11() }

var keysyms = map[C.KeySym]glfw.Key{
	C.XK_Escape: glfw.KeyEscape, C.XK_Return: glfw.KeyEnter, C.XK_KP_Enter: glfw.KeyKPEnter,
	C.XK_BackSpace: glfw.KeyBackspace, C.XK_Tab: glfw.KeyTab, C.XK_Caps_Lock: glfw.KeyCapsLock,
	C.XK_Up: glfw.KeyUp, C.XK_Left: glfw.KeyLeft, C.XK_Down: glfw.KeyDown, C.XK_Right: glfw.KeyRight,
}

// desktopKey is what the desktop's keymap makes of a key that types no character, or 0.
func desktopKey(scancode int) glfw.Key {
	keysym := C.XkbKeycodeToKeysym(C.glfwGetX11Display(), C.KeyCode(scancode), 0, 0)
	if keysym >= C.XK_F1 && keysym <= C.XK_F12 {
		return glfw.KeyF1 + glfw.Key(keysym-C.XK_F1)
	}
	return keysyms[keysym]
}

func (w *Window) resetIdleTime() { C.XResetScreenSaver(C.glfwGetX11Display()) }
