package effects

import (
	"math"
	"slices"
	"time"

	"numberhunt/audio"
)

// A Speaker plays sounds and shows its output. An audio.Mixer is one.
type Speaker interface {
	PlayVoiced(audio.Sound, audio.Voicing)
	Scope(points []audio.ScopePoint, span time.Duration)
}

// A voice stands between the effects and their Speaker, and gives every cue the feel's sound.
type voice struct {
	speaker Speaker
	voicing audio.Voicing
	silent  bool // for juice; cues that inform still play
	muted   bool // for everything
}

func (f *Feel) voicing() audio.Voicing {
	hz := float64(f.dial(PopPitch))
	pop := audio.Tone{Wave: audio.Waveform(f.dial(PopWave)), Hz: hz, Detune: float64(f.dial(PopDetune)) / 100, Length: f.duration(PopLength)}
	if semitones := float64(f.dial(PopGlide)); semitones != 0 {
		pop.GlideTo = hz * math.Exp2(semitones/12)
	}
	return audio.Voicing{Pop: pop, NoDucking: !f.Switches[DuckingOn]}
}

func (v *voice) tune(f *Feel, slowdown int) {
	v.voicing, v.silent = f.voicing(), !f.Switches[SoundOn]
	v.voicing.Stretch = slowdown
}

// SetSilent stops every sound, for a match that nobody is playing.
func (e *Effects) SetSilent(silent bool) { e.voice.muted = silent }

func (v *voice) play(sound audio.Sound, timbre audio.Timbre) {
	if v.muted || v.silent && !slices.Contains(informing, sound.Cue) {
		return
	}
	voicing := v.voicing
	voicing.Timbre = timbre
	v.speaker.PlayVoiced(sound, voicing)
}

// informing cues tell a player something, and so are not juice.
var informing = []audio.Cue{audio.Click, audio.Countdown, audio.Go, audio.NewCall, audio.Pick, audio.Tap, audio.Tick, audio.TimeUp}

// Speaker is what the effects play on.
func (e *Effects) Speaker() Speaker { return e.voice.speaker }
