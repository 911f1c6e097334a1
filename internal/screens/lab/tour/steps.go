package tour

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/text/words"
)

// A step has its own technique, and those of all the steps before it.
type step int

const (
	dead step = iota
	sound
	squash
	particles
	shake
	hitstop
	wave
	heat
	together
	stepCount
)

var steps = [stepCount]struct {
	name, why words.Text
	adds      []effects.Switch
}{
	dead:      {words.TourDead, words.TourDeadWhy, nil},
	sound:     {words.LabSound, words.TourSoundWhy, []effects.Switch{effects.SoundOn}},
	squash:    {words.LabSquash, words.TourSquashWhy, []effects.Switch{effects.SquashOn}},
	particles: {words.LabParticles, words.TourParticlesWhy, []effects.Switch{effects.ParticlesOn}},
	shake:     {words.LabShake, words.TourShakeWhy, []effects.Switch{effects.ShakeOn}},
	hitstop:   {words.LabHitstop, words.TourHitstopWhy, []effects.Switch{effects.HitstopOn}},
	wave:      {words.LabWave, words.TourWaveWhy, []effects.Switch{effects.FlashOn}},
	heat:      {words.LabHeat, words.TourHeatWhy, []effects.Switch{effects.TintOn}},
	together:  {words.TourRush, words.TourRushWhy, nil},
}

var stepNames = func() (names words.List) {
	for _, s := range steps {
		names = append(names, s.name)
	}
	return names
}()

// feel is the game's own, sized for a button that is twice as wide as a tile.
func (s step) feel() effects.Feel {
	f := bench.Dry.Feel()
	f.Dials[effects.BurstPieces], f.Dials[effects.BurstSpread], f.Dials[effects.PieceSize] = 20, 220, 18
	f.Dials[effects.MediumShake], f.Dials[effects.WaveReach] = 8, 400
	for _, earlier := range steps[:s+1] {
		for _, added := range earlier.adds {
			f.Switches[added] = true
		}
	}
	return f
}

// heading says what the step adds.
func (s step) heading() string {
	if steps[s].adds == nil {
		return steps[s].name.String()
	}
	return words.TourAdds(steps[s].name)
}
