package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// On the way back from fullscreen a window passes through sizes that nobody chose.
const settleTime = 700 * time.Millisecond

// A frame is a window's place on the desktop.
type frame struct {
	Size
	x, y int
}

// startingFrame centres the window on the main screen. No position is
// remembered, so a monitor that has since been unplugged cannot strand it.
func startingFrame(config Config) frame {
	f := frame{Size: config.Size}
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return f
	}
	left, top, width, height := monitor.GetWorkarea()
	if !config.Exact && width >= config.Smallest.Width && height >= config.Smallest.Height {
		f.Width, f.Height = min(f.Width, width), min(f.Height, height)
	}
	f.x, f.y = left+max(width-f.Width, 0)/2, top+max(height-f.Height, 0)/2
	return f
}

// keepTitleBarOnScreen matters for a window as tall as the screen. The bar's
// height is known only once the window shows.
func (w *Window) keepTitleBarOnScreen() {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return
	}
	_, top, _, _ := monitor.GetWorkarea()
	_, bar, _, _ := w.glfw.GetFrameSize()
	if x, y := w.glfw.GetPos(); y >= top && y < top+bar {
		w.glfw.SetPos(x, top+bar)
	}
}

// monitor is the one under the window's middle, or else the main one. It is nil with none.
func (w *Window) monitor() *glfw.Monitor {
	x, y := w.glfw.GetPos()
	middle := image.Pt(x+int(w.size.X/2), y+int(w.size.Y/2))
	for _, monitor := range glfw.GetMonitors() {
		left, top := monitor.GetPos()
		if mode := monitor.GetVideoMode(); mode != nil && middle.In(image.Rect(left, top, left+mode.Width, top+mode.Height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}

// SetDisplay changes the display settings.
func (w *Window) SetDisplay(display Display) {
	monitor := w.monitor()
	var mode *glfw.VidMode
	if monitor != nil {
		mode = monitor.GetVideoMode()
	}
	switch {
	case display.Fullscreen && !w.fullscreen && mode != nil:
		w.windowed.x, w.windowed.y = w.glfw.GetPos()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	case !display.Fullscreen && w.fullscreen:
		w.leftFullscreen = time.Now()
		w.glfw.SetMonitor(nil, w.windowed.x, w.windowed.y, w.windowed.Width, w.windowed.Height, 0)
	}
	w.fullscreen, w.vsync = display.Fullscreen, display.VSync
	w.measure()

	interval := 0
	if display.VSync {
		interval = 1
	}
	glfw.SwapInterval(interval)
	w.period = framePeriod(display, mode)
}

// framePeriod is for a limiter that always runs, as vsync does not hold back a
// hidden window, or any under Xvfb.
func framePeriod(display Display, mode *glfw.VidMode) time.Duration {
	rate := 60
	switch {
	case display.FrameCap > 0:
		rate = display.FrameCap
	case mode != nil && mode.RefreshRate > 0 && display.VSync:
		rate = mode.RefreshRate + 1 // 59.94 Hz can read as 59, and vsync must be the one to set the pace
	case mode != nil && mode.RefreshRate > 0:
		rate = mode.RefreshRate
	}
	return time.Second / time.Duration(rate)
}
