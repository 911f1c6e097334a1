package audio

import "math"

// Mood is what the music follows. The zero Mood is silence.
type Mood struct {
	Playing bool    // false fades the music out
	Layers  int     // how many parts join the bed, from 0 to 4
	Urgency float32 // rises from 0 to 1 as a round nears its end
}

const topLayer = 4

// SetMood steers the music. It is one atomic store, so call it every frame.
func (m *Mixer) SetMood(mood Mood) { m.mood.Store(mood.pack()) }

// SetMusicVolume ramps the music to a share, from 0 to 1, of the mixer's volume.
// It starts at 0, where the music costs nothing.
func (m *Mixer) SetMusicVolume(volume float32) {
	volume = clamp(volume, 0, 1)
	m.musicTarget.Store(math.Float32bits(volume * volume))
}

// pack makes a mood one word, so that the audio thread never sees half of a change.
func (m Mood) pack() uint32 {
	if !m.Playing {
		return 0
	}
	return 1<<16 | uint32(clamp(m.Layers, 0, topLayer))<<8 | uint32(clamp(m.Urgency, 0, 1)*math.MaxUint8)
}
