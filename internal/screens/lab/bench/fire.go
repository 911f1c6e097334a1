package bench

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Fire draws the first seat's heat over a panel, as a match does.
func (b *Bench) Fire(panel draw.Rect) {
	p, heat, now := b.UI, b.Effects.Heat.Of(0), b.Effects.Heat.Now()
	look := p.Looks[0]
	figures.PanelGlow(p.List, panel, StageRadius, heat.Glow, look)
	figures.Flames(p.List, panel, StageRadius, heat.Flames, look, now)
	figures.Embers(p.List, panel, heat.Embers, look, now)
	if risen, height := b.Effects.Heat.Smoke(0); risen < 1 && height > 0 {
		figures.Smoke(p.List, draw.Rect{X: panel.X, Y: panel.Y + panel.H*(1-height), W: panel.W, H: panel.H * height}, risen)
	}
	p.Outline(panel, StageRadius, 2+3.5*heat.Rim, look.Color.Fade(min(4*heat.Rim, 1)))
}

// Hearth is the colour of a panel under Fire.
func (b *Bench) Hearth(base draw.Color) draw.Color {
	heat := b.Effects.Heat.Of(0)
	return base.Mix(b.UI.Looks[0].Fire, heat.Tint*max(1-1.5*heat.Flames, 0))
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
