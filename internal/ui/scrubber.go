package ui

import "numberhunt/render/draw"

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
func (c *Context) Scrubber(name Name, r, track draw.Rect, label, value string) Scrub {
	t := c.Declare(Control{ID: ID{Name: name}, Role: Slider, Label: label, Value: value, Rect: r, Track: track})
	return Scrub{Focused: t.Focused, Lean: t.Lean, Step: c.Sideways(t), Pressed: t.Pressed && !t.Clicked, Dragged: c.drags(t, r), X: t.At.X}
}
