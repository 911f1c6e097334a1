//go:build !race

package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// energy is all the sound in a clip, in decibels against a second at full scale.
func energy(mono []float32) float64 {
	return decibels(rms(mono)) + 10*math.Log10(float64(len(mono))/SampleRate)
}

func exact(cue Cue, streak int) []float32 {
	return RenderExact(Sound{Cue: cue, Streak: streak}).Samples
}

func lengthOf(mono []float32) time.Duration {
	return time.Duration(len(mono)) * time.Second / SampleRate
}

func TestEachBigMomentIsLargerThanTheOneBefore(t *testing.T) {
	ranks := [][]Cue{{Pop}, {Lead}, {Find}, {MatchPoint, VictoryLap, LastSeconds}, {Fanfare}, {Victory}, {Podium}}
	for i, rank := range ranks[1:] {
		for _, cue := range rank {
			sound, dip := exact(cue, 0), Sound{Cue: cue}.score().dip
			t.Logf("%s: %v, %.1f dB, peak %.2f", cue, lengthOf(sound), energy(sound), loudest(sound))
			for _, lesser := range ranks[i] {
				other := exact(lesser, 0)
				if energy(sound) < energy(other)+2 || len(sound) <= len(other) || dip.length <= (Sound{Cue: lesser}).score().dip.length {
					t.Errorf("%s is not clearly larger than %s", cue, lesser)
				}
			}
		}
	}
	if match, round := exact(Victory, 0), exact(Fanfare, 0); energy(match) < energy(round)+6 || len(match) < 3*len(round) {
		t.Error("winning the match sounds like winning a round")
	}
}

func TestWhatComesWithEveryTapIsSmallerThanAnyBigMoment(t *testing.T) {
	lead := exact(Lead, 0)
	for _, cue := range []Cue{Token, Refill, Chain, Tick} {
		sound := exact(cue, 5)
		if t.Logf("%s: %v, %.1f dB", cue, lengthOf(sound), energy(sound)); energy(sound) > energy(lead) || len(sound) > len(lead) {
			t.Errorf("%s is larger than a change of the lead", cue)
		}
	}
}

// keyOf is the loudest pitch in a sound.
func keyOf(mono []float32) pitch {
	c := spectrogram(slices.Concat(make([]float32, spectrumSize/2), mono, make([]float32, spectrumSize)), SampleRate)[0]
	return pitch(slices.Index(c[:], slices.Max(c[:])))
}

func TestAChainClimbsThePentatonicScale(t *testing.T) {
	var got []pitch
	for place := range 21 {
		got = append(got, keyOf(exact(Chain, place)))
	}
	want := []pitch{67, 69, 72, 74, 76, 79, 81, 84, 86, 88, 91, 93, 96, 98, 100, 91, 93, 96, 98, 100, 91}
	if !slices.Equal(got, want) {
		t.Errorf("the notes are %v", got)
	}
	if hz := strongestHz(channel(Render(Sound{Cue: Chain, Streak: 1}, 7).Samples, 0)); hz != 440 {
		t.Errorf("as played, its A is %v Hz", hz)
	}
}

func TestAStampGrowsWithItsTierAndTicksAndMedalsRise(t *testing.T) {
	for tier := 2; tier <= topStamp; tier++ {
		if energy(exact(Stamp, tier)) < energy(exact(Stamp, tier-1))+1 {
			t.Errorf("tier %d is no louder than the one below", tier)
		}
	}
	for cue, top := range map[Cue]int{Tick: topTick, Medal: topMedal} {
		if first, last := keyOf(exact(cue, 0)), keyOf(exact(cue, top)); last < first+7 {
			t.Errorf("%s goes from %d to %d", cue, first, last)
		}
	}
}

func TestAnyStreakGivesASoundWithinBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sound := exact(rapid.SampledFrom(Cues()).Draw(t, "cue"), rapid.Int().Draw(t, "streak"))
		if peak := loudest(sound); !(peak > 0.04 && peak < limiterKnee) || lengthOf(sound) > 3*time.Second {
			t.Fatalf("a peak of %v, and a length of %v", peak, lengthOf(sound))
		}
	})
}

func atStakes(stakes Stakes, layers int) *Mixer {
	m := playing(2, layers, 0)
	m.SetMood(Mood{Playing: true, Layers: layers, Stakes: stakes})
	return m
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := atStakes(InLastSeconds, 4)
	for range 12 {
		for _, cue := range Cues() {
			m.Play(Sound{Cue: cue, Streak: 99})
		}
		if peak := loudest(mix(m, 100)); peak >= limiterCeiling || peak < 0.1 {
			t.Fatalf("the peak is %v", peak)
		}
	}
}

func TestMusicIsFullestAtTheTopTierWhateverTheStakes(t *testing.T) {
	pop := Render(Sound{Cue: Pop}, 1).Samples
	for stakes := range InLastSeconds + 1 {
		var levels []float64
		for layers := range melodyLayer + 1 {
			m, out := atStakes(stakes, layers), []float32{}
			for range 800 {
				out = append(out, mix(m, 10)...)
				if m.Voices() == musicPoolSize {
					t.Fatalf("stakes %d with %d layers run out of voices", stakes, layers)
				}
			}
			levels = append(levels, decibels(rms(out)/rms(pop)))
		}
		t.Logf("stakes %d: %.1f dB against a pop", stakes, levels)
		if top := levels[melodyLayer]; top < slices.Max(levels[:melodyLayer])+0.8 || top > -10 {
			t.Errorf("stakes %d: the top tier is not the fullest, or is too loud", stakes)
		}
	}
}

func TestStakesChangeTheBandOnTheBeatAndTheChordsAtTheBar(t *testing.T) {
	ordinary := hear(atStakes(Ordinary, 0), 6)
	for stakes, want := range map[Stakes]struct {
		steps int // in six seconds
		major bool
	}{AtMatchPoint: {46, false}, OnVictoryLap: {52, true}, InLastSeconds: {60, false}} {
		m := atStakes(stakes, 0)
		if bass := bandLevel(hear(m, 6), 60, 130) - bandLevel(ordinary, 60, 130); bass < 20 || m.music.step != want.steps {
			t.Errorf("stakes %d: %.0f dB more bass, and %d steps", stakes, bass, m.music.step)
		}

		steady, changed := atStakes(Ordinary, 4), atStakes(Ordinary, 4)
		mix(steady, 100)
		mix(changed, 100)
		changed.SetMood(Mood{Playing: true, Layers: 4, Stakes: stakes})
		if !slices.Equal(mix(steady, 470), mix(changed, 470)) || slices.Equal(mix(steady, 20), mix(changed, 20)) {
			t.Errorf("stakes %d do not begin on the second beat", stakes)
		}
		mix(changed, 1700)
		first := changed.music.phrase.chords[0]
		if third := first[1].from(first[0]) - first[0]; changed.music.phrase.stakes != stakes || (third == 4) != want.major {
			t.Errorf("stakes %d: the second bar has the chord %v", stakes, first)
		}
	}
}
