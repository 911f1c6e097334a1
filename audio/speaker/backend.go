package speaker

import (
	"github.com/gen2brain/malgo"

	"numberhunt/audio"
)

const (
	periodFrames = 512 // a device holds two or three
	// WASAPI mixes every 10 ms. Miniaudio takes its low-latency path only for a multiple of the engine's period.
	wasapiPeriodFrames = audio.SampleRate * 10 / 1000
	// Miniaudio gives DirectSound no less than 30 ms.
	directSoundPeriodFrames = audio.SampleRate * 30 / 1000
	// PulseAudio takes the period for its whole buffer, of which only half is slack.
	// PipeWire shortens its quantum to suit, or else lengthens the buffer by itself: 0.3.65 left no gaps even at a quantum of 2,048.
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
func backends(goos string) []backend {
	switch goos {
	case "windows":
		return []backend{
			{id: malgo.BackendWasapi, name: "WASAPI", periodFrames: wasapiPeriodFrames},
			{id: malgo.BackendDsound, name: "DirectSound", periodFrames: directSoundPeriodFrames},
		}
	case "darwin":
		return []backend{{id: malgo.BackendCoreaudio, name: "Core Audio", periodFrames: periodFrames}}
	}
	return []backend{
		{id: malgo.BackendPulseaudio, name: "PulseAudio", periodFrames: pulsePeriodFrames, waits: true},
		{id: malgo.BackendAlsa, name: "ALSA", periodFrames: periodFrames},
	}
}
