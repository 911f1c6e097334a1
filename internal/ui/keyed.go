package ui

import (
	"numberhunt/input"
	"numberhunt/render/draw"
)

// KeyedButton is a Button that shows its shortcut's key before the label, unless that is input.NoControl.
func (c *Context) KeyedButton(name Name, r draw.Rect, key input.Control, label string) (pressed bool) {
	const size = 22
	if key == input.NoControl {
		return c.Button(name, r, label)
	}
	pressed = c.Button(name, r, "")
	c.Describe(label)
	text, face := c.Tile, Face(r).Grow(-10)
	if c.focus.Name == name {
		text = c.Ink
	}
	keycap := draw.Rect{Y: face.Center().Y - 14, W: c.KeycapWidth(key), H: 28}
	face.W = min(c.Font.Width(label, c.TextSize(size)), face.W-keycap.W-hintGap)
	keycap.X = r.Center().X - (keycap.W+hintGap+face.W)/2
	face.X = keycap.X + keycap.W + hintGap
	c.Pose = c.Feel.TapPose(r)
	c.Keycap(keycap, key)
	c.Caption(face.Grow(0.5), label, size, text)
	c.Pose = draw.Pose{}
	return pressed
}

// ChordButton is a HintButton for several keys, such as Ctrl+V.
func (c *Context) ChordButton(name Name, r draw.Rect, keys, label string) (pressed bool) {
	t := c.tapped(name, Button, r, label)
	c.Pose = c.Feel.TapPose(r)
	c.focusRing(r, 12, t)
	keycap, text := draw.Rect{Y: r.Center().Y - 14, W: c.Font.Width(keys, c.TextSize(15)) + 18, H: 28}, r.Grow(-6)
	text.W = min(c.Font.Width(label, c.TextSize(hintSize)), text.W-keycap.W-hintGap)
	keycap.X = r.Center().X - (keycap.W+hintGap+text.W)/2
	text.X = keycap.X + keycap.W + hintGap
	c.Card(keycap, 7, c.Track)
	c.Label(keycap, keys, 15, c.Tile, draw.AlignCenter)
	c.Label(text, label, hintSize, c.Quiet, draw.AlignLeft)
	c.Pose = draw.Pose{}
	return t.Pressed
}
