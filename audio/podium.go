package audio

import "time"

// drumroll is a snare that swells for a second and a half, over a bass note that waits to be resolved.
var drumroll = func() score {
	const strokes, gap = 20, 72 * ms
	cue := score{notes: notes{{wave: mellow, hz: g3.hz(), swell: 1300 * ms, length: 1560 * ms, peak: 0.06}}}
	for i := range strokes {
		accent := 1 - 0.25*float64(i%2) // the weaker hand
		cue.notes[1+i] = air(0.3, 0.16, time.Duration(i)*gap, 6*ms, 130*ms, accent*(0.03+0.005*float64(i)))
	}
	return cue
}()

// anthem crowns a party: a crash over the roar of a crowd, and a short march in two parts that ends an octave up.
var anthem = score{dip: dip{gain: 0.25, length: 2400 * ms}, notes: notes{
	drum(150, 0, 600*ms, 0.22), air(0.7, 0.3, 0, 6*ms, 1100*ms, 0.08),
	{wave: hiss, hz: 0.05 * hissHz, glideTo: 0.09 * hissHz, swell: 350 * ms, hold: 1400 * ms, length: 2950 * ms, peak: 0.03},
	horn(c5, 0, 260*ms, 120*ms, 0.075), horn(e4, 0, 260*ms, 120*ms, 0.06),
	horn(g4, 360*ms, 50*ms, 70*ms, 0.08), horn(c5, 480*ms, 50*ms, 70*ms, 0.08),
	horn(e5, 600*ms, 200*ms, 110*ms, 0.075), horn(g4, 600*ms, 200*ms, 110*ms, 0.06),
	horn(c5, 900*ms, 50*ms, 70*ms, 0.08), horn(e5, 1020*ms, 50*ms, 70*ms, 0.08),
	horn(g5, 1140*ms, 200*ms, 110*ms, 0.07), horn(d5, 1140*ms, 200*ms, 110*ms, 0.06), drum(170, 1140*ms, 220*ms, 0.14),
	drum(140, 1440*ms, 700*ms, 0.22), air(0.7, 0.25, 1440*ms, 6*ms, 1200*ms, 0.08),
	{wave: mellow, hz: c3.hz(), delay: 1440 * ms, swell: 12 * ms, hold: 700 * ms, length: 1500 * ms, peak: 0.09},
	horn(g4, 1440*ms, 700*ms, 780*ms, 0.055), horn(e5, 1440*ms, 700*ms, 780*ms, 0.055), horn(c6, 1440*ms, 700*ms, 780*ms, 0.06),
	ping(c7, 1680*ms, 1200*ms, 0.08),
}}
