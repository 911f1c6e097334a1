package audio

import "time"

// These are the cues of a chain, a streak's heat and the big moments. All keep to the music's white keys.

const (
	topChainStep = 14
	topStamp     = 4
	topTick      = 9
	topMedal     = 3
)

// The pitches that the cues below name.
const (
	c3, g3, a3             pitch = 48, 55, 57
	c4, e4, g4, a4         pitch = 60, 64, 67, 69
	c5, d5, e5, f5, g5, b5 pitch = 72, 74, 76, 77, 79, 83
	c6, e6, g6, a6, c7, e7 pitch = 84, 88, 91, 93, 96, 100
)

func pluck(p pitch, delay, length time.Duration, peak float64) note {
	return note{wave: Triangle, hz: p.hz(), delay: delay, length: length, peak: peak}
}

func ping(p pitch, delay, length time.Duration, peak float64) note {
	return note{wave: Sine, hz: p.hz(), delay: delay, length: length, peak: peak}
}

// horn holds its note, and then takes the release to die away.
func horn(p pitch, delay, hold, release time.Duration, peak float64) note {
	const swell = 12 * ms
	return note{wave: Saw, hz: p.hz(), delay: delay, swell: swell, hold: hold, length: swell + hold + release, peak: peak}
}

// drum is a triangle, as a laptop's speakers play only the overtones of notes this low.
func drum(hz float64, delay, length time.Duration, peak float64) note {
	return note{wave: Triangle, hz: hz, glideTo: hz / 3, delay: delay, swell: 6 * ms, length: length, peak: peak}
}

// air is noise that slides between two brightnesses, where 1 is the music's shaker.
func air(from, to float64, delay, swell, length time.Duration, peak float64) note {
	return note{wave: hiss, hz: from * hissHz, glideTo: to * hissHz, delay: delay, swell: swell, length: length, peak: peak}
}

// climb goes up the pentatonic scale.
func (p pitch) climb(steps int) pitch {
	for range steps {
		p = p.next(1, pentatonic)
	}
	return p
}

// playScore is the cues that come again and again in a round, so they are short.
func (s Sound) playScore() score {
	switch s.Cue {
	case Chain:
		// Past the top it goes round the last octave, so that a very long chain still seems to rise.
		step := max(s.Streak, 0)
		if step > topChainStep {
			step = topChainStep - len(pentatonic) + 1 + (step-topChainStep-1)%len(pentatonic)
		}
		p := g4.climb(step)
		return score{notes: notes{pluck(p, 0, 240*ms, 0.12-0.003*float64(step)), ping(p+semitones, 0, 90*ms, 0.035)}}
	case Token:
		return score{notes: notes{ping(c7, 0, 40*ms, 0.04), ping(e7, 22*ms, 70*ms, 0.055)}}
	case Stamp:
		// A slap, and then the fire catching. It dips as the chime does, or the chime would duck it.
		heat := s.streakUpTo(topStamp) / topStamp
		roar := time.Duration(200+450*heat) * ms
		return score{dip: dip{gain: 0.45, length: 300 * ms}, notes: notes{
			drum(190-50*heat, 0, 200*ms, 0.08+0.07*heat),
			air(0.3, 0.15, 0, 6*ms, 70*ms, 0.07),
			air(0.03, 0.1+0.15*heat, 30*ms, roar/3, roar, 0.015+0.03*heat),
		}}
	case Refill:
		// A riffle, as of cards being dealt.
		cue := score{notes: notes{air(0.1, 0.7, 0, 150*ms, 260*ms, 0.018)}}
		for i := range 6 {
			cue.notes[1+i] = ping(c4.climb(2*i), time.Duration(i)*28*ms, 60*ms, 0.06)
		}
		return cue
	case Tick:
		// A woodblock: lower and drier than the call, which may sound with it.
		rise := s.streakUpTo(topTick)
		p := c5.climb(int(rise) / 2)
		return score{notes: notes{pluck(p, 0, 70*ms, 0.11+0.008*rise), pluck(p-semitones, 0, 90*ms, 0.06), air(0.4, 0.2, 0, 6*ms, 30*ms, 0.03)}}
	default:
		return s.momentScore()
	}
}

// momentScore is the big moments. From the lead to the victory each is longer and louder
// than the last, and ducks the rest further. The fanfare for a round comes just before the victory.
func (s Sound) momentScore() score {
	banner := dip{gain: 0.42, length: 450 * ms}
	switch s.Cue {
	case Lead:
		// The crown hops, and lands.
		return score{dip: dip{gain: 0.7, length: 200 * ms}, notes: notes{
			{wave: Sine, hz: g4.hz(), glideTo: g5.hz(), swell: 10 * ms, hold: 50 * ms, length: 130 * ms, peak: 0.035},
			pluck(e6, 120*ms, 180*ms, 0.09), pluck(g5, 120*ms, 160*ms, 0.06),
		}}
	case Find:
		return score{dip: dip{gain: 0.55, length: 300 * ms}, notes: notes{
			drum(220, 0, 130*ms, 0.08), air(0.8, 0.3, 0, 6*ms, 220*ms, 0.04),
			pluck(g5, 0, 140*ms, 0.1), pluck(c6, 45*ms, 160*ms, 0.09), pluck(e6, 90*ms, 200*ms, 0.08), ping(a6, 135*ms, 280*ms, 0.07),
		}}
	case MatchPoint:
		// Two low blows on a minor chord.
		return score{dip: banner, notes: notes{
			drum(150, 0, 150*ms, 0.09), horn(a3, 0, 50*ms, 90*ms, 0.04), horn(e4, 0, 50*ms, 90*ms, 0.035),
			drum(130, 170*ms, 220*ms, 0.1), horn(a3, 170*ms, 130*ms, 230*ms, 0.045), horn(e4, 170*ms, 130*ms, 230*ms, 0.04),
			horn(c5, 170*ms, 130*ms, 230*ms, 0.035),
		}}
	case VictoryLap:
		// A bugle's call.
		return score{dip: banner, notes: notes{
			horn(g4, 0, 30*ms, 60*ms, 0.06), horn(c5, 75*ms, 30*ms, 60*ms, 0.06), horn(e5, 150*ms, 30*ms, 60*ms, 0.06),
			horn(g5, 225*ms, 120*ms, 190*ms, 0.065), horn(c5, 225*ms, 120*ms, 190*ms, 0.045), drum(170, 225*ms, 160*ms, 0.07),
		}}
	case LastSeconds:
		// Three whoops of an alarm, each higher.
		cue := score{dip: banner, notes: notes{drum(160, 0, 180*ms, 0.09)}}
		for i, p := range [...]pitch{e4, a4, d5} {
			cue.notes[1+i] = note{
				wave: Square, hz: p.hz(), glideTo: 2 * p.hz(), delay: time.Duration(i) * 165 * ms,
				swell: 12 * ms, hold: 85 * ms, length: 210 * ms, peak: 0.04,
			}
		}
		return cue
	case TimeUp:
		// A buzzer on the chord that the fanfare resolves.
		return score{dip: banner, notes: notes{
			horn(g3, 0, 200*ms, 160*ms, 0.05), horn(g4, 0, 200*ms, 160*ms, 0.035), horn(d5, 0, 200*ms, 160*ms, 0.03), drum(140, 0, 200*ms, 0.1),
		}}
	case Victory:
		return victory
	case Drumroll:
		return drumroll
	case Podium:
		return anthem
	case Medal:
		p := c6.climb(int(s.streakUpTo(topMedal)))
		return score{dip: dip{gain: 0.7, length: 250 * ms}, notes: notes{
			air(1, 0.6, 0, 6*ms, 50*ms, 0.04), pluck(p.climb(3)-semitones, 0, 120*ms, 0.1),
			ping(p, 70*ms, 800*ms, 0.1), ping(p+semitones, 70*ms, 450*ms, 0.04), ping(p.climb(3), 150*ms, 600*ms, 0.04),
		}}
	default:
		return score{}
	}
}

// victory is a boom and a rising breath for the second that the effects slow down. Horns
// then climb through F and G to a wide C major, as the board falls away, and bells ring over it.
var victory = score{dip: dip{gain: 0.25, length: 2000 * ms}, notes: notes{
	drum(130, 0, 700*ms, 0.22), air(0.5, 0.2, 0, 6*ms, 340*ms, 0.07), ping(g5, 0, 600*ms, 0.1),
	air(0.05, 0.6, 150*ms, 820*ms, 1000*ms, 0.035),
	horn(g4, 280*ms, 50*ms, 70*ms, 0.07), horn(g4, 400*ms, 50*ms, 70*ms, 0.07),
	horn(c5, 520*ms, 160*ms, 110*ms, 0.06), horn(f5, 520*ms, 160*ms, 110*ms, 0.055), horn(a4, 520*ms, 160*ms, 110*ms, 0.05),
	horn(d5, 760*ms, 160*ms, 110*ms, 0.06), horn(g5, 760*ms, 160*ms, 110*ms, 0.055), horn(b5, 760*ms, 160*ms, 110*ms, 0.04),
	drum(150, 1000*ms, 600*ms, 0.2), air(0.6, 0.25, 1000*ms, 6*ms, 900*ms, 0.07),
	{wave: mellow, hz: c3.hz(), delay: 1000 * ms, swell: 12 * ms, hold: 550 * ms, length: 1700 * ms, peak: 0.07},
	horn(g4, 1000*ms, 550*ms, 1100*ms, 0.045), horn(e5, 1000*ms, 550*ms, 1100*ms, 0.045), horn(c6, 1000*ms, 550*ms, 1100*ms, 0.05),
	ping(e6, 1240*ms, 600*ms, 0.08), ping(g6, 1360*ms, 700*ms, 0.08), ping(c7, 1480*ms, 1300*ms, 0.08),
}}
