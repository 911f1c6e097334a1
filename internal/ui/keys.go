package ui

import "numberhunt/render/draw"

// Key is a small button on a card. Its caller gives it a sound and a squash of its own.
func (c *Context) Key(r draw.Rect, label string) (pressed bool) {
	t := c.widget(r)
	c.Pose = c.Feel.TapPose(r)
	fill, text := c.Track, c.Tile
	if t.focused {
		fill, text = c.Accent().Bright, c.Ink
	}
	c.Card(r, 12, fill)
	c.Label(r.Grow(-6), label, 18, text, draw.AlignCenter)
	c.Pose = draw.Pose{}
	return c.leftToCaller(t.pressed)
}

// Take claims this pass's action for a custom widget. It reports false if another has it.
func (c *Context) Take() (free bool) {
	free, c.action = c.Unused(), Idle
	return free
}
