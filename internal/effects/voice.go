package effects

import (
	"math"
	"time"

	"numberhunt/audio"
)

// A Speaker plays sounds. An audio.Mixer is one.
type Speaker interface{ Play(audio.Sound) }

// A mixer is a Speaker that can also reshape its cues and show its output. An audio.Mixer is one.
type mixer interface {
	PlayVoiced(audio.Sound, audio.Voicing)
	Scope(points []audio.ScopePoint, span time.Duration)
}

// A voice stands between the effects and their Speaker, and gives every cue the feel's sound.
type voice struct {
	speaker Speaker
	mixer   mixer // nil if the Speaker is no more than that
	voicing audio.Voicing
	silent  bool // for juice; cues that inform still play
	muted   bool // for everything
}

func newVoice(speaker Speaker) *voice {
	m, _ := speaker.(mixer)
	return &voice{speaker: speaker, mixer: m}
}

func (v *voice) tune(f *Feel, slowdown int) {
	hz := float64(f.dial(PopPitch))
	pop := audio.Tone{Wave: audio.Waveform(f.dial(PopWave)), Hz: hz, Detune: float64(f.dial(PopDetune)) / 100, Length: f.duration(PopLength)}
	if semitones := float64(f.dial(PopGlide)); semitones != 0 {
		pop.GlideTo = hz * math.Exp2(semitones/12)
	}
	v.voicing = audio.Voicing{Pop: pop, NoDucking: !f.Switches[DuckingOn], Stretch: slowdown}
	v.silent = !f.Switches[SoundOn]
}

// SetSilent stops every sound, for a match that nobody is playing.
func (e *Effects) SetSilent(silent bool) { e.voice.muted = silent }

func (v *voice) play(sound audio.Sound) { v.playOn(audio.Plain, sound) }

func (v *voice) playOn(timbre audio.Timbre, sound audio.Sound) {
	voicing := v.voicing
	voicing.Timbre = timbre
	switch {
	case v.muted, v.silent && !informs(sound.Cue):
	case v.mixer != nil:
		v.mixer.PlayVoiced(sound, voicing)
	default:
		v.speaker.Play(sound)
	}
}

// informs reports the cues that tell a player something, and so are not juice.
func informs(cue audio.Cue) bool {
	return cue == audio.Click || cue == audio.Countdown || cue == audio.Go || cue == audio.NewCall || cue == audio.Pick || cue == audio.Tap ||
		cue == audio.Tick || cue == audio.TimeUp
}

// Scope is audio.Mixer.Scope. It leaves the points alone if the Speaker has no scope.
func (e *Effects) Scope(points []audio.ScopePoint, span time.Duration) {
	if e.voice.mixer != nil {
		e.voice.mixer.Scope(points, span)
	}
}
