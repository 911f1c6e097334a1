package bench

import (
	"numberhunt/game"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// DrawFire draws the first seat's heat over a panel, as a match does.
func (b *Bench) DrawFire(panel draw.Rect) {
	hud.DrawFire(&b.UI.Painter, &b.Effects.Heat, 0, panel, StageRadius, b.Effects.Heat.Now())
}

// UnderFire is the colour of a panel under DrawFire.
func (b *Bench) UnderFire(base draw.Color) draw.Color {
	return hud.UnderFire(&b.UI.Painter, &b.Effects.Heat, 0, base)
}

// StampTier slams a tier's word down about a point.
func (b *Bench) StampTier(center draw.Vec, tier game.Tier) {
	if tier == 0 {
		return
	}
	p, r := b.UI, draw.Centered(center, 176, 46)
	p.Pose = b.Effects.Panels.StampPose(0, r)
	figures.Stamp(p.List, r, words.Tier(tier), p.Looks[0])
	p.Pose = draw.Pose{}
}
