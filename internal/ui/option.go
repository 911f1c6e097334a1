package ui

import "numberhunt/render/draw"

// Option is one of several buttons of which one is chosen. It reports a press.
func (c *Context) Option(name Name, r draw.Rect, label string, chosen bool) bool {
	t := c.tapped(name, Option, r, label)
	c.latest().Value = onOrOff(chosen)
	c.focusRing(r.Grow(4), cornerRadius+4, t)
	fill, text := c.Panel, c.Tile
	if chosen {
		fill, text = c.Tile, c.Ink
	}
	c.Pose = c.Feel.TapPose(r)
	c.Card(r, cornerRadius, fill)
	dot := draw.Vec{X: r.X + 32, Y: r.Center().Y}
	c.Outline(draw.Centered(dot, 24, 24), 12, 3, text)
	if chosen {
		c.Disc(dot, 6, text)
	}
	c.Label(draw.Rect{X: r.X + 60, Y: r.Y, W: r.W - 76, H: r.H}, label, 26, text, draw.AlignLeft)
	c.Pose = draw.Pose{}
	return t.Pressed
}
