package audio

import (
	"math"
	"time"
)

// A power speaks twice: first in the voice of the player who took it, and then in the victim's. In each
// of these cues the loudest notes have a pitch, because those are the ones that a Timbre changes.

const topBomb = 4

// bomb is a crack, a boom and falling rubble. Each further bomb of one tap is a minor third higher.
func (s Sound) bomb() score {
	rise := math.Exp2(s.streakUpTo(topBomb) / 4)
	return score{dip: dip{gain: 0.4, length: 450 * ms}, notes: notes{
		{wave: Triangle, hz: 190 * rise, glideTo: 38 * rise, swell: 6 * ms, hold: 50 * ms, length: 620 * ms, peak: 0.2},
		{wave: Square, hz: 330 * rise, glideTo: 55 * rise, delay: 2 * ms, swell: 6 * ms, length: 240 * ms, peak: 0.06},
		air(0.7, 0.12, 2*ms, 6*ms, 300*ms, 0.09),
		air(0.09*rise, 0.025, 10*ms, 20*ms, 850*ms, 0.09),
		air(0.25, 0.15, 230*ms, 6*ms, 70*ms, 0.025), air(0.3, 0.2, 330*ms, 6*ms, 60*ms, 0.02), air(0.2, 0.12, 460*ms, 6*ms, 70*ms, 0.015),
	}}
}

// iceThrown is a cold wind, with icicles that ring down the scale as it passes.
var iceThrown = func() score {
	cue := score{dip: dip{gain: 0.55, length: 300 * ms}, notes: notes{air(1.1, 0.45, 0, 110*ms, 380*ms, 0.045)}}
	for i := range 6 {
		cue.notes[1+i] = ping(g6.climb(5-i), time.Duration(i)*36*ms, 260*ms, 0.11)
	}
	return cue
}()

// frozen is the crunch of ice closing, and then chattering teeth.
var frozen = func() score {
	cue := score{dip: dip{gain: 0.45, length: 450 * ms}, notes: notes{
		drum(260, 0, 110*ms, 0.06), air(1, 0.7, 0, 6*ms, 90*ms, 0.06), air(0.6, 1, 50*ms, 6*ms, 60*ms, 0.045),
		ping(e7, 0, 900*ms, 0.04), ping(e7-1, 20*ms, 900*ms, 0.035),
	}}
	for i := range 8 {
		chatter := pluck(b5+pitch(i%2), time.Duration(90+55*i)*ms, 60*ms, 0.15-0.007*float64(i))
		chatter.swell, chatter.hold = 6*ms, 14*ms
		cue.notes[5+i] = chatter
	}
	return cue
}()

// chip is a knock on the inside of the ice.
var chip = score{notes: notes{ping(a6, 0, 70*ms, 0.08), ping(e7+1, 0, 45*ms, 0.04), air(1, 0.8, 0, 6*ms, 30*ms, 0.02)}}

// thaw is ice that shatters, and a leap out of it.
var thaw = score{dip: dip{gain: 0.7, length: 200 * ms}, notes: notes{
	air(1.1, 0.6, 0, 6*ms, 200*ms, 0.05), ping(e7, 15*ms, 90*ms, 0.04), ping(c7, 50*ms, 90*ms, 0.04), ping(e7+3, 85*ms, 90*ms, 0.03),
	{wave: Triangle, hz: c5.hz(), glideTo: e6.hz(), delay: 30 * ms, swell: 12 * ms, hold: 80 * ms, length: 220 * ms, peak: 0.09},
}}

// magnet is a hum that winds up, in two voices that beat against each other, and then a till.
var magnet = score{dip: dip{gain: 0.45, length: 600 * ms}, notes: notes{
	{wave: Saw, hz: c3.hz(), glideTo: c5.hz(), swell: 40 * ms, hold: 380 * ms, length: 620 * ms, peak: 0.06},
	{wave: Saw, hz: 1.04 * c3.hz(), glideTo: 1.04 * c5.hz(), swell: 40 * ms, hold: 380 * ms, length: 620 * ms, peak: 0.035},
	pluck(g6, 520*ms, 120*ms, 0.08), ping(c7, 590*ms, 420*ms, 0.09),
}}

// robbed is a trombone that droops.
var robbed = score{dip: dip{gain: 0.6, length: 400 * ms}, notes: notes{
	{wave: Saw, hz: e4.hz(), glideTo: c4.hz(), swell: 25 * ms, hold: 70 * ms, length: 190 * ms, peak: 0.09},
	{wave: Saw, hz: c4.hz(), glideTo: g3.hz(), delay: 180 * ms, swell: 25 * ms, hold: 190 * ms, length: 520 * ms, peak: 0.09},
}}

// powerUp is a twinkle. It waits for the sound of the call that comes with it.
var powerUp = score{notes: notes{ping(g6, 200*ms, 110*ms, 0.05), ping(c7, 245*ms, 110*ms, 0.055), ping(e7+3, 290*ms, 200*ms, 0.055)}}
