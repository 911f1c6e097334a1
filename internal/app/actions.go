package app

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

func pointerOf(action input.Action) draw.Vec { return draw.Vec{X: action.X, Y: action.Y} }

// clicks reports a mouse press on something that is not a widget.
func clicks(action input.Action, r draw.Rect) bool {
	return action.Verb == input.Press && action.Device == input.Mouse && r.Contains(pointerOf(action))
}

// goesBack reports Esc, or B on a pad.
func goesBack(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Press && action.Control == input.PadB
}

// togglesPause reports Esc, or Start on a pad.
func togglesPause(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Start
}
