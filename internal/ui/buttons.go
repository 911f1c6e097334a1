package ui

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

const cornerRadius = 16

// Button reports whether it was pressed.
func (c *Context) Button(name Name, r draw.Rect, label string) bool {
	t, text := c.tapped(name, Button, r, label), c.Tile
	c.Pose = c.Feel.TapPose(r)
	if t.Focused {
		c.Raised(r, cornerRadius, c.Accent().Bright, c.Accent().Deep)
		text = c.Ink
	} else {
		c.Card(Face(r), cornerRadius, c.Panel)
	}
	c.Label(Face(r).Grow(-12), label, 22, text, draw.AlignCenter)
	c.Pose = draw.Pose{}
	return t.Pressed
}

// CardButton is a large Button whose caller draws on it, in dark letters if it is lit. With outlineOnly, the focus does not light it.
func (c *Context) CardButton(name Name, r draw.Rect, label string, outlineOnly bool) (pressed, isLit bool) {
	t := c.tapped(name, Button, r, label)
	c.Pose = c.Feel.TapPose(r)
	if isLit = t.Focused && !outlineOnly; isLit {
		c.Raised(r, cornerRadius, c.Accent().Bright, c.Accent().Deep)
	} else {
		c.Card(Face(r), cornerRadius, c.Panel)
	}
	if t.Focused && !isLit {
		c.Outline(Face(r), cornerRadius, 6, c.Accent().Bright)
	}
	c.Pose = draw.Pose{}
	return t.Pressed, isLit
}

// Key is a small button on a card. Its caller gives it a sound and a squash of its own.
func (c *Context) Key(name Name, r draw.Rect, label string) (pressed bool) {
	pressed, text := c.BlankKey(name, r, label)
	c.Label(r.Grow(-6), label, 18, text, draw.AlignCenter)
	c.Pose = draw.Pose{}
	return pressed
}

// BlankKey is a Key whose caller draws on it, in the colour that it returns, and then clears the pose.
func (c *Context) BlankKey(name Name, r draw.Rect, label string) (pressed bool, text draw.Color) {
	t := c.declare(name, Button, r, label)
	fill, text := c.keyColors(t.Focused)
	c.Pose = c.Feel.TapPose(r)
	c.Card(r, 12, fill)
	return c.leftToCaller(t.Pressed), text
}

func (c *Context) keyColors(focused bool) (fill, text draw.Color) {
	if focused {
		return c.Accent().Bright, c.Ink
	}
	return c.Track, c.Tile
}

// Option is one of several buttons of which one is chosen. It reports a press.
func (c *Context) Option(name Name, r draw.Rect, label string, chosen bool) bool {
	t := c.tapped(name, Option, r, label)
	c.latest().Value, c.latest().IsChosen = onOrOff(chosen), chosen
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

// Entry is a line of a list that can be pressed: what it is, a remark, and its figure.
func (c *Context) Entry(name Name, r draw.Rect, what, remark, figure string) bool {
	t := c.tapped(name, Button, r, what)
	c.latest().Value = figure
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
	play := r.At(0.96, 0.5)
	disc, sign := c.keyColors(t.Focused)
	c.Disc(play, 16, disc)
	c.Chevron(play.Add(draw.Vec{X: 1}), input.Right, 7, sign)
	return t.Pressed
}

// HintButton is a shortcut's hint that can also be pressed.
func (c *Context) HintButton(name Name, r draw.Rect, control input.Control, text string) bool {
	t := c.tapped(name, Button, r, text)
	c.Pose = c.Feel.TapPose(r)
	c.focusRing(r, 12, t)
	c.HintIn(r.Grow(-6), control, text)
	c.Pose = draw.Pose{}
	return t.Pressed
}

// Custom is a button that its caller draws, with effects of its own.
func (c *Context) Custom(name Name, r draw.Rect, radius float32, label string) (pressed bool) {
	t := c.declare(name, Button, r, label)
	c.focusRing(r.Grow(8), radius+8, t)
	return c.leftToCaller(t.Pressed)
}

// Tabs is a row of names, one of them chosen. LB and RB change it from anywhere on the screen.
func (c *Context) Tabs(name Name, r draw.Rect, label string, chosen *int, names []string) {
	t := c.declare(name, Tabs, r, label)
	c.pick(r, t, chosen, len(names))
	if step := shoulderStep(c.action); step != 0 {
		*chosen, c.action = Cycle(*chosen, step, len(names)), Idle
		c.focus.land(*c.latest())
		c.Squash(Part(r, *chosen, len(names), 0))
	}
	c.focusRing(r.Grow(6), cornerRadius+4, t)
	c.segments(r, *chosen, names, segmentLook{gap: 12, size: 20, on: c.Tile, off: c.Panel})
}

// leftToCaller counts a press as answered, for a widget whose caller gives it a sound.
func (c *Context) leftToCaller(pressed bool) bool {
	c.answered = c.answered || pressed
	return pressed
}

func (c *Context) tapped(name Name, role Role, r draw.Rect, label string) Touch {
	t := c.declare(name, role, r, label)
	if t.Pressed {
		c.Squash(r)
	}
	return t
}

func (c *Context) focusRing(r draw.Rect, radius float32, t Touch) {
	if t.Focused {
		c.Outline(r, radius, 3.5, c.Accent().Bright)
	}
}
