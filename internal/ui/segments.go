package ui

import "numberhunt/render/draw"

// Tabs and choices are both a strip cut into equal segments.

type segmentLook struct {
	gap, size float32
	on, off   draw.Color
}

func segment(strip draw.Rect, index, count int) draw.Rect {
	strip.W /= float32(count)
	return strip.Move(strip.W*float32(index), 0)
}

// pick chooses the segment that was clicked. Keys step, and a press cycles.
func (c *Context) pick(strip draw.Rect, t Touch, chosen *int, count int) (changed bool) {
	next := min(max(*chosen+c.Sideways(t), 0), count-1)
	if t.Pressed && !t.Clicked {
		next = (next + 1) % count
	}
	for i := range count {
		if t.Clicked && segment(strip, i, count).Contains(t.At) {
			next = i
		}
	}
	changed = next != *chosen
	if changed {
		*chosen = next
		c.Squash(segment(strip, next, count))
	}
	return changed
}

func (c *Context) segments(strip draw.Rect, chosen int, names []string, look segmentLook) {
	control := c.latest()
	control.Value, control.Options, control.Track = names[chosen], names, strip
	for i, name := range names {
		r := segment(strip, i, len(names))
		c.Pose = c.Feel.TapPose(r)
		// The gaps fall between the segments, so the outer edges stay the strip's.
		r.X += look.gap * float32(i) / float32(len(names))
		r.W -= look.gap * float32(len(names)-1) / float32(len(names))
		fill, text := look.off, c.Tile
		if i == chosen {
			fill, text = look.on, c.Ink
		}
		c.Card(r, 12, fill)
		c.Label(r.Grow(-6), name, look.size, text, draw.AlignCenter)
	}
	c.Pose = draw.Pose{}
}
