package window

/*
#cgo CFLAGS: -DGL_SILENCE_DEPRECATION
#include <OpenGL/OpenGL.h>

static void *current_context(void) { return CGLGetCurrentContext(); }
static void *current_format(void) { return CGLGetPixelFormat(CGLGetCurrentContext()); }
*/
import "C"

import (
	"time"

	"numberhunt/internal/platform/system"
)

// Several releases of macOS ignore the swap interval or run it at twice the rate, so a display link keeps time instead.
type refreshSource struct{ link *system.DisplayLink }

const recallsRefresh = false

func (w *Window) useVSync(on, _ bool) {
	if w.refresh.link == nil {
		w.refresh.link = system.NewDisplayLink()
	}
	swapOnRefresh(on && w.refresh.link == nil)
}

func (w *Window) awaitRefresh() (ago time.Duration, known bool) {
	return 0, w.refresh.link != nil && w.refresh.link.Await(uintptr(C.current_context()), uintptr(C.current_format()))
}
