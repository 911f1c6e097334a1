package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// These methods are for whichever thread holds the OpenGL context.

// ReleaseContext lets another thread take the context.
func (w *Window) ReleaseContext() { glfw.DetachCurrentContext() }

// TakeContext makes the context current on the calling thread.
func (w *Window) TakeContext() { w.glfw.MakeContextCurrent() }

// SetVSync says whether frames are to wait for the screen. Call it again whenever the window enters or leaves fullscreen.
func (w *Window) SetVSync(on, fullscreen bool) { w.useVSync(on, fullscreen) }

// AwaitRefresh returns once the frame that was presented last is on the screen, and says when by Clock that was.
// It reports false, at once, where the system will not say. Each system's way is in its refresh file.
func (w *Window) AwaitRefresh() (at time.Duration, known bool) {
	ago, known := w.awaitRefresh()
	return w.Clock() - ago, known
}

// RecallsRefresh reports whether AwaitRefresh returns at once for a frame that has already been shown.
func (*Window) RecallsRefresh() bool { return recallsRefresh }

func swapOnRefresh(on bool) {
	interval := 0
	if on {
		interval = 1
	}
	glfw.SwapInterval(interval)
}

// Paint keeps the main thread from changing the context while calls are made to OpenGL.
func (w *Window) Paint(calls func()) {
	lockContext()
	defer unlockContext()
	calls()
}

// Present shows what has been drawn. It may block until the screen's next refresh.
func (w *Window) Present() { w.Paint(w.glfw.SwapBuffers) }
