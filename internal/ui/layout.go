package ui

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

// Strip is a line across a panel, centred on a height.
func Strip(panel draw.Rect, y, height float32) draw.Rect {
	return draw.Centered(draw.Vec{X: panel.Center().X, Y: y}, panel.W-24, height)
}

// Pointer is where the mouse was during an action.
func Pointer(action input.Action) draw.Vec { return draw.Vec{X: action.X, Y: action.Y} }

// Spot is the small area that answers a click on nothing.
func Spot(at draw.Vec) draw.Rect { return draw.Centered(at, 26, 26) }

// Aims reports whether the action's pointer says what it is for.
func Aims(action input.Action) bool { return action.Device == input.Mouse && !action.OneButton }

// Clicks reports a mouse press on something that is not a widget.
func Clicks(action input.Action, r draw.Rect) bool {
	return action.Verb == input.Press && Aims(action) && r.Contains(Pointer(action))
}

// Cycle steps through a list, round its ends.
func Cycle[Index ~int](index Index, step, length int) Index {
	return Index((int(index) + step + length) % length)
}

// shoulderStep is -1 for a pad's LB and 1 for its RB, unless the player has bound them. It is 0 for anything else.
func shoulderStep(action input.Action) int {
	switch {
	case action.Verb == input.Other && action.Control == input.PadLB:
		return -1
	case action.Verb == input.Other && action.Control == input.PadRB:
		return 1
	}
	return 0
}
