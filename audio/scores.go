package audio

import "time"

// The pitches that cues name, which are all among the music's white keys.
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

// fixedScores are the cues that sound the same at any streak.
var fixedScores = map[Cue]score{
	Click: {notes: notes{{wave: Triangle, hz: 520, detune: 0.08, length: 70 * ms, peak: 0.10}}},
	Thud:  {notes: notes{{wave: Sine, hz: 150, glideTo: 70, length: 180 * ms, peak: 0.20}}},
	Chime: {dip: dip{gain: 0.45, length: 300 * ms}, notes: notes{
		{wave: Triangle, hz: 660, length: 100 * ms, peak: 0.16},
		{wave: Triangle, hz: 990, delay: 60 * ms, length: 120 * ms, peak: 0.16},
		{wave: Triangle, hz: 1320, delay: 120 * ms, length: 160 * ms, peak: 0.14},
	}},
	Fanfare: {dip: dip{gain: 0.4, length: 500 * ms}, notes: notes{
		{wave: Triangle, hz: 523, length: 260 * ms, peak: 0.18},
		{wave: Triangle, hz: 659, delay: 120 * ms, length: 260 * ms, peak: 0.18},
		{wave: Triangle, hz: 784, delay: 240 * ms, length: 260 * ms, peak: 0.18},
		{wave: Triangle, hz: 1047, delay: 360 * ms, length: 260 * ms, peak: 0.18},
	}},
	Countdown: {notes: notes{{wave: Triangle, hz: 440, length: 200 * ms, peak: 0.16}}},
	Go: {notes: notes{
		{wave: Triangle, hz: 880, length: 420 * ms, peak: 0.16},
		{wave: Sine, hz: 440, length: 300 * ms, peak: 0.08},
	}},
	// Pure tones above every pop, so a player deep in a streak still hears it.
	NewCall: {notes: notes{
		{wave: Sine, hz: 1175, length: 120 * ms, peak: 0.11},
		{wave: Sine, hz: 1568, delay: 70 * ms, length: 220 * ms, peak: 0.11},
	}},
	Lost: {notes: notes{
		{wave: Saw, hz: 440, glideTo: 140, length: 480 * ms, peak: 0.07},
		{wave: Triangle, hz: 440, glideTo: 140, length: 480 * ms, peak: 0.10},
	}},
	// It runs on up the fanfare's chord, and rings at the top.
	Record: {dip: dip{gain: 0.4, length: 700 * ms}, notes: notes{
		{wave: Triangle, hz: 784, length: 200 * ms, peak: 0.15},
		{wave: Triangle, hz: 1047, delay: 70 * ms, length: 200 * ms, peak: 0.15},
		{wave: Triangle, hz: 1319, delay: 140 * ms, length: 220 * ms, peak: 0.15},
		{wave: Triangle, hz: 1568, delay: 210 * ms, length: 260 * ms, peak: 0.14},
		{wave: Triangle, hz: 1047, delay: 320 * ms, length: 900 * ms, peak: 0.12},
		{wave: Sine, hz: 2093, delay: 320 * ms, length: 1100 * ms, peak: 0.10},
	}},
	// A match is struck.
	Peek: {notes: notes{air(0.9, 0.3, 0, 8*ms, 110*ms, 0.05), pluck(g4, 20*ms, 130*ms, 0.08)}},
	// Duller and lower than any pop, and too short to be taken for a thud.
	Tap: {notes: notes{{wave: Sine, hz: 300, glideTo: 240, detune: 0.06, length: 55 * ms, peak: 0.07}}},
	Pick: {notes: notes{
		{wave: Triangle, hz: 392, length: 90 * ms, peak: 0.14},
		{wave: Triangle, hz: 587, delay: 55 * ms, length: 180 * ms, peak: 0.14},
	}},
	// Open fifths, neither a win nor a loss.
	Reveal: {dip: dip{gain: 0.6, length: 500 * ms}, notes: notes{
		{wave: Triangle, hz: 440, length: 600 * ms, peak: 0.11},
		{wave: Sine, hz: 659, delay: 110 * ms, length: 700 * ms, peak: 0.11},
		{wave: Sine, hz: 988, delay: 220 * ms, length: 900 * ms, peak: 0.11},
	}},
	Token:  {notes: notes{ping(c7, 0, 40*ms, 0.04), ping(e7, 22*ms, 70*ms, 0.055)}},
	Refill: riffle,

	// The big moments. From the lead to the victory each is longer and louder than the last,
	// and ducks the rest further. The fanfare for a round comes just before the victory.

	// The crown hops, and lands.
	Lead: {dip: dip{gain: 0.7, length: 200 * ms}, notes: notes{
		{wave: Sine, hz: g4.hz(), glideTo: g5.hz(), swell: 10 * ms, hold: 50 * ms, length: 130 * ms, peak: 0.035},
		pluck(e6, 120*ms, 180*ms, 0.09), pluck(g5, 120*ms, 160*ms, 0.06),
	}},
	Find: {dip: dip{gain: 0.55, length: 300 * ms}, notes: notes{
		drum(220, 0, 130*ms, 0.08), air(0.8, 0.3, 0, 6*ms, 220*ms, 0.04),
		pluck(g5, 0, 140*ms, 0.1), pluck(c6, 45*ms, 160*ms, 0.09), pluck(e6, 90*ms, 200*ms, 0.08), ping(a6, 135*ms, 280*ms, 0.07),
	}},
	// Two low blows on a minor chord.
	MatchPoint: {dip: banner, notes: notes{
		drum(150, 0, 150*ms, 0.09), horn(a3, 0, 50*ms, 90*ms, 0.04), horn(e4, 0, 50*ms, 90*ms, 0.035),
		drum(130, 170*ms, 220*ms, 0.1), horn(a3, 170*ms, 130*ms, 230*ms, 0.045), horn(e4, 170*ms, 130*ms, 230*ms, 0.04),
		horn(c5, 170*ms, 130*ms, 230*ms, 0.035),
	}},
	// A bugle's call.
	VictoryLap: {dip: banner, notes: notes{
		horn(g4, 0, 30*ms, 60*ms, 0.06), horn(c5, 75*ms, 30*ms, 60*ms, 0.06), horn(e5, 150*ms, 30*ms, 60*ms, 0.06),
		horn(g5, 225*ms, 120*ms, 190*ms, 0.065), horn(c5, 225*ms, 120*ms, 190*ms, 0.045), drum(170, 225*ms, 160*ms, 0.07),
	}},
	LastSeconds: whoops,
	// A buzzer on the chord that the fanfare resolves.
	TimeUp: {dip: banner, notes: notes{
		horn(g3, 0, 200*ms, 160*ms, 0.05), horn(g4, 0, 200*ms, 160*ms, 0.035), horn(d5, 0, 200*ms, 160*ms, 0.03), drum(140, 0, 200*ms, 0.1),
	}},
	Victory:  victory,
	Drumroll: drumroll,
	Podium:   anthem,

	PowerUp: powerUp, Ice: iceThrown, Frozen: frozen, Chip: chip, Thaw: thaw, Magnet: magnet, Robbed: robbed,

	Goal: goal, Short: short,
}

// banner is the dip of the moments that show one.
var banner = dip{gain: 0.42, length: 450 * ms}

// riffle is the sound of cards being dealt.
var riffle = func() score {
	cue := score{notes: notes{air(0.1, 0.7, 0, 150*ms, 260*ms, 0.018)}}
	for i := range 6 {
		cue.notes[1+i] = ping(c4.climb(2*i), time.Duration(i)*28*ms, 60*ms, 0.06)
	}
	return cue
}()

// whoops is an alarm that sounds three times, each higher.
var whoops = func() score {
	cue := score{dip: banner, notes: notes{drum(160, 0, 180*ms, 0.09)}}
	for i, p := range [...]pitch{e4, a4, d5} {
		cue.notes[1+i] = note{
			wave: Square, hz: p.hz(), glideTo: 2 * p.hz(), delay: time.Duration(i) * 165 * ms,
			swell: 12 * ms, hold: 85 * ms, length: 210 * ms, peak: 0.04,
		}
	}
	return cue
}()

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
