package audio

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"time"
)

func mix(m *Mixer, milliseconds int) []float32 {
	out := make([]float32, 2*48*milliseconds)
	m.Mix(out)
	return out
}

func playing(seed uint64, layers int, urgency float32) *Mixer {
	m := NewMixer(seed)
	m.SetMusicVolume(1)
	m.SetMood(Mood{Playing: true, Layers: layers, Urgency: urgency})
	return m
}

func channel(stereo []float32, side int) (mono []float32) {
	for i := side; i < len(stereo); i += 2 {
		mono = append(mono, stereo[i])
	}
	return mono
}

func loudest(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

// hum starts a steady 1 kHz tone at 0.1 on the left.
func hum(m *Mixer) {
	v := newVoice(note{wave: Sine, hz: 1000, length: 5000 * ms, peak: 0.1}, 1)
	v.level, v.rise, v.fall, v.pan = 0.1, 1, 1, -1
	m.queue.push(v)
}

func TestDuckingLowersOtherVoicesAndNotItsOwnCue(t *testing.T) {
	for cue, want := range map[Cue]struct {
		floor float64
		back  int
	}{Chime: {0.45, 300}, Fanfare: {0.4, 500}} {
		m := NewMixer(1)
		hum(m)
		m.Play(Sound{Cue: cue, Pan: 1})
		out := mix(m, 700)
		left := channel(out, 0)
		gainAt := func(ms int) float64 { return float64(loudest(left[48*ms:48*(ms+1)])) / 0.1 }
		if math.Abs(gainAt(30)-want.floor) > 0.01 || gainAt(want.back-60) > 0.85 || math.Abs(gainAt(want.back)-0.9) > 0.01 {
			t.Errorf("%s: gain %.2f at 30 ms, %.2f at %d ms", cue, gainAt(30), gainAt(want.back), want.back)
		}
		right := channel(out, 1)
		for i, dry := range RenderExact(Sound{Cue: cue}).Samples {
			if math.Abs(float64(right[i]-0.9*dry)) > 1e-5 {
				t.Fatalf("%s ducks itself at sample %d", cue, i)
			}
		}
	}
}

func TestSixtyFourVoicesDoNotClip(t *testing.T) {
	m := NewMixer(1)
	for range 64 {
		m.Play(Sound{Cue: Thud}) // undetuned, so they add in phase to 12.8
	}
	if peak := loudest(mix(m, 200)); peak >= 0.98 || peak < 0.8 {
		t.Errorf("peak is %v", peak)
	}
}

func TestFullPoolStealsTheQuietestVoice(t *testing.T) {
	m := NewMixer(1)
	hum(m)
	for range poolSize - 1 {
		m.queue.push(newVoice(note{wave: Sine, hz: 100, length: 5000 * ms, peak: 0.0002}, 1))
	}
	mix(m, 150)
	m.Play(Sound{Cue: Go, Pan: 1})
	out := mix(m, 60)
	if humming, newcomer := loudest(channel(out, 0)), loudest(channel(out, 1)); humming < 0.08 || newcomer < 0.08 {
		t.Errorf("the hum is at %v and the new cue at %v", humming, newcomer)
	}
}

func TestMuteRampsToSilence(t *testing.T) {
	m := NewMixer(1)
	hum(m)
	mix(m, 50)
	m.SetVolume(0)
	left := channel(mix(m, 40), 0)
	if start, middle, end := loudest(left[:48]), loudest(left[480:528]), loudest(left[1000:]); start < 0.08 || middle < 0.03 || middle > 0.06 || end != 0 {
		t.Errorf("levels %v, %v, %v", start, middle, end)
	}
}

func TestPanAndMono(t *testing.T) {
	for mono, want := range map[bool]float64{false: 0.65, true: 1} {
		m := NewMixer(1)
		m.SetMono(mono)
		m.Play(Sound{Cue: Pop, Pan: -0.35})
		out := mix(m, 70)
		if got := rms(channel(out, 1)) / rms(channel(out, 0)); math.Abs(got-want) > 0.001 {
			t.Errorf("mono %v: right is %.3f of left", mono, got)
		}
	}
}

func TestClearDropsTheBacklog(t *testing.T) {
	m := NewMixer(1)
	for range 1000 {
		m.Play(Sound{Cue: Fanfare})
	}
	m.Clear()
	if peak := loudest(mix(m, 100)); peak != 0 {
		t.Errorf("peak is %v", peak)
	}
}

func TestPlayingAndMixingAllocateNothing(t *testing.T) {
	m, out, cues, points := playing(1, 4, 1), make([]float32, 1024), Cues(), make([]ScopePoint, 100)
	allocations := testing.AllocsPerRun(50, func() {
		for _, cue := range cues {
			m.Play(Sound{Cue: cue, Streak: 5})
		}
		m.Mix(out)
		m.Scope(points, 100*ms)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestQueueKeepsOrderAcrossThreads(t *testing.T) {
	const count = 50_000
	var q queue
	go func() {
		for n := samples(0); n < count; runtime.Gosched() {
			for n < count && q.push(voice{wait: n, remaining: n}) {
				n++
			}
		}
	}()
	for n := samples(0); n < count; runtime.Gosched() {
		for v, ok := q.pop(); ok; v, ok = q.pop() {
			if v.wait != n || v.remaining != n {
				t.Fatalf("voice %d arrived as %+v", n, v)
			}
			n++
		}
	}
}

// BenchmarkMix reports the mixer's time for 64 voices and the fullest music, as a share of
// the time that they sound for, and against a peer that calls math.Sin and math.Pow for each sample.
func BenchmarkMix(b *testing.B) {
	m, out, voices := playing(1, 4, 1), make([]float32, 1024), 0
	for b.Loop() {
		for range poolSize - countSounding(m.pool[:]) {
			hum(m)
		}
		m.Mix(out)
		voices += m.Voices()
	}
	mixer, peerRuns := b.Elapsed().Seconds()/float64(b.N), b.N/20+1
	started := time.Now()
	for range peerRuns {
		for i := range voices / b.N * len(out) / 2 {
			out[i%len(out)] += float32(math.Sin(float64(i)*0.13) * math.Pow(0.9999, float64(i%len(out))+0.5))
		}
	}
	b.ReportMetric(mixer/(time.Since(started).Seconds()/float64(peerRuns)), "×peer")
	b.ReportMetric(100*mixer/(float64(len(out)/2)/SampleRate), "%-of-a-core")
	b.ReportMetric(float64(voices)/float64(b.N), "voices")
	b.ReportMetric(0, "ns/op")
}
