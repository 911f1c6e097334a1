package window

import (
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

var flushCompositor = windows.NewLazySystemDLL("dwmapi.dll").NewProc("DwmFlush")

type refreshSource struct{ composited bool }

const recallsRefresh = false

// For a window's vsync, GLFW would wait for the compositor before it swaps, so a finished frame would
// lose a whole refresh. The game swaps first and waits after. In fullscreen the driver does the waiting.
func (w *Window) useVSync(on, fullscreen bool) {
	w.refresh.composited = !fullscreen
	swapOnRefresh(on && fullscreen)
}

func (w *Window) awaitRefresh() (ago time.Duration, known bool) {
	if !w.refresh.composited {
		return 0, false
	}
	failure, _, _ := syscall.SyscallN(flushCompositor.Addr())
	return 0, uint32(failure) == 0
}
