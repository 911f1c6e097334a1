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

	PowerUp Cue = "powerup" // a tile is given a power
	Bomb    Cue = "bomb"    // a bomb goes off
	Ice     Cue = "ice"     // ice is thrown
	Frozen  Cue = "frozen"  // it lands
	Chip    Cue = "chip"    // a frozen player presses
	Thaw    Cue = "thaw"    // they are free again
	Magnet  Cue = "magnet"  // a magnet pulls
	Robbed  Cue = "robbed"  // a player loses points to it
	Peek    Cue = "peek"    // a tap in the dark brings the lamp there

	Haul  Cue = "haul"  // one tap is worth many points
	Perk  Cue = "perk"  // a perk pays
	Goal  Cue = "goal"  // a board's goal is passed
	Short Cue = "short" // a board ends short of its goal
)

// Cues lists every cue.
func Cues() []Cue {
	return []Cue{
		Click, Pop, Thud, Chime, Fanfare, Countdown, Go, NewCall, Lost, Record, Tap, Pick, Heartbeat, Reveal, Count,
		Chain, Token, Stamp, Refill, Tick, TimeUp, Lead, Find, MatchPoint, VictoryLap, LastSeconds, Victory, Medal,
		Drumroll, Podium, PowerUp, Bomb, Ice, Frozen, Chip, Thaw, Magnet, Robbed, Peek, Haul, Perk, Goal, Short,
	}
}

// Sound is one playing of a cue.
type Sound struct {
	Cue Cue
	// Streak raises a Pop or a Count up to 24, a Tick up to 9 and a Medal up to 3. It strengthens a
	// Heartbeat up to 10 and a Stamp up to 4. For a Chain it is the tile's place, from 0, and for a Bomb how many went off before it.
	// It enlarges a Haul up to 3, and raises a Perk up to 6.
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
	topChainStep = 14
	topStamp     = 4
	topTick      = 9
	topMedal     = 3
)

func (s Sound) streakUpTo(top int) float64 { return float64(min(max(s.Streak, 0), top)) }

// score works out the cues that follow a streak. The others are always the same, and are in fixedScores.
func (s Sound) score() score {
	switch s.Cue {
	case Pop:
		return s.pop(Tone{Wave: Square, Hz: 360, Detune: 0.04, Length: 70 * ms})
	case Heartbeat:
		// Triangles, as a laptop's speakers play only the overtones of notes this low.
		strength := s.streakUpTo(topHeartbeat) / topHeartbeat
		hz, peak, gap := 98+33*strength, 0.09+0.11*strength, time.Duration(190-50*strength)*ms
		return score{notes: notes{
			{wave: Triangle, hz: hz, glideTo: hz / 2, length: 220 * ms, peak: peak},
			{wave: Triangle, hz: 1.125 * hz, glideTo: hz / 2, delay: gap, length: 180 * ms, peak: 0.7 * peak},
		}}
	case Count:
		hz := 784 * math.Exp2(s.streakUpTo(topPopStreak)/topPopStreak)
		return score{notes: notes{{wave: Triangle, hz: hz, length: 32 * ms, peak: 0.07}}}
	case Chain:
		// Past the top it goes round the last octave, so that a very long chain still seems to rise.
		step := max(s.Streak, 0)
		if step > topChainStep {
			step = topChainStep - len(pentatonic) + 1 + (step-topChainStep-1)%len(pentatonic)
		}
		p := g4.climb(step)
		return score{notes: notes{pluck(p, 0, 240*ms, 0.12-0.003*float64(step)), ping(p+semitones, 0, 90*ms, 0.035)}}
	case Stamp:
		// A slap, and then the fire catching. It dips as the chime does, or the chime would duck it.
		heat := s.streakUpTo(topStamp) / topStamp
		roar := time.Duration(200+450*heat) * ms
		return score{dip: dip{gain: 0.45, length: 300 * ms}, notes: notes{
			drum(190-50*heat, 0, 200*ms, 0.08+0.07*heat),
			air(0.3, 0.15, 0, 6*ms, 70*ms, 0.07),
			air(0.03, 0.1+0.15*heat, 30*ms, roar/3, roar, 0.015+0.03*heat),
		}}
	case Tick:
		// A woodblock: lower and drier than the call, which may sound with it.
		rise := s.streakUpTo(topTick)
		p := c5.climb(int(rise) / 2)
		return score{notes: notes{pluck(p, 0, 70*ms, 0.11+0.008*rise), pluck(p-semitones, 0, 90*ms, 0.06), air(0.4, 0.2, 0, 6*ms, 30*ms, 0.03)}}
	case Medal:
		p := c6.climb(int(s.streakUpTo(topMedal)))
		return score{dip: dip{gain: 0.7, length: 250 * ms}, notes: notes{
			air(1, 0.6, 0, 6*ms, 50*ms, 0.04), pluck(p.climb(3)-semitones, 0, 120*ms, 0.1),
			ping(p, 70*ms, 800*ms, 0.1), ping(p+semitones, 70*ms, 450*ms, 0.04), ping(p.climb(3), 150*ms, 600*ms, 0.04),
		}}
	case Bomb:
		return s.bomb()
	case Haul:
		return s.haul()
	case Perk:
		return s.perk()
	default:
		return fixedScores[s.Cue]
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
