package effects

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

func (t *tuning) flashFor(tier game.Tier) float32 { return t.flash + t.flashPerTier*float32(tier) }

// reflash lights a flash. One that is still lit holds its level for a fade's
// length first, so quick presses give a steady light and not a strobe.
func (e *Effects) reflash(flash *trigger, c draw.Clock) {
	stillLit := e.age(*flash) < e.tuning.flashFade
	if *flash = e.fire(c); stillLit {
		flash.at += e.tuning.flashFade
	}
}

// flashWindow is dropped if the last one was under a second ago, whoever caused it.
func (e *Effects) flashWindow(seat game.Seat) {
	if e.age(e.windowFlash) >= e.tuning.windowFlashGap {
		e.windowFlash, e.windowFlashColor = e.fire(menuClock), e.stage.Colors[seat]
	}
}

// flashLevel is 1 until the trigger's time, and then fades to 0.
func (e *Effects) flashLevel(t trigger) float32 {
	return 1 - progress(max(e.age(t), 0), e.tuning.flashFade)
}

// TierName is the word for a tier, which shows even with every effect off.
func TierName(tier game.Tier) string {
	return [...]string{"STREAK", "WARM", "HOT", "BLAZING", "ON FIRE"}[tier]
}

// PanelColor is a seat's panel with its tint and flash.
func (e *Effects) PanelColor(seat game.Seat, base draw.Color) draw.Color {
	t, panel := &e.tuning, &e.match.seats[seat]
	over := func(color draw.Color, share float32) {
		alpha := float32(color.A) / 255 * share
		color.A = 255
		base = base.Mix(color, alpha)
	}
	over(t.tints[panel.lostTier], 1-progress(e.age(panel.loss), t.tintDrain))
	over(t.tints[panel.tier], 1)
	over(e.stage.Colors[seat], t.flashFor(panel.tier)*e.flashLevel(panel.flash))
	return base
}

// CellGlow is how lit a claimed cell still is, from 1 to 0.
func (e *Effects) CellGlow(cell game.Cell) float32 { return e.glow(&e.match.cells[cell]) }

func (e *Effects) glow(c *cellEffects) float32 {
	t := min(progress(e.age(c.glow), e.tuning.glowFade), progress(e.age(c.ripple), e.tuning.glowFade))
	return e.tuning.glow * (1 - t*t*t)
}
