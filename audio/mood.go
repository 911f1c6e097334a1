package audio

import "math"

// Mood is what the music follows. The zero Mood is silence.
type Mood struct {
	Playing bool    // false fades the music out
	Layers  int     // how many parts join the bed, from 0 to 4
	Urgency float32 // rises from 0 to 1 as a round nears its end
	Stakes  Stakes
}

// SetMood steers the music. It is one atomic swap, so call it every frame.
func (m *Mixer) SetMood(mood Mood) { m.set(&m.mood, mood.pack()) }

// SetMusicVolume ramps the music to a share, from 0 to 1, of the mixer's volume.
// It starts at 0, where the music costs nothing.
func (m *Mixer) SetMusicVolume(volume float32) {
	volume = clamp(volume, 0, 1)
	m.set(&m.musicTarget, math.Float32bits(volume*volume))
}

// underSpeech is the music's gain while a voice speaks: 12 dB down.
const underSpeech = 0.25

// SetSpeaking ducks the music, and nothing else, under a voice that is played elsewhere.
func (m *Mixer) SetSpeaking(speaking bool) { m.speaking.Store(speaking) }

// pack makes a mood one word, so that the audio thread never sees half of a change.
func (m Mood) pack() uint32 {
	if !m.Playing {
		return 0
	}
	return uint32(min(m.Stakes, InLastSeconds))<<24 | 1<<16 | uint32(clamp(m.Layers, 0, melodyLayer))<<8 | uint32(clamp(m.Urgency, 0, 1)*math.MaxUint8)
}

// wantedMusic is the mood, and the gain that the music should have for it.
func (m *Mixer) wantedMusic() (Mood, float32) {
	word := m.mood.Load()
	if muted := m.target.Load() == 0; muted || word == 0 {
		return Mood{}, 0
	}
	mood := Mood{Playing: true, Layers: int(uint8(word >> 8)), Urgency: float32(uint8(word)) / math.MaxUint8, Stakes: Stakes(word >> 24)}
	gain := math.Float32frombits(m.musicTarget.Load())
	if m.speaking.Load() {
		gain *= underSpeech
	}
	return mood, gain
}
