//go:build !race

package audio

import "testing"

func TestEachHaulIsLongerAndLouderThanTheLastAndTheGoalIsOverThemAll(t *testing.T) {
	pop := exact(Pop, 1)
	last := exact(Perk, 0)
	for _, step := range []Sound{{Cue: Haul}, {Cue: Haul, Streak: 1}, {Cue: Haul, Streak: 2}, {Cue: Haul, Streak: topHaul}, {Cue: Goal}, {Cue: Victory}} {
		sound := exact(step.Cue, step.Streak)
		t.Logf("%s %d: %v, %.1f dB over a pop, peak %.2f", step.Cue, step.Streak, lengthOf(sound), energy(sound)-energy(pop), loudest(sound))
		if energy(sound) < energy(last)+2 || lengthOf(sound) <= lengthOf(last) {
			t.Errorf("%s %d is no larger than the one before", step.Cue, step.Streak)
		}
		last = sound
	}
}

func TestTheLargestHaulsTenTimesASecondDoNotClip(t *testing.T) {
	m, peak := atStakes(InLastSeconds, 4), 0.0
	m.Play(Sound{Cue: Goal})
	for tap := range 20 {
		for _, sound := range []Sound{{Cue: Pop, Streak: 24}, {Cue: Haul, Streak: topHaul}, {Cue: Bomb}, {Cue: Perk, Streak: tap % topPerk}} {
			m.PlayVoiced(sound, Voicing{Timbre: Timbre(tap) % (Wood + 1)})
		}
		peak = max(peak, float64(loudest(mix(m, 100))))
	}
	if t.Logf("the peak is %.2f", peak); peak > limiterCeiling {
		t.Error("it is over the limiter's ceiling")
	}
}
