//go:build !race

// These mix many minutes on one goroutine, which the race detector only slows.

package audio

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const calmBeat = 4 * (SampleRate * 60 / calmTempo / 4) // in frames

func hear(m *Mixer, seconds int) []column {
	return spectrogram(channel(mix(m, 1000*seconds), 0), spectrumSize)
}

func TestEachLayerFillsItsOwnBand(t *testing.T) {
	below := hear(playing(1, 0, 0), 18)
	for i, part := range []struct {
		name          string
		lowHz, highHz float64
	}{{"bass", 60, 160}, {"pulse", 6000, 14000}, {"arpeggio", 280, 700}, {"melody", 1500, 2200}} {
		with := hear(playing(1, i+1, 0), 18)
		gain := bandLevel(with, part.lowHz, part.highHz) - bandLevel(below, part.lowHz, part.highHz)
		if t.Logf("%s adds %.1f dB", part.name, gain); gain < 2 {
			t.Errorf("%s is lost in the rest", part.name)
		}
		below = with
	}
}

func TestMusicThinsWhenTheStreakIsLost(t *testing.T) {
	m := playing(1, 4, 0)
	full := hear(m, 4)
	m.SetMood(Mood{Playing: true})
	mix(m, 1500)
	thin := hear(m, 4)
	lost := func(lowHz, highHz float64) float64 {
		return bandLevel(full, lowHz, highHz) - bandLevel(thin, lowHz, highHz)
	}
	if bass, pulse, pad := lost(60, 150), lost(6000, 14000), lost(170, 270); bass < 20 || pulse < 20 || pad > 6 {
		t.Errorf("the bass fell %.0f dB, the pulse %.0f and the pad %.0f", bass, pulse, pad)
	}
}

func TestAMoodWaitsForTheBeat(t *testing.T) {
	for _, change := range [][2]Mood{{{true, 0, 0, Ordinary}, {true, 4, 0, Ordinary}}, {{true, 4, 0, Ordinary}, {true, 0, 0, Ordinary}}, {{true, 2, 0, Ordinary}, {true, 2, 1, Ordinary}}} {
		steady, changed := playing(1, change[0].Layers, 0), playing(1, change[0].Layers, 0)
		a, b := make([]float32, 2*5*calmBeat), make([]float32, 2*5*calmBeat)
		const asked = 2 * (3*calmBeat + 100)
		steady.Mix(a)
		changed.Mix(b[:asked])
		changed.SetMood(change[1])
		changed.Mix(b[asked:])
		if beat := 2 * 4 * calmBeat; !slices.Equal(a[:beat], b[:beat]) || slices.Equal(a[:beat+20], b[:beat+20]) {
			t.Errorf("%v does not take effect on the beat", change)
		}
	}
}

func TestUrgencyQuickensTheBeatAndAddsAClock(t *testing.T) {
	calm, urgent := playing(1, 0, 0), playing(1, 0, 1)
	clock := bandLevel(hear(urgent, 6), 3000, 3300) - bandLevel(hear(calm, 6), 3000, 3300)
	if calm.music.step != 42 || urgent.music.step != 53 || clock < 20 { // sixteenths at 104 and 132 beats a minute
		t.Errorf("%d and %d steps; the clock adds %.0f dB", calm.music.step, urgent.music.step, clock)
	}
}

func TestMusicDucksUnderChimesAndFanfaresOnly(t *testing.T) {
	for cue, want := range map[Cue]float64{Chime: -12, Fanfare: -14, Pop: 0} {
		plain, ducked := playing(1, 4, 0), playing(1, 4, 0)
		mix(plain, 1000)
		mix(ducked, 1000)
		ducked.Play(Sound{Cue: cue, Pan: 1})
		a, b := channel(mix(plain, 600), 0), channel(mix(ducked, 600), 0)
		if got := decibels(rms(b[48*29:48*32]) / rms(a[48*29:48*32])); math.Abs(got-want) > 0.5 || !slices.Equal(a[48*500:], b[48*500:]) {
			t.Errorf("%s moves the music by %.1f dB, or does not give it back", cue, got)
		}
	}
}

func TestMusicDucksUnderSpeechAndComesBack(t *testing.T) {
	plain, ducked := playing(1, 4, 0), playing(1, 4, 0)
	for _, want := range []float64{-12, 0} {
		ducked.SetSpeaking(want < 0)
		a, b := channel(mix(plain, 1000), 0), channel(mix(ducked, 1000), 0)
		if got := decibels(rms(b[48*500:]) / rms(a[48*500:])); math.Abs(got-want) > 0.5 {
			t.Errorf("the music moved by %.1f dB, not %v", got, want)
		}
	}
}

func TestMusicStaysWellBelowTheQuietestPop(t *testing.T) {
	pop := Render(Sound{Cue: Pop}, 1).Samples
	for _, mood := range []Mood{{true, 0, 0, Ordinary}, {true, 4, 0, Ordinary}, {true, 4, 1, Ordinary}} {
		music := mix(playing(2, mood.Layers, mood.Urgency), 40_000)
		level, peak := decibels(rms(music)/rms(pop)), decibels(float64(loudest(music)/loudest(pop)))
		if t.Logf("%+v: level %.1f dB, peak %.1f dB", mood, level, peak); level > -10 || level < -20 || peak > -6 {
			t.Error("too loud or too soft")
		}
	}
}

func TestMusicKeepsToTheWhiteKeys(t *testing.T) {
	var white, black float64
	for _, c := range hear(playing(3, 4, 0), 20) {
		for p := 60; p < 96; p++ { // lower semitones are too close to tell apart
			if slices.Contains([]int{1, 3, 6, 8, 10}, p%12) {
				black += c[p]
			} else {
				white += c[p]
			}
		}
	}
	if share := black / (white + black); share > 0.05 {
		t.Errorf("%.1f%% of the power is on black keys", 100*share)
	}
}

func TestFiveMinutesOfMusicNeverLoop(t *testing.T) {
	if testing.Short() {
		t.Skip("make test runs it")
	}
	const beatsInEightBars = 32
	for _, layers := range []int{0, 4} {
		m, beat := playing(4, layers, 0), make([]float32, 2*calmBeat)
		var columns []column
		for range 5 * calmTempo {
			m.Mix(beat)
			columns = append(columns, spectrogram(channel(beat, 0), calmBeat)...)
		}
		closest, looped := closestRepeat(columns, beatsInEightBars), closestRepeat(slices.Repeat(columns[:64], 2), beatsInEightBars)
		if t.Logf("%d layers: the closest eight bars are %.2f alike", layers, closest); closest > 0.9 || looped < 0.999 {
			t.Errorf("it loops, or the measure gives a real loop only %.2f", looped)
		}
	}
}

func TestNoPhraseComesBackWithinAMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newComposer(rapid.Uint64().Draw(t, "seed"))
		var heard []phrase
		for range 5 * urgentTempo / 16 {
			next := c.compose(Ordinary)
			for i, old := range heard {
				if old == next || old.chords == next.chords && len(heard)-i <= 6 {
					t.Fatalf("phrase %d repeats phrase %d", len(heard), i)
				}
			}
			heard = append(heard, next)
		}
	})
}

func drawMood(t *rapid.T, topLayer int) Mood {
	return Mood{rapid.IntRange(0, 3).Draw(t, "playing") > 0, rapid.IntRange(0, topLayer).Draw(t, "layers"), 0, Ordinary}
}

// The shaker is noise, so this listens to the layers under it, where any corner in the wave stands out.
func TestNoChangeOfMoodOrVolumeClicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := playing(rapid.Uint64().Draw(t, "seed"), 1, 0)
		left := channel(mix(m, 500), 0)
		for range 4 {
			m.SetMood(drawMood(t, bassLayer))
			m.SetMusicVolume(float32(rapid.IntRange(0, 2).Draw(t, "volume")) / 2)
			left = append(left, channel(mix(m, rapid.IntRange(1, 600).Draw(t, "ms")), 0)...)
		}
		for i := 2; i < len(left); i++ {
			if corner := math.Abs(float64(left[i] - 2*left[i-1] + left[i-2])); corner > 0.0003 {
				t.Fatalf("a corner of %.4f at sample %d", corner, i)
			}
		}
	})
}

func TestTheSizeOfACallbackChangesNoSample(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, frames := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 2000).Draw(t, "frames")
		want := mix(playing(seed, 4, 1), 400)
		m, got := playing(seed, 4, 1), make([]float32, len(want))
		for part := range slices.Chunk(got, 2*frames) {
			m.Mix(part)
		}
		if !slices.Equal(got, want) {
			t.Fatal("the music differs")
		}
	})
}

func TestMusicAndCuesNeverShareAVoice(t *testing.T) {
	alone, crowded := playing(1, 4, 1), playing(1, 4, 1)
	for range poolSize {
		crowded.queue.push(newVoice(note{wave: Sine, hz: 100, length: 60_000 * ms, peak: 0.0002}, 1))
	}
	for range 3000 {
		mix(alone, 10)
		mix(crowded, 10)
		if music := alone.Voices(); crowded.Voices() != poolSize+music || music == musicPoolSize {
			t.Fatalf("%d voices of music, and %d with a full pool of cues", music, crowded.Voices())
		}
	}
}

func TestMusicFadesOutAndThenCostsNothing(t *testing.T) {
	for name, stop := range map[string]func(*Mixer){
		"mood":   func(m *Mixer) { m.SetMood(Mood{Layers: 4}) },
		"volume": func(m *Mixer) { m.SetMusicVolume(0) },
		"mute":   func(m *Mixer) { m.SetVolume(0) },
	} {
		m := playing(1, 4, 0)
		mix(m, 1000)
		stop(m)
		if fade := mix(m, 410); loudest(fade[:480]) < 0.002 || loudest(mix(m, 1400)) != 0 || m.Voices() != 0 || m.Asleep() == nil {
			t.Errorf("%s: %d voices are left", name, m.Voices())
		}
	}
}
