package ui

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

const cornerRadius = 16

// Button reports whether it was pressed.
func (c *Context) Button(r draw.Rect, label string) bool {
	pressed, text := c.beginButton(r, cornerRadius)
	c.Label(Face(r).Grow(-12), label, 22, text, draw.AlignCenter)
	c.Pose = draw.Pose{}
	return pressed
}

// Entry is a line of a list that can be pressed: what it is, a remark, and its figure.
func (c *Context) Entry(r draw.Rect, what, remark, figure string) bool {
	t := c.tapped(r)
	c.Card(r, 14, c.Panel)
	c.focusRing(r.Grow(1), 15, t)
	column := func(from, to float32) draw.Rect {
		return draw.Rect{X: r.X + r.W*from, Y: r.Y, W: r.W * (to - from), H: r.H}
	}
	if short := column(0.025, 0.38); c.Font.Width(what, c.TextSize(21)) <= short.W {
		c.Label(short, what, 21, c.Tile, draw.AlignLeft)
		c.Label(column(0.39, 0.76), remark, 17, c.Quiet, draw.AlignLeft)
	} else { // as with four players' names
		c.Label(column(0.025, 0.76).Move(0, -12), what, 19, c.Tile, draw.AlignLeft)
		c.Label(column(0.025, 0.76).Move(0, 14), remark, 15, c.Quiet, draw.AlignLeft)
	}
	c.Label(column(0.77, 0.92), figure, 23, c.Tile, draw.AlignRight)
	play, disc, sign := r.At(0.96, 0.5), c.Track, c.Tile
	if t.focused {
		disc, sign = c.Accent().Bright, c.Ink
	}
	c.Disc(play, 16, disc)
	c.Chevron(play.Add(draw.Vec{X: 1}), input.Right, 7, sign)
	return t.pressed
}

// beginButton draws a button's body, and leaves its pose set for the label.
func (c *Context) beginButton(r draw.Rect, radius float32) (pressed bool, text draw.Color) {
	t := c.tapped(r)
	c.Pose = c.Feel.TapPose(r)
	if t.focused {
		c.Raised(r, radius, c.Accent().Bright, c.Accent().Deep)
		return t.pressed, c.Ink
	}
	c.Card(Face(r), radius, c.Panel)
	return t.pressed, c.Tile
}

// HintButton is a shortcut's hint that can also be pressed.
func (c *Context) HintButton(r draw.Rect, control input.Control, text string) bool {
	t := c.tapped(r)
	c.Pose = c.Feel.TapPose(r)
	c.focusRing(r, 12, t)
	c.HintIn(r.Grow(-6), control, text)
	c.Pose = draw.Pose{}
	return t.pressed
}

// Custom is a button that its caller draws, with effects of its own.
func (c *Context) Custom(r draw.Rect, radius float32) (pressed bool) {
	t := c.widget(r)
	c.focusRing(r.Grow(8), radius+8, t)
	return c.leftToCaller(t.pressed)
}

// Tabs is a row of names, one of them chosen. LB and RB change it from anywhere on the screen.
func (c *Context) Tabs(r draw.Rect, chosen *int, names []string) {
	t := c.widget(r)
	c.pick(r, t, chosen, len(names))
	step := ShoulderStep(c.action)
	if step != 0 {
		*chosen, *c.focus, c.action = Cycle(*chosen, step, len(names)), r, Idle
		c.Squash(segment(r, *chosen, len(names)))
	}
	c.focusRing(r.Grow(6), cornerRadius+4, t)
	c.segments(r, *chosen, names, segmentLook{gap: 12, size: 20, on: c.Tile, off: c.Panel})
}

// leftToCaller counts a press as answered, for a widget whose caller gives it a sound.
func (c *Context) leftToCaller(pressed bool) bool {
	c.answered = c.answered || pressed
	return pressed
}

func (c *Context) tapped(r draw.Rect) touch {
	t := c.widget(r)
	if t.pressed {
		c.Squash(r)
	}
	return t
}

func (c *Context) focusRing(r draw.Rect, radius float32, t touch) {
	if t.focused {
		c.Outline(r, radius, 3.5, c.Accent().Bright)
	}
}
