package bench

import (
	"numberhunt/audio"
	"numberhunt/internal/effects"
)

// Preset is a whole feel that the Lab offers.
type Preset int

// The presets, from least to most.
const (
	Dry Preset = iota
	Subtle
	Ours
	TooMuch
	presetCount
)

// presetDials are what each preset changes in the game's own feel.
var presetDials = [presetCount]map[effects.Dial]int{
	Subtle: {
		effects.SquashDepth: 12, effects.SquashLength: 240, effects.SmallShake: 1, effects.MediumShake: 2, effects.LargeShake: 4,
		effects.BurstPieces: 5, effects.BurstSpread: 60, effects.PieceSize: 6, effects.WinHold: 50, effects.TierHold: 30,
		effects.PopWave: int(audio.Triangle), effects.PopLength: 50, effects.PopDetune: 2,
		effects.WaveReach: 80, effects.WaveFade: 300, effects.ChainGap: 40, effects.FlameHeight: 50,
	},
	TooMuch: {
		effects.SquashDepth: 60, effects.SquashLength: 900, effects.SmallShake: 12, effects.MediumShake: 24, effects.LargeShake: 40,
		effects.BurstPieces: 100, effects.BurstSpread: 280, effects.PieceSize: 26, effects.WinHold: 450, effects.TierHold: 300,
		effects.PopWave: int(audio.Saw), effects.PopGlide: 19, effects.PopLength: 600, effects.PopDetune: 30,
		effects.WaveReach: 800, effects.WaveSpeed: 500, effects.WaveFade: 1500, effects.ChainGap: 160, effects.FlameHeight: 300,
	},
}

// Feel is the preset's whole feel.
func (p Preset) Feel() effects.Feel {
	f := effects.GameFeel()
	f.SetJuiced(p != Dry)
	for dial, value := range presetDials[p] {
		f.Dials[dial] = value
	}
	return f
}
