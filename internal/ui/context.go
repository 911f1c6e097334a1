// Package ui is a small immediate-mode toolkit.
//
// A screen declares its controls for each action and once more to draw, so two presses in a frame are two
// presses. A control is known by its name, and a Focus is on one of them.
package ui

import (
	"cmp"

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

// Context runs the controls of one screen at a time.
type Context struct {
	Painter
	Feel Feel

	action   input.Action
	focus    *Focus
	dragged  ID
	dragger  *Focus
	controls Controls
	answered bool
}

// Run gives an action to the controls that layout declares, and reports whether
// any of them answered it. The action's pointer is in canvas coordinates.
func (c *Context) Run(focus *Focus, action input.Action, layout func(input.Action)) (answered bool) {
	c.Draw(focus, layout) // the focus must be on a control, whatever has changed since the last frame
	c.answered = false
	c.pass(focus, action, layout)
	c.moveFocus()
	return c.answered
}

// Draw fills the list with what layout declares. It changes nothing but a focus whose control has gone.
func (c *Context) Draw(focus *Focus, layout func(input.Action)) {
	c.pass(focus, Idle, layout)
	if focus.recover(c.controls) {
		c.pass(focus, Idle, layout)
	}
}

// Clear starts a picture that has no controls yet.
func (c *Context) Clear() {
	c.focus, c.controls = nil, c.controls[:0]
	c.Reset(c.Ink)
	c.Script.Clear()
}

func (c *Context) pass(focus *Focus, action input.Action, layout func(input.Action)) {
	if focus != c.dragger || action.Verb == input.Release || action.Verb == input.Blur {
		c.dragged = ID{}
	}
	c.Clear()
	c.focus, c.action = focus, action
	layout(action)
}

// moveFocus follows a direction or a one-button step that no control used.
func (c *Context) moveFocus() {
	switch from, found := c.Focused(); {
	case !found:
	case c.action.Verb == input.Next:
		c.focus.step(c.controls, from)
		c.Tick()
	case c.action.Verb.Moves():
		c.focus.steer(c.controls, from, c.action.Verb)
		if c.focus.ID != from.ID {
			c.Tick()
		}
	}
}

// Controls is those of the latest pass. The next pass overwrites them.
func (c *Context) Controls() Controls { return c.controls }

// Focused is the control that had the focus in the latest pass.
func (c *Context) Focused() (_ Control, found bool) {
	if c.focus == nil {
		return Control{}, false
	}
	return c.controls.Find(c.focus.ID)
}

// Lean is -1 or 1 while that focus is on one end of a control that goes both ways.
func (c *Context) Lean() int {
	if c.focus == nil {
		return 0
	}
	return c.focus.lean
}

// Stops is how many steps take a one-button player once round the screen.
func (c *Context) Stops() int {
	stops := len(c.controls)
	for i := range c.controls {
		if c.controls[i].Role.goesBothWays() {
			stops++
		}
	}
	return stops
}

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

// Unused reports whether no control has taken this pass's action.
func (c *Context) Unused() bool { return c.action != Idle }

// Take claims this pass's action for a custom widget. It reports false if another has it.
func (c *Context) Take() (free bool) {
	free, c.action = c.Unused(), Idle
	return free
}

// A Touch is what this pass did to one control.
type Touch struct {
	Focused bool
	Pressed bool
	Clicked bool // pressed with the mouse
	Lean    int  // -1 or 1 while the focus is on one end of a control that goes both ways
	At      draw.Vec
}

// Declare adds a control to the screen, and hands it the action if that is a press on it.
// Every widget calls it, and so does a screen that draws a control itself.
func (c *Context) Declare(control Control) Touch {
	control.Line = cmp.Or(control.Line, c.lineFor(control.Rect))
	c.controls = append(c.controls, control)
	t, byMouse := Touch{At: Pointer(c.action)}, Aims(c.action)
	pointedAt := byMouse && control.Rect.Contains(t.At) && c.dragged == ID{}
	if pointedAt && (c.action.Verb == input.Point || c.action.Verb == input.Press) {
		c.focus.land(control)
	}
	if c.focus.ID != control.ID {
		return t
	}
	if c.action.Verb <= input.Press && !c.action.OneButton {
		c.focus.lean = 0
	}
	c.focus.rect, t.Focused, t.Lean = control.Rect, true, c.focus.lean
	if c.action.Verb == input.Press && t.Lean == 0 && byMouse == pointedAt {
		t.Pressed, t.Clicked, c.action = true, byMouse, Idle
	}
	return t
}

// PointerOnly declares a button that the focus never visits, as keys have a shortcut for it. Its screen takes the click.
func (c *Context) PointerOnly(name Name, r draw.Rect, label string) {
	c.controls = append(c.controls, Control{ID: ID{Name: name}, Role: Button, Label: label, Rect: r, PointerOnly: true})
}

// lineFor puts controls that are declared one after another at one height on one line.
func (c *Context) lineFor(r draw.Rect) float32 {
	switch {
	case len(c.controls) == 0:
		return 0
	case c.latest().Rect.Y == r.Y:
		return c.latest().Line
	}
	return c.latest().Line + 1
}

func (c *Context) latest() *Control { return &c.controls[len(c.controls)-1] }

func (c *Context) declare(name Name, role Role, r draw.Rect, label string) Touch {
	return c.Declare(Control{ID: ID{Name: name}, Role: role, Rect: r, Label: label})
}

// Describe labels the latest control, for a caller that draws the words itself.
func (c *Context) Describe(label string) { c.latest().Label = label }

// Sideways takes a left or a right for a focused control that adjusts a value.
func (c *Context) Sideways(t Touch) (step int) {
	if t.Lean != 0 && c.action.Verb == input.Press && c.action.OneButton {
		c.action = Idle
		return t.Lean
	}
	step, _ = c.action.Verb.Step()
	if !t.Focused || step == 0 {
		return 0
	}
	c.action = Idle
	return step
}

// Drags reports whether the mouse has taken hold of the latest control, and is moving it.
func (c *Context) Drags(t Touch, grip draw.Rect) bool {
	if t.Clicked && grip.Contains(t.At) {
		c.dragged, c.dragger = c.latest().ID, c.focus
	}
	return c.dragged == c.latest().ID && (t.Clicked || c.action.Verb == input.Point)
}
