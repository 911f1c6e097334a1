package ui

import (
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// Row is a labelled line of a form. Its control takes the right-hand side.
type Row struct {
	Name  Name
	Rect  draw.Rect
	Label string
	Note  string // a second line, under both; the row must be tall enough
	Wide  bool   // the control needs most of the width
}

const rowPadding, rowLine = 24, 58

// row declares the control, draws the frame and the words, and returns the place for the value.
func (c *Context) row(row Row, role Role, value string) (Touch, draw.Rect) {
	r, t := row.Rect, c.declare(row.Name, role, row.Rect, row.Label)
	c.Card(r, cornerRadius, c.Panel)
	c.focusRing(r.Grow(1), cornerRadius+1, t)

	line := draw.Rect{X: r.X + rowPadding, Y: r.Y, W: r.W - 2*rowPadding, H: r.H}
	if row.Note != "" {
		line.H = min(r.H, rowLine)
		line.Y += (r.H - 90) / 2
		c.Label(draw.Rect{X: line.X, Y: line.Y + 55, W: line.W, H: 28}, row.Note, 17, c.Quiet, draw.AlignLeft)
	}
	control := draw.Rect{W: r.W * 0.5, Y: line.Center().Y - 19, H: 38}
	if row.Wide {
		control.W = r.W * 0.64
	}
	control.X = line.X + line.W - control.W + 4
	line.W -= control.W + 10
	c.Label(line, row.Label, 22, c.Tile, draw.AlignLeft)
	c.latest().Value, c.latest().Track = value, control
	return t, control
}

// Choice shows every option side by side. It reports a change.
func (c *Context) Choice(row Row, chosen *int, names []string) bool {
	t, control := c.row(row, Choice, names[*chosen])
	changed := c.pick(control, t, chosen, len(names))
	c.segments(control, *chosen, names, segmentLook{gap: 6, size: 18, on: c.Accent().Bright, off: c.Track})
	return changed
}

// Toggle is a switch.
func (c *Context) Toggle(row Row, on *bool) {
	t, control := c.row(row, Toggle, onOrOff(*on))
	track := draw.Rect{X: control.X + control.W - 64, Y: control.Y + 3, W: 64, H: 32}
	was := *on
	if step := c.Sideways(t); step != 0 {
		*on = step > 0
	} else if t.Pressed {
		*on = !*on
	}
	if *on != was {
		c.Squash(track)
	}
	fill, knob, knobAt := c.Track, c.Quiet, track.At(0.25, 0.5)
	if *on {
		fill, knob, knobAt = c.Accent().Bright, c.Ink, track.At(0.75, 0.5)
	}
	c.Label(track.Move(-76, 0), onOrOff(*on), 20, c.Quiet, draw.AlignRight)
	c.Pose = c.Feel.TapPose(track)
	c.Card(track, 16, fill)
	c.Disc(knobAt, 11, knob)
	c.Pose = draw.Pose{}
}

func onOrOff(on bool) string {
	if on {
		return words.On.String()
	}
	return words.Off.String()
}

// Stepper shows one option of a long list, and returns -1, 0 or 1 to step through it.
func (c *Context) Stepper(row Row, shown string) (step int) {
	t, control := c.row(row, Stepper, shown)
	back := draw.Rect{X: control.X, Y: control.Y, W: 42, H: control.H}
	forward := back.Move(control.W-back.W, 0)
	step = c.Sideways(t)
	switch {
	case step < 0, t.Clicked && back.Grow(8).Contains(t.At):
		c.Squash(back)
		step = -1
	case step > 0, t.Pressed:
		c.Squash(forward)
		step = 1
	}
	c.arrow(back, input.Left, t.Lean < 0)
	c.arrow(forward, input.Right, t.Lean > 0)
	c.Label(draw.Centered(control.Center(), control.W-2*back.W-16, control.H), shown, 20, c.Tile, draw.AlignCenter)
	return step
}

func (c *Context) arrow(r draw.Rect, verb input.Verb, focused bool) {
	fill, sign := c.keyColors(focused)
	c.Pose = c.Feel.TapPose(r)
	c.Card(r, 12, fill)
	c.Chevron(r.Center(), verb, 8, sign)
	c.Pose = draw.Pose{}
}

// Scale is the values that a Dial can take.
type Scale struct{ Low, High, Step int }

// Dial is a slider on any scale, with its value in words. It reports a change or a press, and leaves the sound to its caller.
func (c *Context) Dial(row Row, value *int, scale Scale, shown string) bool {
	low, high, notch := scale.Low, scale.High, scale.Step
	t, control := c.row(row, Slider, shown)
	track := draw.Rect{X: control.X + 12, Y: control.Center().Y - 4, W: control.W - 108, H: 8}
	c.latest().Track = track
	was := *value
	if c.Drags(t, track.Grow(26)) {
		*value = low + notch*int((t.At.X-track.X)/track.W*float32(high-low)/float32(notch)+0.5)
	}
	*value = min(max(*value+notch*c.Sideways(t), low), high)
	if t.Lean != 0 { // the track makes room for an arrow at each end
		less := draw.Rect{X: control.X - 4, Y: control.Y, W: 38, H: control.H}
		c.arrow(less, input.Left, t.Lean < 0)
		c.arrow(less.Move(track.W-12, 0), input.Right, t.Lean > 0)
		track.X, track.W = track.X+38, track.W-82
	}

	filled := track
	filled.W *= float32(*value-low) / float32(high-low)
	c.Box(track, 4, c.Track)
	c.Box(filled, 4, c.Accent().Bright)
	c.Disc(filled.At(1, 0.5), 12, c.Tile)
	const valueWidth = 80
	c.Label(draw.Rect{X: control.X + control.W - valueWidth, Y: control.Y, W: valueWidth, H: control.H}, shown, 20, c.Quiet, draw.AlignRight)
	return c.leftToCaller(*value != was || t.Pressed)
}

// Binding shows a slot's controls, or a prompt in their place. It reports a press.
func (c *Context) Binding(row Row, controls []input.Control, prompt string) bool {
	value := prompt
	if value == "" && len(controls) > 0 {
		value = c.KeyName(controls[0])
	}
	t, control := c.row(row, Binding, value)
	if t.Pressed {
		c.Tick()
	}
	if prompt != "" {
		c.Label(control, prompt, 20, c.Accent().Bright, draw.AlignRight)
		return t.Pressed
	}
	right := control.X + control.W
	for i := len(controls) - 1; i >= 0; i-- {
		width := min(max(c.KeycapWidth(controls[i]), 40), control.W/float32(len(controls))-6)
		c.Keycap(draw.Rect{X: right - width, Y: control.Y + 3, W: width, H: 32}, controls[i])
		right -= width + 6
	}
	return t.Pressed
}
