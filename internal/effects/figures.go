package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Figures is a feel in the terms of render/juice and audio. An effect that is switched off has a size of 0.
type Figures struct {
	Squash            juice.Squash
	Depth             float32 // of the squash, as a share
	SquashPrice       float32 // to the flash budget
	Uniform, Centred  bool
	Shakes            [shakeSizes]juice.Shake // from the smallest
	WinHold, TierHold time.Duration
	Burst             juice.Burst
	Pieces, Spread    juice.Ramp
	Wave              juice.Wave
	ChainGap          time.Duration
	LongestChain      time.Duration
	ShortestHeldChain int // gets TierHold
	Tiers             juice.Tiers
	Blazes            [game.TopTier + 1]Blaze
	Voicing           audio.Voicing
	Silent            bool
}

// Figures are the feel's own, whatever the settings allow.
func (f Feel) Figures() Figures {
	t := effective(f, fullStrength)
	return figuresOf(f, &t)
}

// Figures are those in force, after the settings.
func (e *Effects) Figures() *Figures { return &e.figures }

// HoldFor is WinHold or TierHold, by its dial.
func (f *Figures) HoldFor(d Dial) time.Duration {
	if d == TierHold {
		return f.TierHold
	}
	return f.WinHold
}

// ShakeOf is SmallShake, MediumShake or LargeShake, by its dial.
func (f *Figures) ShakeOf(d Dial) juice.Shake { return f.Shakes[d-SmallShake] }

// SquashPose is a press's squash at an age.
func (f *Figures) SquashPose(r draw.Rect, age time.Duration) draw.Pose {
	if f.Depth == 0 {
		return draw.Pose{}
	}
	return squashed(f.Squash, anchorOf(r, f.Centred), age, 1)
}

func figuresOf(feel Feel, t *tuning) Figures {
	f := Figures{
		Squash: t.press.Scaled(t.squashDepth), Depth: feel.dial(SquashDepth) / 100 * t.squashDepth,
		Uniform: feel.dial(SquashAxes) > 0, Centred: t.centred,
		SquashPrice: t.squashPrice(), Shakes: t.shakes,
		WinHold: t.winHitstop, TierHold: t.tierHitstop,
		Burst: t.burstAt(0), Pieces: t.pieces, Spread: t.spread,
		Wave: t.wave, ChainGap: t.chainGap, LongestChain: t.longestChain, ShortestHeldChain: t.shortestHeldChain,
		Tiers: tiers, Blazes: t.blazes, Voicing: feel.voicing(), Silent: !feel.Switches[SoundOn],
	}
	if t.wash == 0 {
		f.Wave.Reach = 0
	}
	if !t.chainsInTurn {
		f.ChainGap = 0
	}
	return f
}
