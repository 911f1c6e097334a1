package speaker

import (
	"testing"
	"time"

	"numberhunt/audio"
)

func TestTheCallbackAllocatesNothingAwakeOrAsleep(t *testing.T) {
	o := &output{mixer: audio.NewMixer(1), backend: backend{waits: true}, nudge: make(chan struct{})}
	close(o.nudge)
	o.mixer.SetMusicVolume(1)
	out, cues := make([]byte, 8*periodFrames), audio.Cues()
	// One run, as AllocsPerRun rounds its mean down and would hide a rare allocation.
	allocations := testing.AllocsPerRun(1, func() {
		for _, mood := range []audio.Mood{{Playing: true, Layers: 4, Urgency: 1}, {}} {
			o.mixer.SetMood(mood)
			for _, cue := range cues {
				o.mixer.Play(audio.Sound{Cue: cue})
			}
			for range 10 * audio.SampleRate / periodFrames {
				o.fill(out, nil, periodFrames)
			}
		}
	})
	if allocations != 0 || o.mixer.Asleep() == nil {
		t.Errorf("%v allocations, or it never slept", allocations)
	}
}

func TestWithNoDeviceASoundStillRunsItsCourse(t *testing.T) {
	mixer := audio.NewMixer(1)
	mixer.Mix(make([]float32, 4*audio.SampleRate)) // to sleep
	defer mixUnheard(mixer).close()
	played := time.Now()
	mixer.Play(audio.Sound{Cue: audio.Countdown})
	for whole := make([]audio.ScopePoint, 1); whole[0].High < 0.1 || mixer.Voices() > 0; time.Sleep(time.Millisecond) {
		if mixer.Scope(whole, time.Second); time.Since(played) > 30*time.Second {
			t.Fatalf("the scope shows %+v, with %d voices", whole[0], mixer.Voices())
		}
	}
	if took := time.Since(played); took < 150*time.Millisecond {
		t.Errorf("200 ms of sound took %v", took)
	}
}
