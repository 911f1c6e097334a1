package speaker

import (
	"runtime"

	"github.com/gen2brain/malgo"
)

const (
	periodFrames = 512 // a device holds two or three
	// PulseAudio takes the period for its whole buffer, of which only half is slack.
	pulsePeriodFrames = 768
)

// A backend is one of the system's ways to play sound.
type backend struct {
	id           malgo.Backend
	name         string
	periodFrames int
	// PulseAudio asks for samples hundreds of times a second, at a cost even for silence.
	// Left waiting, it plays silence by itself, which keeps the device awake for the next tap.
	waits bool
}

// backends are tried one by one, as a context can open where no device will.
func backends() []backend {
	switch runtime.GOOS {
	case "windows":
		return []backend{
			{id: malgo.BackendWasapi, name: "WASAPI", periodFrames: periodFrames},
			{id: malgo.BackendDsound, name: "DirectSound", periodFrames: periodFrames},
		}
	case "darwin":
		return []backend{{id: malgo.BackendCoreaudio, name: "Core Audio", periodFrames: periodFrames}}
	}
	return []backend{
		{id: malgo.BackendPulseaudio, name: "PulseAudio", periodFrames: pulsePeriodFrames, waits: true},
		{id: malgo.BackendAlsa, name: "ALSA", periodFrames: periodFrames},
	}
}
