package hud

import (
	"numberhunt/render/draw"
)

// DrawButtons paints the mute and pause buttons of a live match.
func (v *View) DrawButtons(muted bool) {
	p := v.UI
	v.drawMuteButton(muted)
	p.Card(v.PauseButton(), 14, p.Panel)
	for _, x := range [...]float32{-6, 6} {
		p.Box(draw.Centered(v.PauseButton().Center(), 6, 20).Move(x, 0), 2, p.Quiet)
	}
}

func (v *View) drawMuteButton(muted bool) {
	p, muteButton := v.UI, v.MuteButton()
	at := func(x, y float32) draw.Vec { return muteButton.Center().Add(draw.Vec{X: x, Y: y}) }
	p.Card(muteButton, 14, p.Panel)
	p.Box(draw.Centered(at(-8, 0), 11, 10), 2, p.Quiet)
	p.Line(at(-8, -2), at(-2, -8), 4, p.Quiet)
	p.Line(at(-8, 2), at(-2, 8), 4, p.Quiet)
	p.Line(at(-2, -8), at(-2, 8), 4, p.Quiet)
	if muted {
		p.Cross(at(9, 0), 4, 3, p.Alert)
		return
	}
	p.Line(at(6, -3), at(6, 3), 3, p.Quiet)
	p.Line(at(12, -7), at(12, 7), 3, p.Quiet)
}
