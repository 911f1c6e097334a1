// Package ui is a small immediate-mode toolkit with one focus for all devices.
//
// A screen runs its widgets for each action and once more to draw, so two
// presses in a frame are two presses. A widget is known by its rectangle.
package ui

import (
	"slices"

	"numberhunt/input"
	"numberhunt/render/draw"
)

// Feel gives widgets their squash and sound.
type Feel interface {
	// Tap answers a press on the widget.
	Tap(widget draw.Rect)
	// Tick answers a smaller change, such as a move of the focus.
	Tick()
	// TapPose is how the widget is bent now.
	TapPose(widget draw.Rect) draw.Pose
}

// Idle is the action of a pass that only draws.
var Idle = input.Action{Verb: input.Other}

// Context runs the widgets of one screen at a time.
type Context struct {
	Painter
	Feel Feel

	action   input.Action
	focus    *draw.Rect
	dragged  draw.Rect
	widgets  []draw.Rect
	stops    []stop
	answered bool
}

// Run gives an action to the widgets that layout declares, and reports whether
// any of them answered it. The action's pointer is in canvas coordinates.
func (c *Context) Run(focus *draw.Rect, action input.Action, layout func(input.Action)) (answered bool) {
	c.answered = false
	c.pass(focus, action, layout)
	c.moveFocus()
	answered = c.answered
	// The action may have changed which widgets there are, and the focus must be on one of them.
	c.pass(focus, Idle, layout)
	c.moveFocus()
	return answered
}

// Draw fills the list with the widgets that layout declares, and changes nothing else.
func (c *Context) Draw(focus *draw.Rect, layout func(input.Action)) { c.pass(focus, Idle, layout) }

// Answer notes that the screen itself has responded to this pass's action.
func (c *Context) Answer() { c.answered = true }

// Squash answers a press with a squash and a click.
func (c *Context) Squash(widget draw.Rect) {
	c.Answer()
	c.Feel.Tap(widget)
}

// Tick answers a smaller change with a click alone.
func (c *Context) Tick() {
	c.Answer()
	c.Feel.Tick()
}

func (c *Context) pass(focus *draw.Rect, action input.Action, layout func(input.Action)) {
	if focus != c.focus || action.Verb == input.Release || action.Verb == input.Blur {
		c.dragged = draw.Rect{}
	}
	c.focus, c.action, c.widgets, c.stops = focus, action, c.widgets[:0], c.stops[:0]
	c.Reset(c.Ink)
	layout(action)
}

// moveFocus follows a direction that no widget used.
func (c *Context) moveFocus() {
	if len(c.widgets) == 0 {
		return
	}
	if c.action.Verb == input.Next {
		c.stepFocus()
	}
	if c.stopIndex() >= 0 && !c.action.Verb.Moves() {
		return
	}
	at := slices.Index(c.widgets, *c.focus)
	if at < 0 {
		at = 0
	} else if c.action.Verb.Moves() {
		next := c.neighbour(at)
		if next != at {
			c.Tick()
		}
		at = next
	}
	*c.focus = c.widgets[at]
}

// neighbour treats widgets declared one after another at one height as a row.
// Left and right go round the row; up and down go to the nearest widget of the next.
func (c *Context) neighbour(at int) int {
	count, from := len(c.widgets), c.widgets[at]
	right, down := c.action.Verb.Step()
	if right != 0 {
		inRow := func(i int) bool { return i >= 0 && i < count && c.widgets[i].Y == from.Y }
		if inRow(at + right) {
			return at + right
		}
		for inRow(at - right) {
			at -= right
		}
		return at
	}
	gap := func(i int) float32 { return c.widgets[i].Center().Sub(from.Center()).Len() }
	best := at
	for i := (at + down + count) % count; i != at; i = (i + down + count) % count {
		switch {
		case best == at && c.widgets[i].Y == from.Y:
		case best == at, c.widgets[i].Y == c.widgets[best].Y && gap(i) < gap(best):
			best = i
		case c.widgets[i].Y != c.widgets[best].Y:
			return best
		}
	}
	return best
}

// Focus is the widget that had the focus in the last pass.
func (c *Context) Focus() draw.Rect {
	if c.focus == nil {
		return draw.Rect{}
	}
	return *c.focus
}

// Unused reports whether no widget has taken this pass's action.
func (c *Context) Unused() bool { return c.action != Idle }

func (c *Context) pointer() draw.Vec { return draw.Vec{X: c.action.X, Y: c.action.Y} }

// A touch is what this pass did to one widget.
type touch struct {
	focused bool
	pressed bool
	clicked bool // pressed with the mouse
	lean    int  // -1 or 1 while the focus is on one end of a row that has two
	at      draw.Vec
}

// widget declares a widget and hands it the action if it is a press on it.
func (c *Context) widget(r draw.Rect) touch {
	c.widgets, c.stops = append(c.widgets, r), append(c.stops, stop{widget: r, focus: r})
	byMouse := Aims(c.action)
	pointedAt := byMouse && r.Contains(c.pointer()) && c.dragged == draw.Rect{}
	if pointedAt && (c.action.Verb == input.Point || c.action.Verb == input.Press) {
		*c.focus = r
	}
	t := touch{focused: *c.focus == r, at: c.pointer()}
	if c.action.Verb == input.Press && t.focused && byMouse == pointedAt {
		t.pressed, t.clicked, c.action = true, byMouse, Idle
	}
	return t
}

// sideways takes a left or right for a focused widget that adjusts a value.
func (c *Context) sideways(t touch) (step int) {
	if t.lean != 0 && c.action.Verb == input.Press && c.action.OneButton {
		c.action = Idle
		return t.lean
	}
	step, _ = c.action.Verb.Step()
	if !t.focused || step == 0 {
		return 0
	}
	c.action = Idle
	return step
}
