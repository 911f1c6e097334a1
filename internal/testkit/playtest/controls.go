package playtest

import (
	"fmt"
	"slices"

	"numberhunt/input"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Controls is those on show.
func (r *Rig) Controls() ui.Controls {
	r.App.Draw()
	return slices.Clone(r.App.Controls())
}

// Control finds one by its name, such as "start" or "seat2/leave". If it is not on show, the panic lists those that are.
func (r *Rig) Control(name string) ui.Control {
	var names []string
	for _, control := range r.Controls() {
		if control.String() == name {
			return control
		}
		names = append(names, control.String())
	}
	panic(fmt.Sprintf("the %s screen has no control %q, only %q", r.Log.Screen(), name, names))
}

// Focused is the name of the control that has the focus, or empty.
func (r *Rig) Focused() string {
	r.App.Draw()
	control, _ := r.App.Focused()
	return control.String()
}

// Place is where to click a control in the window: its middle, or a row's label, which leaves a slider where it is.
func (r *Rig) Place(name string) (x, y int) {
	control := r.Control(name)
	if control.Track != (draw.Rect{}) && control.Track != control.Rect {
		return r.inWindow(control.Rect.At(0.1, 0.5))
	}
	return r.inWindow(control.Rect.Center())
}

func (r *Rig) inWindow(point draw.Vec) (x, y int) {
	at := draw.Fit(r.Window).ToWindow(point)
	return int(at.X + 0.5), int(at.Y + 0.5)
}

// MouseOn is the event of the left button going down on a control.
func (r *Rig) MouseOn(name string) input.Event {
	x, y := r.Place(name)
	return input.Event{Kind: input.ControlDown, Control: input.MouseLeft, X: float32(x), Y: float32(y)}
}

// PointAt moves the pointer onto a control.
func (r *Rig) PointAt(name string) {
	x, y := r.Place(name)
	r.Send(input.Event{Kind: input.PointerMoved, X: float32(x), Y: float32(y)})
}

// ClickOn clicks each control in turn.
func (r *Rig) ClickOn(names ...string) {
	for _, name := range names {
		r.Click(r.Place(name))
	}
}

// ClickAlong clicks a slider, a stepper or a choice at a share of its track.
func (r *Rig) ClickAlong(name string, share float32) {
	r.Click(r.inWindow(r.Control(name).Track.At(share, 0.5)))
}

// Choose clicks one of the options of a choice or of tabs, counted from 0.
func (r *Rig) Choose(name string, option int) {
	r.ClickAlong(name, (float32(option)+0.5)/float32(len(r.Control(name).Options)))
}

// WalkTo moves the focus to a control with the arrow keys, line by line, and returns the keys that it pressed.
func (r *Rig) WalkTo(name string) []input.Control { return r.WalkWith(0, ArrowKeys, name) }

// WalkWith is WalkTo with any up, left, down and right controls.
func (r *Rig) WalkWith(pad input.Joystick, moves [4]input.Control, name string) (pressed []input.Control) {
	for to := r.Control(name); r.Focused() != name; {
		if len(pressed) > len(r.Controls()) {
			panic(fmt.Sprintf("%v did not lead to %q", pressed, name))
		}
		from := r.Control(r.Focused())
		ways := [4]bool{to.Line < from.Line, to.Line == from.Line && to.Rect.X < from.Rect.X, to.Line > from.Line, true}
		move := moves[slices.Index(ways[:], true)]
		r.Buttons(pad, move)
		pressed = append(pressed, move)
	}
	return pressed
}

// Enter walks to a control and presses it, with the keys.
func (r *Rig) Enter(name string) {
	r.WalkTo(name)
	r.Keys(input.KeyEnter)
}

// opens is the way to a menu from the title, and on through it, by keys.
func opens(name string, then ...input.Control) func(*Rig) {
	return after(func(r *Rig) { r.Enter(name) }, keys(then...))
}

// ClickOnNothing clicks a corner of the window.
func (r *Rig) ClickOnNothing() { r.Click(6, 6) }

func clicks(names ...string) func(*Rig) { return func(r *Rig) { r.ClickOn(names...) } }
