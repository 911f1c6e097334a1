// Package audio synthesizes every sound in the game. A cue is a few voices;
// a Mixer turns voices into samples.
package audio

import "time"

// SampleRate is the rate of everything this package renders, in Hz.
const SampleRate = 48_000

// Cue names a sound.
type Cue string

// The cues.
const (
	Click     Cue = "click"     // menus
	Pop       Cue = "pop"       // a good press
	Thud      Cue = "thud"      // a miss
	Chime     Cue = "chime"     // a tier-up
	Fanfare   Cue = "fanfare"   // a win
	Countdown Cue = "countdown" // 3, 2, 1
	Go        Cue = "go"        // play opens
	NewCall   Cue = "call"      // the right cells change
	Lost      Cue = "lost"      // a long streak ends
)

// Cues lists every cue.
func Cues() []Cue { return []Cue{Click, Pop, Thud, Chime, Fanfare, Countdown, Go, NewCall, Lost} }

// Sound is one playing of a cue.
type Sound struct {
	Cue    Cue
	Streak int     // raises a Pop's pitch
	Pan    float32 // -1 is left, 1 is right
}

// A note is the recipe for one voice.
type note struct {
	wave          waveform
	hz, glideTo   float64
	detune        float64 // the largest random change of pitch, as a fraction
	delay, length time.Duration
	peak          float64
}

// A score is a whole cue. It is a fixed array so that playing one allocates
// nothing; unused notes have no length.
type score struct {
	notes [4]note
	dip   dip
}

const (
	ms           = time.Millisecond
	topPopStreak = 24
)

func (s Sound) score() score {
	switch s.Cue {
	case Click:
		return score{notes: [4]note{{wave: triangle, hz: 520, detune: 0.08, length: 70 * ms, peak: 0.10}}}
	case Pop:
		streak := float64(min(max(s.Streak, 0), topPopStreak))
		hz := 360 + 16*streak
		return score{notes: [4]note{
			{wave: square, hz: hz, detune: 0.04, length: 70 * ms, peak: 0.12},
			{wave: triangle, hz: 2 * hz, detune: 0.04, length: 35 * ms, peak: 0.025 + 0.0015*streak},
		}}
	case Thud:
		return score{notes: [4]note{{wave: sine, hz: 150, glideTo: 70, length: 180 * ms, peak: 0.20}}}
	case Chime:
		return score{dip: dip{gain: 0.45, length: 300 * ms}, notes: [4]note{
			{wave: triangle, hz: 660, length: 100 * ms, peak: 0.16},
			{wave: triangle, hz: 990, delay: 60 * ms, length: 120 * ms, peak: 0.16},
			{wave: triangle, hz: 1320, delay: 120 * ms, length: 160 * ms, peak: 0.14},
		}}
	case Fanfare:
		return score{dip: dip{gain: 0.4, length: 500 * ms}, notes: [4]note{
			{wave: triangle, hz: 523, length: 260 * ms, peak: 0.18},
			{wave: triangle, hz: 659, delay: 120 * ms, length: 260 * ms, peak: 0.18},
			{wave: triangle, hz: 784, delay: 240 * ms, length: 260 * ms, peak: 0.18},
			{wave: triangle, hz: 1047, delay: 360 * ms, length: 260 * ms, peak: 0.18},
		}}
	case Countdown:
		return score{notes: [4]note{{wave: triangle, hz: 440, length: 200 * ms, peak: 0.16}}}
	case Go:
		return score{notes: [4]note{
			{wave: triangle, hz: 880, length: 420 * ms, peak: 0.16},
			{wave: sine, hz: 440, length: 300 * ms, peak: 0.08},
		}}
	case NewCall:
		// Pure tones above every pop, so a player deep in a streak still hears it.
		return score{notes: [4]note{
			{wave: sine, hz: 1175, length: 120 * ms, peak: 0.11},
			{wave: sine, hz: 1568, delay: 70 * ms, length: 220 * ms, peak: 0.11},
		}}
	case Lost:
		return score{notes: [4]note{
			{wave: saw, hz: 440, glideTo: 140, length: 480 * ms, peak: 0.07},
			{wave: triangle, hz: 440, glideTo: 140, length: 480 * ms, peak: 0.10},
		}}
	}
	return score{}
}
