package audio

import (
	"cmp"
	"time"
)

// Voicing changes how cues are played. The zero Voicing changes nothing, and a
// value out of range plays as the nearest in range.
type Voicing struct {
	Pop       Tone // a Pop's main voice at streak 0; the zero Tone is the game's own
	NoDucking bool
	Stretch   int // every delay, length and dip lasts this many times as long, from 1 to 16
	Timbre    Timbre
}

// Tone is the shape of one voice.
type Tone struct {
	Wave    Waveform
	Hz      float64       // 20 to 4,000
	GlideTo float64       // the pitch at its end, in Hz; 0 holds the pitch
	Detune  float64       // the largest random change of pitch, from 0 to 0.5
	Length  time.Duration // 30 ms to 5 s
}

// AtStreak is the tone as a [Pop] plays it at a streak: within its limits, and a little higher for each step.
func (t Tone) AtStreak(streak int) Tone {
	const (
		stepHz       = 16
		highestGlide = 8000 // so that the overtone, detuned, stays under half the sample rate
	)
	t = t.inRange()
	hz := t.Hz + stepHz*Sound{Streak: streak}.streakUpTo(topPopStreak)
	t.Hz, t.GlideTo = hz, min(hz*t.GlideTo/t.Hz, highestGlide)
	return t
}

func (v Voicing) score(sound Sound) score {
	cue := sound.score()
	if sound.Cue == Pop && v.Pop != (Tone{}) {
		cue = sound.pop(v.Pop.inRange())
	}
	if v.NoDucking {
		cue.dip = dip{}
	}
	stretch := time.Duration(clamp(v.Stretch, 1, 16))
	cue.dip.length *= stretch
	for i := range cue.notes {
		n := &cue.notes[i]
		n.delay, n.length, n.swell, n.hold = n.delay*stretch, n.length*stretch, n.swell*stretch, n.hold*stretch
	}
	return cue
}

func (t Tone) inRange() Tone {
	const lowest, highest = 20, 4000
	in := Tone{
		Wave:   clamp(t.Wave, Sine, Saw),
		Hz:     clamp(t.Hz, lowest, highest),
		Detune: clamp(t.Detune, 0, 0.5),
		Length: clamp(t.Length, 30*ms, 5000*ms),
	}
	if t.GlideTo > 0 {
		in.GlideTo = clamp(t.GlideTo, lowest, highest)
	}
	return in
}

// clamp turns NaN into low. Once in the limiter, it would silence the mixer for good.
func clamp[T cmp.Ordered](value, low, high T) T {
	if value > low {
		return min(value, high)
	}
	return low
}
