package audio

import (
	"encoding/binary"
	"io"
	"math"
)

// Clip is a sound rendered ahead of time, with its channels interleaved.
type Clip struct {
	Channels int
	Samples  []float32
}

// Render plays a sound as the game does at full volume: in stereo, detuned by
// the seed, and through the master stage.
func Render(sound Sound, seed uint64) Clip {
	mixer := NewMixer(seed)
	mixer.Play(sound)
	clip := Clip{Channels: 2, Samples: make([]float32, 2*sound.score().length())}
	mixer.Mix(clip.Samples)
	return clip
}

// RenderExact plays only a sound's voices: mono, with no detune and no master stage.
func RenderExact(sound Sound) Clip {
	cue := sound.score()
	b := newBus(cue.length())
	for _, n := range cue.notes {
		if n.length > 0 {
			v := newVoice(n, 1)
			v.addTo(b, true)
		}
	}
	return Clip{Channels: 1, Samples: b.left}
}

func (s score) length() (length samples) {
	for _, n := range s.notes {
		length = max(length, samplesIn(n.delay)+samplesIn(n.length))
	}
	return length
}

// WriteWAV writes the clip as 16-bit PCM.
func (c Clip) WriteWAV(w io.Writer) error {
	const bytesPerSample, pcm = 2, 1
	frameBytes, dataBytes := c.Channels*bytesPerSample, len(c.Samples)*bytesPerSample
	le := binary.LittleEndian

	file := le.AppendUint32([]byte("RIFF"), uint32(36+dataBytes))
	file = le.AppendUint32(append(file, "WAVEfmt "...), 16)
	file = le.AppendUint16(file, pcm)
	file = le.AppendUint16(file, uint16(c.Channels))
	file = le.AppendUint32(file, SampleRate)
	file = le.AppendUint32(file, uint32(SampleRate*frameBytes))
	file = le.AppendUint16(file, uint16(frameBytes))
	file = le.AppendUint16(file, 8*bytesPerSample)
	file = le.AppendUint32(append(file, "data"...), uint32(dataBytes))
	for _, sample := range c.Samples {
		file = le.AppendUint16(file, uint16(int16(math.Round(float64(sample)*math.MaxInt16))))
	}
	_, err := w.Write(file)
	return err
}
