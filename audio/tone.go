package audio

import (
	"cmp"
	"time"
)

// Tone is one voice with the cues' envelope. A value out of range plays as the nearest in range.
type Tone struct {
	Wave    Waveform
	Hz      float64       // 20 to 12,000
	GlideTo float64       // the pitch at its end, in Hz; 0 holds the pitch
	Detune  float64       // the largest random change of pitch, from 0 to 0.5
	Length  time.Duration // 20 ms to 5 s
}

func (t Tone) note() note {
	const lowest, highest = 20, 12_000
	n := note{
		wave:   clamp(t.Wave, Sine, Saw),
		hz:     clamp(t.Hz, lowest, highest),
		detune: clamp(t.Detune, 0, 0.5),
		length: clamp(t.Length, 20*ms, 5000*ms),
		peak:   0.14,
	}
	if t.GlideTo > 0 {
		n.glideTo = clamp(t.GlideTo, lowest, highest)
	}
	return n
}

// clamp turns NaN into low. Once in the limiter, it would silence the mixer for good.
func clamp[T cmp.Ordered](value, low, high T) T {
	if value > low {
		return min(value, high)
	}
	return low
}
