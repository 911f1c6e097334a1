//go:build !windows && !darwin

package window

/*
#include <stdint.h>
#include <time.h>

// Returns how many microseconds ago the latest swap was shown.
static int64_t await_swap(void *glXWaitForSbcOML, void *display, unsigned long drawable) {
	int (*wait)(void *, unsigned long, int64_t, int64_t *, int64_t *, int64_t *) = glXWaitForSbcOML;
	int64_t shown, refreshes, swaps;
	struct timespec now;
	if (!wait(display, drawable, 0, &shown, &refreshes, &swaps)) shown = 0;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000 - shown;
}
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Mesa returns from a swap at once, and queues it behind earlier ones. It also says when a swap was
// shown, which NVIDIA's driver and a display with no vsync do not.
type refreshSource struct {
	wait, display unsafe.Pointer
	drawable      C.ulong
}

const recallsRefresh = true

func (w *Window) useVSync(on, _ bool) {
	swapOnRefresh(on)
	if glfw.ExtensionSupported("GLX_OML_sync_control") {
		w.refresh = refreshSource{glfw.GetProcAddress("glXWaitForSbcOML"), unsafe.Pointer(glfw.GetX11Display()), C.ulong(w.glfw.GetGLXWindow())}
	}
}

func (w *Window) awaitRefresh() (ago time.Duration, known bool) {
	if w.refresh.wait == nil {
		return 0, false
	}
	ago = time.Duration(C.await_swap(w.refresh.wait, w.refresh.display, w.refresh.drawable)) * time.Microsecond
	return ago, ago.Abs() < time.Second // the wait may have failed, or the driver be on another clock
}
