package hud

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// frameGap is from the tiles to the outside of the board's frame.
const frameGap, frameRadius = 8, 18

// fireTime holds the flames still in a pause, so that a paused game draws no new frames.
func (v *View) fireTime(paused bool) time.Duration {
	if paused {
		return 0
	}
	return v.Effects.Heat.Now()
}

// hottest is the seat with the longest streak, or one that came first in the match.
func (v *View) hottest() (hottest game.Seat) {
	if v.rules.Phase() == game.MatchOver {
		return v.Match.Firsts()[0]
	}
	for seat := range v.rules.Seats() {
		own, best := v.Effects.Heat.Of(seat), v.Effects.Heat.Of(hottest)
		if own.Rim > best.Rim || own.Rim == best.Rim && v.rules.Player(seat).Streak > v.rules.Player(hottest).Streak {
			hottest = seat
		}
	}
	return hottest
}

// drawSky is all that lies behind the panels and the board. Each side's rays take the
// colour of the player there, if both are on fire.
func (b sharedBoard) drawSky(now time.Duration) {
	p, hottest := b.UI, b.hottest()
	heat := b.Effects.Heat.Of(hottest)
	sides := [2]figures.Look{p.Looks[hottest], p.Looks[hottest]}
	for seat := range b.rules.Seats() {
		if b.Effects.Heat.Of(seat).Rim == 1 {
			sides[seat%2] = p.Looks[seat]
		}
	}
	p.Background = b.floor()
	if b.isTense() {
		p.Background = p.Background.Mix(tenseSky, 0.8)
	}
	if heat.Rays == 0 {
		p.Background = p.Background.Mix(p.Looks[hottest].Fire, 0.55*heat.Sky)
		return
	}
	hole := min(b.arena.board.W, b.arena.board.H) / 2
	figures.Rays(p.List, b.arena.board.Center(), hole, heat.Rays, sides[0], sides[1], now)
}

// drawFrame takes the colour of the hottest player, or else of the stakes.
func (b sharedBoard) drawFrame() {
	p, hottest, frame := b.UI, b.hottest(), b.arena.board.Grow(frameGap)
	heat, color := b.Effects.Heat.Of(hottest), p.Track
	if stakes := b.look.stakes(); stakes.text != "" {
		color = stakes.color
	}
	figures.PanelGlow(p.List, frame, frameRadius, heat.Frame*heat.Glow, p.Looks[hottest])
	if floor := b.floor(); p.Background != floor {
		p.Box(frame, frameRadius, floor) // so that nothing moves between the tiles
	}
	p.Outline(frame, frameRadius, 2.5+2*heat.Frame, color.Mix(p.Seats[hottest].Bright, heat.Frame))
}

// drawHotPanel is a panel with a seat's heat in it.
func (v *View) drawHotPanel(panel draw.Rect, seat game.Seat, now time.Duration) {
	p, heat := &v.UI.Painter, &v.Effects.Heat
	p.Card(panel, panelRadius, v.Effects.Panels.Lit(seat, UnderFire(p, heat, seat, p.Panel)))
	DrawFire(p, heat, seat, panel, panelRadius, now)
}

// UnderFire is the colour that a panel takes under DrawFire. Flames look brightest against the dark, so it fades as they rise.
func UnderFire(p *ui.Painter, heat *effects.Heat, seat game.Seat, base draw.Color) draw.Color {
	blaze := heat.Of(seat)
	return base.Mix(p.Looks[seat].Fire, blaze.Tint*max(1-1.5*blaze.Flames, 0))
}

// DrawFire draws a seat's heat over a panel.
func DrawFire(p *ui.Painter, heat *effects.Heat, seat game.Seat, panel draw.Rect, radius float32, now time.Duration) {
	blaze, look := heat.Of(seat), p.Looks[seat]
	figures.PanelGlow(p.List, panel, radius, blaze.Glow, look)
	figures.Flames(p.List, panel, radius, blaze.Flames, look, now)
	figures.Embers(p.List, panel, blaze.Embers, look, now)
	if risen, height := heat.Smoke(seat); risen < 1 && height > 0 {
		figures.Smoke(p.List, draw.Rect{X: panel.X, Y: panel.Y + panel.H*(1-height), W: panel.W, H: panel.H * height}, risen)
	}
	p.Outline(panel, radius, 2+3.5*blaze.Rim, look.Color.Fade(min(4*blaze.Rim, 1)))
}
