package window

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A Monitor is named from one run to the next as "HDMI-1 at 1920,0". The place tells
// twins apart, as Windows gives most monitors the same name.
type Monitor string

const beforePlace = " at "

func nameOf(monitor *glfw.Monitor) Monitor {
	x, y := monitor.GetPos()
	return Monitor(fmt.Sprint(monitor.GetName(), beforePlace, x, ",", y))
}

// indexIn finds a monitor even if it has been moved. One that is gone gives 0, which is the main one.
func (m Monitor) indexIn(present []Monitor) int {
	if same := slices.Index(present, m); same >= 0 {
		return same
	}
	return max(slices.IndexFunc(present, func(other Monitor) bool { return strings.EqualFold(other.model(), m.model()) }), 0)
}

func (m Monitor) model() string {
	model, _, _ := strings.Cut(string(m), beforePlace)
	return model
}

// find is nil only with no monitor at all.
func (m Monitor) find() *glfw.Monitor {
	monitors := glfw.GetMonitors()
	if len(monitors) == 0 {
		return nil
	}
	var names []Monitor
	for _, monitor := range monitors {
		names = append(names, nameOf(monitor))
	}
	return monitors[m.indexIn(names)]
}

// FullscreenMonitor is the one that the game fills, or "" in a window.
func (w *Window) FullscreenMonitor() Monitor { return w.filled }

// monitor is the one under the window's middle, or else the main one. It is nil with none.
func (w *Window) monitor() *glfw.Monitor {
	if w.opensOn != nil { // wherever the window manager has put the window meanwhile
		return w.opensOn
	}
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
