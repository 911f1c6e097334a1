package effects

import "numberhunt/audio"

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
var presetDials = [presetCount]map[Dial]int{
	Subtle: {
		SquashDepth: 12, SquashLength: 240, SmallShake: 1, MediumShake: 2, LargeShake: 4,
		BurstPieces: 5, BurstSpread: 60, PieceSize: 6, WinHold: 50, TierHold: 30,
		PopWave: int(audio.Triangle), PopLength: 50, PopDetune: 2,
		WaveReach: 80, WaveFade: 300, ChainGap: 40, FlameHeight: 50,
	},
	TooMuch: {
		SquashDepth: 60, SquashLength: 900, SmallShake: 12, MediumShake: 24, LargeShake: 40,
		BurstPieces: 100, BurstSpread: 280, PieceSize: 26, WinHold: 450, TierHold: 300,
		PopWave: int(audio.Saw), PopGlide: 19, PopLength: 600, PopDetune: 30,
		WaveReach: 800, WaveSpeed: 500, WaveFade: 1500, ChainGap: 160, FlameHeight: 300,
	},
}

// Feel is the preset's whole feel.
func (p Preset) Feel() Feel {
	f := GameFeel()
	f.SetJuiced(p != Dry)
	for dial, value := range presetDials[p] {
		f.Dials[dial] = value
	}
	return f
}

// Preset is the one that this feel is, if it is any.
func (f *Feel) Preset() (_ Preset, found bool) {
	for p := range presetCount {
		if p.Feel() == *f {
			return p, true
		}
	}
	return 0, false
}
