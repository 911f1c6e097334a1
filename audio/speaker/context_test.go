package speaker

import (
	"slices"
	"testing"
	"time"

	"github.com/gen2brain/malgo"

	"numberhunt/audio"
)

const nullBackend = malgo.Backend(14) // malgo.BackendNull is off by one

// Opening a device always logs, so it stands in for the error that would deadlock malgo's Devices.
func TestNothingThatAnOpenContextLogsReachesMalgo(t *testing.T) {
	lines := 0
	count := func(string) { lines++ }
	logged := func(context *malgo.AllocatedContext, err error) int {
		if err != nil {
			t.Fatal(err)
		}
		lines = 0
		o := &output{mixer: audio.NewMixer(1), backend: backend{periodFrames: periodFrames}, context: context, nudge: make(chan struct{})}
		defer o.close()
		o.scan()
		if !o.start(nil) || len(o.devices) == 0 {
			t.Fatal("the null device is not there")
		}
		return lines
	}
	plain := logged(malgo.InitContext([]malgo.Backend{nullBackend}, malgo.ContextConfig{}, count))
	ours := logged(openContext(nullBackend, count))
	if plain == 0 || ours != 0 {
		t.Errorf("malgo's context logged %d lines, and ours %d", plain, ours)
	}
}

func TestEachBackEndAsksForThePeriodThatItsSystemUses(t *testing.T) {
	wanted := map[string]int{"WASAPI": 480, "DirectSound": 1440, "Core Audio": 512, "PulseAudio": 768, "ALSA": 512}
	for _, goos := range []string{"windows", "darwin", "linux"} {
		for _, b := range backends(goos) {
			if b.periodFrames != wanted[b.name] {
				t.Errorf("%s asks for %d frames", b.name, b.periodFrames)
			}
		}
	}
}

func TestLooksForALostDeviceStartEagerAndGrowRare(t *testing.T) {
	var looks []int
	for wait, missingFor := longestRetry, time.Duration(0); missingFor < 30*time.Second; {
		wait = retryAfter(wait, missingFor)
		missingFor += wait
		looks = append(looks, int(missingFor.Seconds()))
	}
	if !slices.Equal(looks, []int{1, 2, 3, 4, 5, 7, 11, 19, 27, 35}) {
		t.Errorf("it looks after %v seconds", looks)
	}
}
