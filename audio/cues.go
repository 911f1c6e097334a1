// Package audio synthesizes every sound in the game. A cue is a few voices;
// a Mixer turns voices into samples.
package audio

import (
	"math"
	"time"
)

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
	Fanfare   Cue = "fanfare"   // a round is won
	Countdown Cue = "countdown" // 3, 2, 1
	Go        Cue = "go"        // play opens
	NewCall   Cue = "call"      // the right cells change
	Lost      Cue = "lost"      // a long streak ends
	Record    Cue = "record"    // a new record
	Tap       Cue = "tap"       // a press that does nothing
	Pick      Cue = "pick"      // the caller picks a number
	Heartbeat Cue = "heartbeat" // a sheet is nearly full
	Reveal    Cue = "reveal"    // the number that was never found
	Count     Cue = "count"     // one step of a result counting up

	Chain       Cue = "chain"       // one tile of a chain
	Token       Cue = "token"       // a token lands on the score
	Stamp       Cue = "stamp"       // a tier's word is stamped on
	Refill      Cue = "refill"      // claimed tiles come back
	Tick        Cue = "tick"        // one of a round's final seconds
	TimeUp      Cue = "timeup"      // a timed round ends
	Lead        Cue = "lead"        // the lead changes
	Find        Cue = "find"        // the hunted number is found
	MatchPoint  Cue = "matchpoint"  // this round can decide the match
	VictoryLap  Cue = "victorylap"  // the leader can no longer be caught
	LastSeconds Cue = "lastseconds" // points begin to count double
	Victory     Cue = "victory"     // a match is won
	Medal       Cue = "medal"       // a medal is given
	Drumroll    Cue = "drumroll"    // a party's winner is about to be named
	Podium      Cue = "podium"      // a party is won
)

// Cues lists every cue.
func Cues() []Cue {
	return []Cue{
		Click, Pop, Thud, Chime, Fanfare, Countdown, Go, NewCall, Lost, Record, Tap, Pick, Heartbeat, Reveal, Count,
		Chain, Token, Stamp, Refill, Tick, TimeUp, Lead, Find, MatchPoint, VictoryLap, LastSeconds, Victory, Medal,
		Drumroll, Podium,
	}
}

// Sound is one playing of a cue.
type Sound struct {
	Cue Cue
	// Streak raises a Pop or a Count up to 24, a Tick up to 9 and a Medal up to 3. It strengthens a
	// Heartbeat up to 10 and a Stamp up to 4. For a Chain it is the tile's place, from 0.
	Streak int
	Pan    float32 // -1 is left, 1 is right
}

// notes is a fixed array so that playing a cue allocates nothing. Unused notes have no length.
type notes [21]note

// A score is a whole cue.
type score struct {
	notes notes
	dip   dip
}

const (
	ms           = time.Millisecond
	topPopStreak = 24
	topHeartbeat = 10
)

func (s Sound) streakUpTo(top int) float64 { return float64(min(max(s.Streak, 0), top)) }

func (s Sound) score() score {
	switch s.Cue {
	case Click:
		return score{notes: notes{{wave: Triangle, hz: 520, detune: 0.08, length: 70 * ms, peak: 0.10}}}
	case Pop:
		return s.pop(Tone{Wave: Square, Hz: 360, Detune: 0.04, Length: 70 * ms})
	case Thud:
		return score{notes: notes{{wave: Sine, hz: 150, glideTo: 70, length: 180 * ms, peak: 0.20}}}
	case Chime:
		return score{dip: dip{gain: 0.45, length: 300 * ms}, notes: notes{
			{wave: Triangle, hz: 660, length: 100 * ms, peak: 0.16},
			{wave: Triangle, hz: 990, delay: 60 * ms, length: 120 * ms, peak: 0.16},
			{wave: Triangle, hz: 1320, delay: 120 * ms, length: 160 * ms, peak: 0.14},
		}}
	case Fanfare:
		return score{dip: dip{gain: 0.4, length: 500 * ms}, notes: notes{
			{wave: Triangle, hz: 523, length: 260 * ms, peak: 0.18},
			{wave: Triangle, hz: 659, delay: 120 * ms, length: 260 * ms, peak: 0.18},
			{wave: Triangle, hz: 784, delay: 240 * ms, length: 260 * ms, peak: 0.18},
			{wave: Triangle, hz: 1047, delay: 360 * ms, length: 260 * ms, peak: 0.18},
		}}
	case Countdown:
		return score{notes: notes{{wave: Triangle, hz: 440, length: 200 * ms, peak: 0.16}}}
	case Go:
		return score{notes: notes{
			{wave: Triangle, hz: 880, length: 420 * ms, peak: 0.16},
			{wave: Sine, hz: 440, length: 300 * ms, peak: 0.08},
		}}
	case NewCall:
		// Pure tones above every pop, so a player deep in a streak still hears it.
		return score{notes: notes{
			{wave: Sine, hz: 1175, length: 120 * ms, peak: 0.11},
			{wave: Sine, hz: 1568, delay: 70 * ms, length: 220 * ms, peak: 0.11},
		}}
	case Lost:
		return score{notes: notes{
			{wave: Saw, hz: 440, glideTo: 140, length: 480 * ms, peak: 0.07},
			{wave: Triangle, hz: 440, glideTo: 140, length: 480 * ms, peak: 0.10},
		}}
	case Record:
		// It runs on up the fanfare's chord, and rings at the top.
		return score{dip: dip{gain: 0.4, length: 700 * ms}, notes: notes{
			{wave: Triangle, hz: 784, length: 200 * ms, peak: 0.15},
			{wave: Triangle, hz: 1047, delay: 70 * ms, length: 200 * ms, peak: 0.15},
			{wave: Triangle, hz: 1319, delay: 140 * ms, length: 220 * ms, peak: 0.15},
			{wave: Triangle, hz: 1568, delay: 210 * ms, length: 260 * ms, peak: 0.14},
			{wave: Triangle, hz: 1047, delay: 320 * ms, length: 900 * ms, peak: 0.12},
			{wave: Sine, hz: 2093, delay: 320 * ms, length: 1100 * ms, peak: 0.10},
		}}
	case Tap:
		// Duller and lower than any pop, and too short to be taken for a thud.
		return score{notes: notes{{wave: Sine, hz: 300, glideTo: 240, detune: 0.06, length: 55 * ms, peak: 0.07}}}
	case Pick:
		return score{notes: notes{
			{wave: Triangle, hz: 392, length: 90 * ms, peak: 0.14},
			{wave: Triangle, hz: 587, delay: 55 * ms, length: 180 * ms, peak: 0.14},
		}}
	case Heartbeat:
		// Triangles, as a laptop's speakers play only the overtones of notes this low.
		strength := s.streakUpTo(topHeartbeat) / topHeartbeat
		hz, peak, gap := 98+33*strength, 0.09+0.11*strength, time.Duration(190-50*strength)*ms
		return score{notes: notes{
			{wave: Triangle, hz: hz, glideTo: hz / 2, length: 220 * ms, peak: peak},
			{wave: Triangle, hz: 1.125 * hz, glideTo: hz / 2, delay: gap, length: 180 * ms, peak: 0.7 * peak},
		}}
	case Reveal:
		// Open fifths, neither a win nor a loss.
		return score{dip: dip{gain: 0.6, length: 500 * ms}, notes: notes{
			{wave: Triangle, hz: 440, length: 600 * ms, peak: 0.11},
			{wave: Sine, hz: 659, delay: 110 * ms, length: 700 * ms, peak: 0.11},
			{wave: Sine, hz: 988, delay: 220 * ms, length: 900 * ms, peak: 0.11},
		}}
	case Count:
		hz := 784 * math.Exp2(s.streakUpTo(topPopStreak)/topPopStreak)
		return score{notes: notes{{wave: Triangle, hz: hz, length: 32 * ms, peak: 0.07}}}
	default:
		return s.playScore()
	}
}

// pop raises a tone with the streak, and adds a short overtone an octave up.
func (s Sound) pop(tone Tone) score {
	streak, raised := s.streakUpTo(topPopStreak), tone.AtStreak(s.Streak)
	hz, glideTo := raised.Hz, raised.GlideTo
	return score{notes: notes{
		{wave: tone.Wave, hz: hz, glideTo: glideTo, detune: tone.Detune, length: tone.Length, peak: 0.12},
		{wave: Triangle, hz: 2 * hz, glideTo: 2 * glideTo, detune: tone.Detune, length: tone.Length / 2, peak: 0.025 + 0.0015*streak},
	}}
}
