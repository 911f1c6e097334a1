package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/juice"
)

// Figures is a feel in the terms of render/juice and audio, whatever the settings allow.
// The Lab writes them into the code that it shows. An effect that is switched off has a size of 0.
type Figures struct {
	Squash            juice.Squash
	Depth             float32 // of the squash, as a share
	Uniform, Centred  bool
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

// Figures are those of the feel in force. They stay valid until it changes.
func (t *Trials) Figures() *Figures {
	t.unlimited()
	return &t.figures
}

func figuresOf(feel Feel, t *tuning) Figures {
	var v voice
	v.tune(&feel, 0)
	f := Figures{
		Squash: t.press.Scaled(t.squashDepth), Depth: feel.dial(SquashDepth) / 100 * t.squashDepth,
		Uniform: feel.dial(SquashAxes) > 0, Centred: t.centred,
		WinHold: t.winHitstop, TierHold: t.tierHitstop,
		Burst: t.burstAt(0), Pieces: t.pieces, Spread: t.spread,
		Wave: t.wave, ChainGap: t.chainGap, LongestChain: t.longestChain, ShortestHeldChain: t.shortestHeldChain,
		Tiers: tiers, Blazes: t.blazes, Voicing: v.voicing, Silent: v.silent,
	}
	if t.wash == 0 {
		f.Wave.Reach = 0
	}
	if !t.chainsInTurn {
		f.ChainGap = 0
	}
	return f
}
