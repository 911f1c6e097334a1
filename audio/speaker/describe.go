package speaker

import (
	"runtime"
	"time"

	"numberhunt/audio"
)

// Description is what a bug report needs to know about the sound device.
type Description struct {
	Backend      string // such as "PulseAudio"
	Device       string
	PeriodFrames int // as asked for, at audio.SampleRate; the system may round it
}

// Describe opens the device that Open would, silently, and closes it again.
// It reports false when nothing can play, or nothing answers within 2.5 seconds.
func Describe(device string) (Description, bool) {
	answer := make(chan Description, 1)
	go func() {
		runtime.LockOSThread() // Windows ties a context to the thread that made it
		defer close(answer)
		quietenLibraries()
		if o := openOutput(audio.NewMixer(0), device); o != nil {
			description := o.describe()
			o.close()
			answer <- description
		}
	}()
	select {
	case description, ok := <-answer:
		return description, ok
	case <-time.After(deadAfter):
		return Description{}, false
	}
}

func (o *output) describe() Description {
	description := Description{Backend: o.backend.name, Device: o.name, PeriodFrames: o.backend.periodFrames}
	for i := range o.devices {
		if description.Device == "" && o.devices[i].IsDefault != 0 {
			description.Device = o.devices[i].Name()
		}
	}
	return description
}
