package window

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// On the way back from fullscreen a window passes through sizes that nobody chose.
	settleTime = 700 * time.Millisecond
	// Asking a monitor for its rate is too slow to do at every step of a drag.
	rateCheckEvery = 250 * time.Millisecond
	// On a Mac sizes are in points, which the system scales by itself.
	sizesArePixels = runtime.GOOS != "darwin"
)

// A frame is a window's place on the desktop.
type frame struct {
	Size
	x, y int
}

// startingFrame centres the window on a monitor. No position is
// remembered, so one that has since been unplugged cannot strand it.
func startingFrame(config Config, monitor *glfw.Monitor) frame {
	f := frame{Size: config.Size}
	if monitor == nil {
		return f
	}
	left, top, width, height := monitor.GetWorkarea()
	if config.Scaled && sizesArePixels {
		scale, _ := monitor.GetContentScale()
		f.Size = f.scaled(scale, Size{width, height})
	}
	if !config.Exact && width >= config.Smallest.Width && height >= config.Smallest.Height {
		f.Width, f.Height = min(f.Width, width), min(f.Height, height)
	}
	f.x, f.y = left+max(width-f.Width, 0)/2, top+max(height-f.Height, 0)/2
	return f
}

// scaled keeps the shape, and grows no further than there is room.
func (s Size) scaled(scale float32, room Size) Size {
	width, height := float32(s.Width), float32(s.Height)
	scale = max(1, min(scale, float32(room.Width)/width, float32(room.Height)/height))
	return Size{int(width*scale + 0.5), int(height*scale + 0.5)}
}

// keepTitleBarOnScreen matters for a window as tall as the screen. The bar's
// height is known only once the window shows.
func (w *Window) keepTitleBarOnScreen() {
	monitor := w.monitor()
	if monitor == nil {
		return
	}
	_, top, _, _ := monitor.GetWorkarea()
	_, bar, _, _ := w.glfw.GetFrameSize()
	if x, y := w.glfw.GetPos(); y >= top && y < top+bar {
		w.glfw.SetPos(x, top+bar)
	}
}

// WindowedSize is the size that the window has when it is not fullscreen.
func (w *Window) WindowedSize() Size {
	if w.isSettledWindow() {
		w.windowed.Size = Size{int(w.size.X), int(w.size.Y)}
	}
	return w.windowed.Size
}

func (w *Window) isSettledWindow() bool {
	return !w.display.Fullscreen && time.Since(w.fullscreenChanged) > settleTime
}

// SetDisplay changes the display settings.
func (w *Window) SetDisplay(display Display) {
	if display.Fullscreen != w.display.Fullscreen {
		if w.isSettledWindow() {
			w.windowed.x, w.windowed.y = w.glfw.GetPos()
		}
		w.fullscreenChanged = time.Now()
		w.setFullscreen(display.Fullscreen)
	}
	w.display, w.damaged = display, true
	w.askRefreshRate()
}

// followMonitor keeps the frame rate that of the monitor which the window is on.
func (w *Window) followMonitor() {
	if w.moved && w.now >= w.nextRateCheck {
		w.askRefreshRate()
	}
}

func (w *Window) askRefreshRate() {
	var mode *glfw.VidMode
	monitor := w.monitor()
	if monitor != nil {
		mode = monitor.GetVideoMode()
	}
	if w.filled = ""; monitor != nil && w.display.Fullscreen {
		w.filled = nameOf(monitor)
	}
	w.period = framePeriod(w.display, mode)
	w.moved, w.nextRateCheck = false, w.now+rateCheckEvery
}

// framePeriod is for a limiter that always runs, as vsync does not hold back a
// hidden window, or any under Xvfb.
func framePeriod(display Display, mode *glfw.VidMode) time.Duration {
	rate := 60
	switch {
	case mode != nil && mode.RefreshRate > 0 && display.VSync && (display.FrameCap == 0 || display.FrameCap >= mode.RefreshRate):
		rate = mode.RefreshRate + 1 // 59.94 Hz can read as 59, and vsync must be the one to set the pace
	case display.FrameCap > 0:
		rate = display.FrameCap
	case mode != nil && mode.RefreshRate > 0:
		rate = mode.RefreshRate
	}
	return time.Second / time.Duration(rate)
}
