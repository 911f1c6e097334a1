package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
	"numberhunt/render/draw"
)

func (w *Window) listen() {
	w.glfw.SetKeyCallback(w.keyChanged)
	w.glfw.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		w.control(input.Event{Control: input.MouseLeft + input.Control(button), X: w.pointer.X, Y: w.pointer.Y}, action == glfw.Press)
	})
	w.glfw.SetCharCallback(func(_ *glfw.Window, typed rune) {
		w.events = append(w.events, input.Event{Kind: input.TextTyped, Rune: typed})
	})
	w.glfw.SetDropCallback(w.filesDropped)
	w.glfw.SetCursorPosCallback(w.pointerMoved)
	w.glfw.SetFocusCallback(w.focusChanged)
	w.glfw.SetRefreshCallback(func(*glfw.Window) { w.damaged = true })
	w.glfw.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { w.minimised, w.damaged = minimised, true })
	w.glfw.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { w.framebufferResized(width, height) })
	w.glfw.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		w.resized(width, height)
		w.nativeResized()
	})
	w.glfw.SetPosCallback(func(*glfw.Window, int, int) { w.moved = true })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.moved = true })
}

func (w *Window) filesDropped(_ *glfw.Window, paths []string) {
	if len(paths) > 0 {
		w.dropped, w.urgent = paths[0], true
	}
}

// TakeDrop is the first of the files that were dropped on the window since it was last called, or "".
func (w *Window) TakeDrop() (path string) {
	path, w.dropped = w.dropped, ""
	return path
}

// focusChanged takes back a loss that is made good within the frame: X11 sends
// such a pair when a window opens under the pointer.
func (w *Window) focusChanged(_ *glfw.Window, focused bool) {
	kind := input.FocusLost
	if focused {
		kind = input.FocusGained
		w.moved = true // the player may be back from changing the refresh rate
		w.keys.forgetUnknown()
		for i := range w.events {
			if w.events[i].Kind == input.FocusLost {
				w.events[i].Kind = input.FocusGained
			}
		}
	}
	w.events = append(w.events, input.Event{Kind: kind})
}

func (w *Window) control(event input.Event, down bool) {
	if event.Kind = input.ControlUp; down {
		event.Kind, w.urgent = input.ControlDown, true
	}
	w.events = append(w.events, event)
}

// pointerMoved keeps only the last of a run of moves: a gaming mouse sends thousands a second.
func (w *Window) pointerMoved(_ *glfw.Window, x, y float64) {
	to := draw.Vec{X: float32(x), Y: float32(y)}
	if to == w.pointer {
		return // the window opened under a pointer at rest, which should not take the focus
	}
	w.pointer = to
	if last := len(w.events) - 1; last < 0 || w.events[last].Kind != input.PointerMoved {
		w.events = append(w.events, input.Event{Kind: input.PointerMoved})
	}
	move := &w.events[len(w.events)-1]
	move.X, move.Y = to.X, to.Y
}
