package app

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

func pointerOf(action input.Action) draw.Vec { return draw.Vec{X: action.X, Y: action.Y} }

func pointerSpot(at draw.Vec) draw.Rect { return draw.Centered(at, 26, 26) }

// clicks reports a mouse press on something that is not a widget.
func clicks(action input.Action, r draw.Rect) bool {
	return action.Verb == input.Press && action.Device == input.Mouse && r.Contains(pointerOf(action))
}

// backControl is B on a pad, unless B is what that pad taps with: it would have nothing left to press.
func (a *App) backControl(device input.Device) input.Control {
	if device.IsPad() && a.control(device, input.Press) != input.PadB {
		return input.PadB
	}
	return input.KeyEscape
}

func (a *App) goesBack(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Press && action.Control == a.backControl(action.Device)
}

// togglesPause reports Esc, or Start on a pad.
func togglesPause(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Start
}
