//go:build !race

package audio

import (
	"math"
	"slices"
	"testing"
)

// unlike is the share of one sound's power that would have to move to another third of an octave to match the other's.
func unlike(first, second []float32) (share float64) {
	const band = 4 // semitones
	var gaps [len(column{}) / band]float64
	for sign, mono := range map[float64][]float32{1: first, -1: second} {
		columns := spectrogram(slices.Concat(make([]float32, spectrumSize), mono, make([]float32, spectrumSize)), spectrumSize/4)
		total := math.Pow(10, bandLevel(columns, 0, SampleRate)/10) * float64(len(columns))
		for _, c := range columns {
			for p, power := range c {
				gaps[p/band] += sign * power / total
			}
		}
	}
	for _, gap := range gaps {
		share += math.Abs(gap) / 2
	}
	return share
}

func TestEachPowerSoundsUnlikeTheOthersAndBetweenAFindAndAVictory(t *testing.T) {
	cues, find, victory := []Cue{Bomb, Ice, Frozen, Magnet, Robbed}, exact(Find, 0), exact(Victory, 0)
	for i, cue := range cues {
		sound, nearest := exact(cue, 0), 1.0
		for _, other := range slices.Concat(cues[:i], []Cue{Pop, Thud, NewCall}) {
			nearest = min(nearest, unlike(sound, exact(other, 0)))
		}
		t.Logf("%s: %v, %.1f dB over a find, peak %.2f, at least %.0f%% unlike", cue, lengthOf(sound), energy(sound)-energy(find), loudest(sound), 100*nearest)
		if energy(sound) < energy(find) || energy(sound) > energy(victory)-3 || nearest < 0.4 {
			t.Errorf("%s is out of its rank, or too like another cue", cue)
		}
	}
	for _, cue := range []Cue{PowerUp, Chip} {
		if energy(exact(cue, 0)) > energy(exact(NewCall, 0)) {
			t.Errorf("%s, which comes often, is louder than the call", cue)
		}
	}
}

func TestBombsThatSetEachOtherOffRiseAndDoNotClip(t *testing.T) {
	m := atStakes(InLastSeconds, 4)
	for before := range topBomb + 1 {
		if before > 0 && strongestHz(exact(Bomb, before)[:4800]) < 1.1*strongestHz(exact(Bomb, before-1)[:4800]) {
			t.Errorf("bomb %d is no higher than the one before", before+1)
		}
		for timbre := range Wood + 1 {
			m.PlayVoiced(Sound{Cue: Bomb, Streak: before}, Voicing{Timbre: timbre})
		}
		if peak := loudest(mix(m, 200)); peak >= limiterCeiling {
			t.Errorf("the peak is %v", peak)
		}
	}
}
