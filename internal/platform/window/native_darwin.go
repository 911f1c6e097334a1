package window

/*
#cgo CFLAGS: -DGL_SILENCE_DEPRECATION
#cgo LDFLAGS: -framework OpenGL
#include <OpenGL/OpenGL.h>

static void lock_context(void) { CGLLockContext(CGLGetCurrentContext()); }
static void unlock_context(void) { CGLUnlockContext(CGLGetCurrentContext()); }
*/
import "C"

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/internal/platform/system"
)

const waitRounding = 0

type native struct {
	window     system.MacWindow
	fullscreen bool // at the last change of size
}

// setNativeHints keeps a laptop from switching to its discrete GPU.
func setNativeHints() { glfw.WindowHint(glfw.CocoaGraphicsSwitching, glfw.True) }

func (w *Window) attach() { w.native.window = system.MacWindow(uintptr(w.glfw.GetCocoaWindow())) }

// The main thread changes the context when the window moves or is resized, which must not happen in mid-frame.
func lockContext()   { C.lock_context() }
func unlockContext() { C.unlock_context() }

// setFullscreen uses the system's fullscreen and not GLFW's. The green button, Ctrl+Cmd+F and
// the game's own switch are then one and the same, and Cmd+Tab leaves it as in any other app.
func (w *Window) setFullscreen(on bool) {
	if on != w.native.window.IsFullscreen() {
		w.native.window.ToggleFullscreen()
	}
}

func (w *Window) nativeResized() {
	fullscreen := w.native.window.IsFullscreen()
	if fullscreen != w.native.fullscreen {
		w.native.fullscreen, w.display.Fullscreen, w.fullscreenChanged = fullscreen, fullscreen, time.Now()
	}
	if w.native.window.IsBeingResized() {
		w.frameWhileHeld()
	}
}

// A Mac needs none of the rest: its timers are fine, it remaps keys before the game sees them,
// it reports a key before an input method takes it, and system.KeepAwake holds off its screen saver.

func setFineTimers(bool) {}

func desktopKey(int) glfw.Key { return 0 }

func (w *Window) resetIdleTime() {}

// SetTakesText has work to do only on Windows.
func (w *Window) SetTakesText(bool) {}
