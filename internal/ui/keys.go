package ui

import "numberhunt/render/draw"

// Key is a small button on a card. Its caller gives it a sound and a squash of its own.
func (c *Context) Key(name Name, r draw.Rect, label string) (pressed bool) {
	t := c.declare(name, Button, r, label)
	c.Pose = c.Feel.TapPose(r)
	fill, text := c.Track, c.Tile
	if t.Focused {
		fill, text = c.Accent().Bright, c.Ink
	}
	c.Card(r, 12, fill)
	c.Label(r.Grow(-6), label, 18, text, draw.AlignCenter)
	c.Pose = draw.Pose{}
	return c.leftToCaller(t.Pressed)
}

// Take claims this pass's action for a custom widget. It reports false if another has it.
func (c *Context) Take() (free bool) {
	free, c.action = c.Unused(), Idle
	return free
}
