package effects

import (
	"time"

	"numberhunt/game"
	"numberhunt/render/juice"
)

// Moves is the part of the tuning that another screen needs to move as this one does, such as a phone's.
// It obeys the feel and the settings.
type Moves struct {
	Press, Bump, Arrive, Stamp, Comeback, Bonus juice.Squash
	Jolt, Shake                                 juice.Shake
	Bursts                                      [game.TopTier + 1]juice.Burst
	Confetti                                    juice.Burst
	LinkShare                                   float32
	ShortestBonus                               int
	Glow, Liveliness, GaugeSteps                float32
	GlowFade, HeatChange                        time.Duration
}

// Moves allocates, so call it when the feel or the strengths change.
func (e *Effects) Moves() Moves {
	t := &e.tuning
	m := Moves{
		Press: t.press.Scaled(t.squashDepth), Bump: t.press.Scaled(t.squashDepth * t.textDepth),
		Arrive: t.arrive.Scaled(t.squashDepth), Stamp: t.stamp.Scaled(t.squashDepth),
		Comeback: t.comeback.Scaled(t.squashDepth), Bonus: t.bonus.Scaled(t.squashDepth),
		Jolt: t.jolt, Shake: t.shakes[1], Confetti: t.confetti,
		LinkShare: t.linkShare, ShortestBonus: t.shortestBonus,
		Glow: t.glow, Liveliness: t.liveliness, GaugeSteps: t.gaugeSteps, GlowFade: t.glowFade, HeatChange: t.heatChange,
	}
	for tier := range m.Bursts {
		m.Bursts[tier] = t.burstAt(game.Tier(tier))
	}
	return m
}
