package bench

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
)

// dialOptions names the options of each dial that is a choice.
var dialOptions = map[effects.Dial]words.List{
	effects.SquashAxes:   {words.LabOpposed, words.LabUniform},
	effects.SquashAnchor: {words.LabBottom, words.LabCentre},
	effects.BurstPattern: {words.LabRing, words.LabRandom},
	effects.PopWave:      {words.LabSine, words.LabSquare, words.LabTriangle, words.LabSaw},
}

// dialReading is a dial's value with its unit.
func dialReading(d effects.Dial, value int) string {
	switch d {
	case effects.SquashDepth, effects.PopDetune, effects.FlameHeight:
		return words.Percent(value)
	case effects.SquashLength, effects.WinHold, effects.TierHold, effects.PopLength, effects.WaveFade, effects.ChainGap:
		return words.Millis(value)
	case effects.SmallShake, effects.MediumShake, effects.LargeShake, effects.BurstSpread, effects.PieceSize, effects.WaveReach:
		return words.LabPixels(value)
	case effects.WaveSpeed:
		return words.LabPixelsASecond(value)
	case effects.PopPitch:
		return words.LabHertz(value)
	case effects.PopGlide:
		return words.LabSemitones(value)
	default:
		return words.Count(value)
	}
}
