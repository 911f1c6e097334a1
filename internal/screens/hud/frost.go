package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// frost is how far the ice has grown over a seat's panel and face, from 0 to 1. The cursor and the timer don't wait for it.
func (v *View) frost(seat game.Seat) float32 {
	if !v.rules.IsFrozen(seat) {
		return 0
	}
	return v.Effects.Powers.Frost(seat)
}

// iceLeft is the share of a freeze that is still to run, as a timer shows it.
func (v *View) iceLeft(seat game.Seat) float32 {
	return v.Effects.Gauge(float32(v.rules.Player(seat).FrozenUntil-v.rules.Now()) / float32(game.FreezeTime))
}

func (v *View) drawFrozenPanel(seat game.Seat) {
	panel := v.PanelRect(seat)
	v.UI.Box(panel, panelRadius, figures.DeepIce)
	figures.FrozenPanel(v.UI.List, panel, panelRadius, v.frost(seat))
}

// drawIceTimer takes the place of the streak's count, inside its ring.
func (v *View) drawIceTimer(seat game.Seat, center draw.Vec, scale float32) {
	p, left := v.UI, v.iceLeft(seat)
	p.Arc(center, 68*scale, 10*scale, left, figures.Snow)
	figures.Snowflake(p.List, center.Sub(draw.Vec{Y: 30 * scale}), 18*scale, 0)
	var text [24]byte
	tenths := (game.Millis(left*float32(game.FreezeTime)) + 99) / 100
	p.Counter(draw.Centered(center, 96*scale, 40).Move(0, 16*scale), string(words.AppendTime(text[:0], 100*tenths, 1)), 50*scale, figures.Snow)
}

// drawFrost turns a cursor's ring to ice. A line of its colour stays, so that its player can still find it.
func (c *cursor) drawFrost(p *ui.Painter) {
	ice := c.ring.Grow(-1)
	p.Outline(ice, c.radius-1, c.width/2, figures.Snow)
	figures.Icicles(p.List, draw.Vec{X: ice.X + 8, Y: ice.Y + ice.H - 2}, ice.W-16, 10, 7)
}

// drawIceDial is a snowflake, inside a ring that has a share of the freeze left.
func drawIceDial(p *ui.Painter, center draw.Vec, left float32) {
	p.Disc(center, 16, p.Ink)
	p.Ring(center, 14, 3.5, p.Track)
	p.Arc(center, 14, 3.5, left, figures.Snow)
	figures.Snowflake(p.List, center, 9, 0)
}
