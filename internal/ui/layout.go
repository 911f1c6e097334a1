package ui

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

// Strip is a line across a panel, centred on a height.
func Strip(panel draw.Rect, y, height float32) draw.Rect {
	return draw.Centered(draw.Vec{X: panel.Center().X, Y: y}, panel.W-24, height)
}

// Tiled is one cell of an area that is cut into equal columns and rows, counted along each row in turn.
func Tiled(area draw.Rect, index, columns, rows int, gap float32) draw.Rect {
	across, down := (area.W+gap)/float32(columns), (area.H+gap)/float32(rows)
	return draw.Rect{X: area.X + across*float32(index%columns), Y: area.Y + down*float32(index/columns), W: across - gap, H: down - gap}
}

// Part is one of a row's equal parts. An index past the last goes on to a row below.
func Part(row draw.Rect, index, count int, gap float32) draw.Rect {
	return Tiled(row, index, count, 1, gap)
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
