package hud

import (
	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A panelLayout is where the parts of a player's panel go.
type panelLayout struct {
	face, name, help, score, tier, coins draw.Rect
	nameAlign                            draw.Align
	ring                                 draw.Vec
	scale                                float32 // of the figures and the ring
}

// isCrowded reports whether players share a side of the screen.
// An Expedition's team has one panel between them.
func (v *View) isCrowded() bool { return v.rules.Seats() > 2 && !v.rules.Config().IsExpedition() }

// PanelRect is a seat's part of the screen. Seats alternate between the left and the right.
func (v *View) PanelRect(seat game.Seat) draw.Rect {
	width := v.arena.panelWidth
	r := draw.Rect{X: 24 + (draw.Width-48-width)*float32(seat%2), Y: 24, W: width, H: 672}
	if !v.isCrowded() {
		return r
	}
	if !v.isLive() {
		r.H -= 58 // for the replay's buttons
	}
	return ui.Tiled(r, int(seat/2), 1, 2, 12)
}

func (b sharedBoard) panelLayout(seat game.Seat) panelLayout {
	panel := b.PanelRect(seat)
	line := func(y, height float32) draw.Rect { return ui.Strip(panel, panel.Y+y, height) }
	if !b.isCrowded() {
		return panelLayout{
			face: draw.Centered(line(92, 0).Center(), 84, 84), name: line(160, 30), help: line(186, 18), score: line(248, 80),
			ring: line(384, 0).Center(), tier: draw.Centered(line(466, 0).Center(), 176, 46), coins: line(532, 24), scale: 1,
		}
	}
	beside := draw.Rect{X: panel.X + 80, Y: panel.Y + 24, W: panel.W - 88, H: 26}
	room := (panel.H - 100) / 230 // what lies under the face shrinks to fit
	return panelLayout{
		face: draw.Rect{X: panel.X + 14, Y: panel.Y + 30, W: 52, H: 52}, name: beside, nameAlign: draw.AlignLeft,
		coins: draw.Rect{X: beside.X, Y: panel.Y + 60, W: beside.W, H: 16}, help: line(95, 16), score: line(100+36*room, 56),
		ring: line(100+122*room, 0).Center(), tier: draw.Centered(line(100+194*room, 0).Center(), 160, 38*room), scale: 0.68 * room,
	}
}
