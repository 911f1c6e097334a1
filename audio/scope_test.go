package audio

import (
	"math"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestScopeShowsTheSamplesJustMixed(t *testing.T) {
	m, points := NewMixer(1), make([]ScopePoint, 480)
	hum(m)
	left := channel(mix(m, 2000), 0) // round the ring
	m.Scope(points, 10*ms)
	for i, want := range left[len(left)-480:] {
		if p := points[i]; p.Low != p.High || math.Abs(float64(p.Low-want/2)) > 1e-4 || p.Gain != masterGain {
			t.Fatalf("point %d is %+v, want %v", i, p, want/2)
		}
	}
}

func TestScopeShowsTheDipEvenMutedAndThenGoesFlat(t *testing.T) {
	m, points := NewMixer(1), make([]ScopePoint, 100)
	m.SetVolume(0)
	m.Play(Sound{Cue: Chime})
	mix(m, 500)
	m.Scope(points, 1000*ms)
	flat := ScopePoint{Gain: masterGain}
	if peak, dip := points[51], points[53]; points[49] != flat || peak.High < 0.1 || peak.Low > -0.1 || math.Abs(float64(dip.Gain)-0.45) > 0.001 {
		t.Errorf("before %+v, peak %+v, dip %+v", points[49], peak, dip)
	}
	mix(m, 1000)
	if m.Scope(points, 1<<62); slices.ContainsFunc(points, func(p ScopePoint) bool { return p != flat }) {
		t.Errorf("at rest it shows %v", points)
	}
}

// Under the race detector, this is the test of every method that the game calls while a device mixes.
func TestASleeperMissesNoSoundAcrossThreads(t *testing.T) {
	const count = 500
	m, heard, points := NewMixer(1), make(chan struct{}), make([]ScopePoint, 10)
	mix(m, 1400)
	var device sync.WaitGroup
	device.Go(func() {
		for range count {
			for alarm := m.Asleep(); alarm != nil; alarm = m.Asleep() {
				<-alarm
			}
			mix(m, 1)
			m.Clear()
			m.scope.quiet = scopeFrames // rather than wait a second
			heard <- struct{}{}
		}
	})
	for i := range count {
		m.Play(Sound{Cue: Click})
		m.SetMusicVolume(float32(i % 2))
		m.SetMood(Mood{})
		m.Scope(points, ms)
		m.Voices()
		select {
		case <-heard:
		case <-time.After(30 * time.Second):
			t.Fatalf("it slept through sound %d", i)
		}
	}
	device.Wait()
}

func TestWhatWakesTheMixer(t *testing.T) {
	m := NewMixer(1)
	if mix(m, 1000); m.Asleep() != nil {
		t.Error("it sleeps before the scope has run flat")
	}
	mix(m, 400)
	alarm := m.Asleep()
	if m.SetMood(Mood{}); alarm == nil || len(alarm) != 0 {
		t.Fatal("it does not sleep through an unchanged mood")
	}
	if m.SetMood(Mood{Playing: true}); m.Asleep() == nil {
		t.Error("music with no volume keeps it awake")
	}
	if m.SetMusicVolume(1); len(alarm) != 1 || m.Asleep() != nil {
		t.Error("it sleeps through the music")
	}
}
