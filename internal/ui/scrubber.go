package ui

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

// Scrub is what one pass did to a Scrubber.
type Scrub struct {
	Focused bool
	Lean    int  // -1 or 1 while a one-button player's focus is on that half
	Step    int  // -1 or 1 for a left or a right
	Pressed bool // with a key or a pad
	Dragged bool // the mouse has taken it to X
	X       float32
}

// Scrubber is a bar to seek along. Its caller draws it, and answers what was done to it.
func (c *Context) Scrubber(r draw.Rect) Scrub {
	t := c.twoWayWidget(r)
	if t.clicked {
		c.dragged = r
	}
	s := Scrub{Focused: t.focused, Lean: t.lean, Step: c.sideways(t), X: t.at.X}
	if t.pressed && t.lean != 0 {
		s.Step = t.lean
	}
	s.Pressed = t.pressed && !t.clicked && s.Step == 0
	s.Dragged = c.dragged == r && (t.clicked || c.action.Verb == input.Point)
	return s
}
