package app

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// The column that menus are laid out in.
const (
	menuLeft  = 160
	menuWidth = 960
	formWidth = 620
	footerTop = 662
)

// menu is what the screens made of widgets share.
type menu struct {
	*App
	focus draw.Rect
	// widgets declares the screen's widgets, and acts on those that were used.
	widgets func(input.Action)
	// deafUntil keeps the mashing from a match off the buttons that follow it.
	deafUntil time.Duration
}

func (m *menu) advance(time.Duration) {}

func (m *menu) draw() { m.run(ui.Idle) }

func (m *menu) run(action input.Action) {
	if action.At < m.deafUntil {
		action = ui.Idle
	}
	m.ui.Reset(m.ui.Ink)
	m.ui.Begin(&m.focus, action)
	m.widgets(action)
	m.ui.End()
}

func (m *menu) heading(text string) {
	m.ui.Label(draw.Rect{X: menuLeft, Y: 46, W: menuWidth, H: 56}, text, 48, m.ui.Tile, draw.AlignLeft)
}

// backButton names the control that goes back on the device in use.
func (m *menu) backButton() bool {
	return m.ui.HintButton(draw.Rect{X: menuLeft, Y: footerTop, W: 132, H: 40}, m.backControl(m.lastDevice), "Back")
}

// comfortButtons puts silence and stillness one press away, side by side around a point.
func (m *menu) comfortButtons(center draw.Vec) {
	sound := draw.Rect{X: center.X - 290, Y: center.Y - 20, W: 190, H: 40}
	if m.ui.HintButton(sound, m.mapper.MuteKey(), m.soundState()) {
		m.toggleMute()
	}
	if m.ui.HintButton(draw.Rect{X: sound.X + 200, Y: sound.Y, W: 380, H: 40}, input.KeyF2, m.motionState()) {
		m.toggleMotion()
	}
}

// A form stacks rows down the left of a menu.
type form struct{ y, gap float32 }

func (f *form) next(height float32) draw.Rect {
	r := draw.Rect{X: menuLeft, Y: f.y, W: formWidth, H: height}
	f.y += height + f.gap
	return r
}

// row is a line with a label, and taller if it has a note.
func (f *form) row(label, note string) ui.Row {
	height := float32(58)
	if note != "" {
		height = 96
	}
	return ui.Row{Rect: f.next(height), Label: label, Note: note}
}

// cycle steps through a list, round its ends.
func cycle(index, step, length int) int { return (index + step + length) % length }
