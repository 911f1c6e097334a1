package playtest

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/pads"
)

// Pads implements app.Desktop.
func (d *Desktop) Pads() *pads.Hub {
	if d.hub == nil {
		d.hub = pads.NewHub(pads.Config{GOOS: "linux"})
	}
	return d.hub
}

// PlugUnknownPad connects a pad with no mapping, and returns its controls. The game reads them in PollPads.
func (r *Rig) PlugUnknownPad(id input.Joystick) pads.Reading {
	controls := pads.Reading{Buttons: make([]byte, 10), Hats: make([]byte, 1), Axes: make([]float32, 2)}
	r.Pads().Connect(id, pads.Device{Name: "Retro Arcade Stick", GUID: "03000000edfe00000100000001000000", Raw: controls, Refresh: func() {}})
	r.PollPads()
	return controls
}

// PollPads runs a frame with what the hub's pads have done.
func (r *Rig) PollPads() { r.Send(r.Pads().Poll(r.Now + time.Millisecond)...) }

// Flick sets one of a pad's buttons or hats to each value in turn, and releases it after each.
func (r *Rig) Flick(control *byte, values ...byte) {
	for _, value := range values {
		for _, *control = range []byte{0, value, 0} {
			r.PollPads()
		}
	}
}

// OpenControls goes from the title to the Controls tab.
func (r *Rig) OpenControls() {
	r.Enter("settings")
	r.Keys(right, right)
}

func offerPadSetup(r *Rig) {
	r.PlugUnknownPad(0)
	r.OpenControls()
}

// setUpPad answers so many of the setup's steps.
func setUpPad(steps int) func(*Rig) {
	return func(r *Rig) {
		pad := r.PlugUnknownPad(0)
		r.OpenControls()
		r.ClickOn("set-up-new")
		r.Flick(&pad.Hats[0], []byte{1, 4, 8, 2}[:min(steps, 4)]...)
		for button := range steps - 4 {
			r.Flick(&pad.Buttons[button], 1)
		}
	}
}
