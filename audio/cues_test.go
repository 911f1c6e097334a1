package audio

import (
	"encoding/json"
	"math"
	"math/cmplx"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func rms(samples []float32) float64 {
	sum := 0.0
	for _, s := range samples {
		sum += float64(s) * float64(s)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

func strengthAt(samples []float32, hz float64) float64 {
	turn, phasor, sum := cmplx.Rect(1, 2*math.Pi*hz/SampleRate), complex(1, 0), complex(0, 0)
	for _, s := range samples {
		sum += complex(float64(s), 0) * phasor
		phasor *= turn
	}
	return cmplx.Abs(sum)
}

func strongestHz(samples []float32) (strongest float64) {
	best := 0.0
	for hz := 50.0; hz < 2000; hz++ {
		if strength := strengthAt(samples, hz); strength > best {
			strongest, best = hz, strength
		}
	}
	return strongest
}

// The reference holds five cues as Chromium 156's Web Audio renders them.
func TestCuesAgreeWithWebAudio(t *testing.T) {
	data, err := os.ReadFile("testdata/webaudio-cues.json")
	if err != nil {
		t.Fatal(err)
	}
	var reference map[string]struct {
		Hz     float64   `json:"strongest_hz"`
		Levels []float64 `json:"dbfs_per_10ms"`
	}
	if err := json.Unmarshal(data, &reference); err != nil || len(reference) != 5 {
		t.Fatalf("%d cues, %v", len(reference), err)
	}
	for name, want := range reference {
		cue, streakText, _ := strings.Cut(name, ":")
		streak, _ := strconv.Atoi(streakText)
		got := RenderExact(Sound{Cue: Cue(cue), Streak: streak}).Samples
		hz, worst := strongestHz(got), 0.0
		for i, level := range want.Levels {
			if level > -60 {
				worst = max(worst, math.Abs(decibels(rms(got[i*480:(i+1)*480]))-level))
			}
		}
		t.Logf("%s: %.0f Hz against %.0f, levels within %.2f dB", name, hz, want.Hz, worst)
		if math.Abs(hz/want.Hz-1) > 0.015 || worst > 2.5 || len(got) != 480*len(want.Levels) {
			t.Errorf("%s is out of tolerance", name)
		}
	}
}

func TestPopRisesWithTheStreakUpTo24(t *testing.T) {
	for streak, want := range map[int]float64{1: 376, 24: 744, 80: 744} {
		if got := strongestHz(RenderExact(Sound{Cue: Pop, Streak: streak}).Samples); math.Abs(got-want) > 3 {
			t.Errorf("streak %d pops at %.0f Hz, want %.0f", streak, got, want)
		}
	}
}

func TestStreakRaisesACountAndStrengthensAHeartbeat(t *testing.T) {
	render := func(cue Cue, streak int) []float32 { return RenderExact(Sound{Cue: cue, Streak: streak}).Samples }
	if rise := strongestHz(render(Count, 99)) / strongestHz(render(Count, 0)); math.Abs(rise-2) > 0.02 {
		t.Errorf("a count rises by a factor of %.2f", rise)
	}
	if gain := loudest(render(Heartbeat, 10)) / loudest(render(Heartbeat, 0)); gain < 1.8 || !slices.Equal(render(Heartbeat, 10), render(Heartbeat, 99)) {
		t.Errorf("a heartbeat grows by a factor of %.2f, or goes on past 10", gain)
	}
}

func TestDetuneVariesWithinItsRange(t *testing.T) {
	low, high := math.Inf(1), 0.0
	for seed := range uint64(20) {
		hz := strongestHz(channel(Render(Sound{Cue: Click}, seed).Samples, 0))
		low, high = min(low, hz), max(high, hz)
	}
	if low < 520*0.915 || high > 520*1.085 || high-low < 40 {
		t.Errorf("clicks span %.0f to %.0f Hz", low, high)
	}
}

func TestEveryCueIsAudibleAndStartsAndEndsInSilence(t *testing.T) {
	for _, cue := range Cues() {
		s := RenderExact(Sound{Cue: cue}).Samples
		if loudest(s) < 0.05 || loudest(s[:10]) > 0.001 || loudest(s[len(s)-10:]) > 0.001 {
			t.Errorf("%s: peak %v, start %v, end %v", cue, loudest(s), s[:10], s[len(s)-10:])
		}
	}
}

func TestWaveformsHaveTheirHarmonicsAndNoAliases(t *testing.T) {
	const hz = 1700 // harmonics past the 14th would fold back to 22,500 Hz, 20,800 Hz and so on
	for wave, want := range map[Waveform][2]float64{Sine: {0, 0}, Square: {0, 1. / 3}, Triangle: {0, 1. / 9}, Saw: {1. / 2, 1. / 3}} {
		v := newVoice(note{wave: wave, hz: hz, length: 2000 * ms, peak: 1}, 1)
		v.level, v.rise, v.fall = 1, 1, 1
		b := newBus(SampleRate / 10)
		v.addTo(b, true)
		tone := b.left
		relative := func(f float64) float64 { return strengthAt(tone, f) / strengthAt(tone, hz) }
		if math.Abs(relative(2*hz)-want[0]) > 0.005 || math.Abs(relative(3*hz)-want[1]) > 0.005 {
			t.Errorf("waveform %d has harmonics %.3f and %.3f", wave, relative(2*hz), relative(3*hz))
		}
		for n := 15.0; n < 28; n++ {
			if alias := decibels(relative(SampleRate - n*hz)); alias > -80 {
				t.Errorf("waveform %d: harmonic %v folds back at %.0f dB", wave, n, alias)
			}
		}
	}
}
