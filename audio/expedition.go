package audio

import "time"

const (
	topHaul = 3
	topPerk = 6
)

// haul is coins that pour. Each size pours more of them, and adds something underneath: a drum, then a chord, then a cymbal and a bass.
func (s Sound) haul() score {
	size := int(s.streakUpTo(topHaul))
	weight := float64(size) / topHaul
	var cue score
	for i := range 2 + 3*size {
		cue.notes[i] = ping(g5.climb(i), time.Duration(30+42*i)*ms, time.Duration(130+50*size)*ms, 0.06+0.02*weight)
	}
	under := cue.notes[2+3*size:]
	if size >= 1 {
		under[0] = drum(210-70*weight, 0, time.Duration(130*size)*ms, 0.07+0.09*weight)
	}
	if size >= 2 {
		cue.dip = dip{gain: 0.7, length: 250 * ms}
		for i, p := range [...]pitch{c4, g4, e5} {
			under[1+i] = horn(p, 20*ms, time.Duration(50*size)*ms, time.Duration(130*size)*ms, 0.045*weight)
		}
	}
	if size >= 3 {
		under[4], under[5] = air(0.8, 0.3, 0, 6*ms, 700*ms, 0.05), pluck(c3, 0, 700*ms, 0.07)
	}
	return cue
}

// perk is a small bell. Each perk that is held has its own step of the scale, so those that pay together play a tune.
func (s Sound) perk() score {
	p := c5.climb(int(s.streakUpTo(topPerk)))
	return score{notes: notes{pluck(p, 0, 130*ms, 0.075), ping(p+19, 0, 70*ms, 0.02)}}
}

// goal is a run up to a held chord, with bells over it. It is larger than a round's fanfare, and over sooner than a victory, as play goes on.
var goal = score{dip: dip{gain: 0.35, length: 900 * ms}, notes: notes{
	drum(170, 0, 260*ms, 0.2), air(0.1, 0.8, 0, 260*ms, 340*ms, 0.035),
	horn(g4, 0, 30*ms, 70*ms, 0.07), horn(c5, 90*ms, 30*ms, 70*ms, 0.07), horn(e5, 180*ms, 30*ms, 70*ms, 0.07),
	drum(140, 270*ms, 520*ms, 0.22), air(0.7, 0.25, 270*ms, 6*ms, 650*ms, 0.055),
	horn(c4, 270*ms, 380*ms, 600*ms, 0.055), horn(e5, 270*ms, 380*ms, 600*ms, 0.055), horn(g5, 270*ms, 380*ms, 600*ms, 0.06),
	ping(c6, 450*ms, 400*ms, 0.08), ping(e6, 550*ms, 450*ms, 0.08), ping(g6, 650*ms, 500*ms, 0.08), ping(c7, 750*ms, 700*ms, 0.08),
}}

// short waits for the buzzer, and then steps gently down a minor chord.
var short = score{dip: banner, notes: notes{
	pluck(e5, 380*ms, 300*ms, 0.12), pluck(c5, 600*ms, 300*ms, 0.12), pluck(a4, 820*ms, 900*ms, 0.13), pluck(a3, 820*ms, 900*ms, 0.09),
}}
