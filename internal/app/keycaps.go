package app

import (
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/render/draw"
)

// drawControls reminds a player of their real keys, on a line and above it.
func (a *App) drawControls(c lineup.Controller, line draw.Rect) {
	p := &a.ui
	if c.Device == input.Mouse {
		p.Label(line, a.controllerName(c), 18, p.Quiet, draw.AlignCenter)
		return
	}
	for verb := input.Up; verb.Moves(); verb++ {
		if !p.FitsSmallKeycap(a.control(c.Device, verb)) {
			a.listControls(c.Device, line)
			return
		}
	}
	key := draw.Rect{X: line.X + 2, Y: line.Y, W: 31, H: line.H}
	p.Keycap(key.Move(35, -32), a.control(c.Device, input.Up))
	for i, verb := range [...]input.Verb{input.Left, input.Down, input.Right} {
		p.Keycap(key.Move(35*float32(i), 0), a.control(c.Device, verb))
	}
	press := draw.Rect{X: line.X + 114, Y: line.Y, W: 76, H: line.H}
	p.Keycap(press, a.control(c.Device, input.Press))
	if c.Device.IsPad() {
		p.Label(press.Move(0, -32), a.deviceName(c.Device), 16, p.Quiet, draw.AlignCenter)
	}
}

// listControls spells out names that are too long for a keycap.
func (a *App) listControls(device input.Device, line draw.Rect) {
	const pitch = 21
	p := &a.ui
	for verb := input.Up; verb <= input.Press; verb++ {
		row := draw.Rect{X: line.X + 14, Y: line.Y + 8 - pitch*float32(input.Press-verb), W: line.W - 14, H: pitch}
		p.Label(row, verbNames[verb], 15, p.Quiet, draw.AlignLeft)
		row.X, row.W = row.X+62, row.W-62
		p.Label(row, p.Layout.Label(a.control(device, verb)), 15, p.Tile, draw.AlignLeft)
	}
}
