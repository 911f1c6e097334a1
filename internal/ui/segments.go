package ui

import "numberhunt/render/draw"

// Tabs and choices are both a strip cut into equal segments.

type segmentLook struct {
	gap, size float32
	on, off   draw.Color
}

// pick chooses the segment that was clicked. Keys step, and a press cycles.
func (c *Context) pick(strip draw.Rect, t Touch, chosen *int, count int) (changed bool) {
	next := min(max(*chosen+c.Sideways(t), 0), count-1)
	if t.Pressed && !t.Clicked {
		next = (next + 1) % count
	}
	for i := range count {
		if t.Clicked && Part(strip, i, count, 0).Contains(t.At) {
			next = i
		}
	}
	changed = next != *chosen
	if changed {
		*chosen = next
		c.Squash(Part(strip, next, count, 0))
	}
	return changed
}

func (c *Context) segments(strip draw.Rect, chosen int, names []string, look segmentLook) {
	control := c.latest()
	control.Value, control.Options, control.Track = names[chosen], names, strip
	for i, name := range names {
		c.Pose = c.Feel.TapPose(Part(strip, i, len(names), 0))
		r, fill, text := Part(strip, i, len(names), look.gap), look.off, c.Tile
		if i == chosen {
			fill, text = look.on, c.Ink
		}
		c.Card(r, 12, fill)
		c.Label(r.Grow(-6), name, look.size, text, draw.AlignCenter)
	}
	c.Pose = draw.Pose{}
}
