//go:build !darwin

package window

// setFullscreen covers the monitor that the window is on, in the mode that it has.
func (w *Window) setFullscreen(on bool) {
	if !on {
		w.glfw.SetMonitor(nil, w.windowed.x, w.windowed.y, w.windowed.Width, w.windowed.Height, 0)
		return
	}
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	mode := monitor.GetVideoMode()
	if mode != nil {
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

// Only a Mac has a fullscreen of its own to look for, and a context that needs a lock.

func (w *Window) nativeResized() {}

func lockContext() {}

func unlockContext() {}
