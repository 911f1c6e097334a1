package audio

import (
	"math/rand/v2"
	"strings"
)

const (
	stepsPerBeat  = 4
	stepsPerBar   = 4 * stepsPerBeat
	barsPerPhrase = 4
)

// A pattern is one bar of a part, a character for each step. A dot starts no note.
type pattern string

// stepsFrom is how long the note at a step has before the next one, or the bar's end.
func (p pattern) stepsFrom(step int) int {
	return len(p) - step - len(strings.TrimLeft(string(p[step+1:]), "."))
}

var (
	// A digit picks from the triad: 0 is the root, 2 the fifth.
	bassLines = []pattern{"0.....0.0.....2.", "0..0..0.....2...", "0.....2.0...0.2.", "0..0....0..2..0.", "0...0.2.0.....0."}
	// k is the kick, s the shaker, and S an accented one.
	grooves = []pattern{"k.s.S.s.k.s.S.s.", "k.s.S..sk.s.S.s.", "k.s.S.k...s.S.ss", "k..sS.s.k.k.S.s."}
	fills   = []pattern{"k.s.S.s.k.sSs.Ss", "k.s.S.k.k.s.SsSs"}
	// A digit counts chord tones upward.
	arpeggios = []pattern{"0.1.2.3.2.1.2.1.", "0.2.1.3.0.2.1.3.", "0..1..2.3..2..1.", "3.2.0.3.2.0.2.1.", "0.12.3.2.1.23.2.", "0.2.3.20.2.3.21."}
	rhythms   = []pattern{"x..x..x.x...x...", "x...x.x...x.x...", "..x.x.x.x.....x.", "x.....x.x.x.x...", "x.x...x...x.....", "x..x..x.....x.x."}
	cadences  = []pattern{"x...x...x.......", "x..x..x.........", "x.x.x..........."}
)

// A phrase is four bars of every part, whether or not that part is playing.
type phrase struct {
	stakes                       Stakes
	chords                       [barsPerPhrase]triad
	register                     pitch // the bottom of the pad's octave, which decides each chord's inversion
	bass, groove, fill, arpeggio pattern
	bars                         [barsPerPhrase]melodyBar
}

type melodyBar struct {
	rhythm  pattern
	pitches [stepsPerBar]pitch
}

// A composer writes phrases without end. It deals the progressions like a pack
// of cards, so all are heard before any comes back, and then with a new tune.
type composer struct {
	random *rand.Rand
	pack   [len(progressions)]int
	dealt  int
}

func newComposer(seed uint64) composer {
	c := composer{random: rand.New(rand.NewPCG(seed, 1))}
	for i := range c.pack {
		c.pack[i] = i
	}
	c.shuffle(c.pack[:])
	return c
}

func (c *composer) shuffle(cards []int) {
	c.random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
}

func (c *composer) deal() int {
	if c.dealt == len(c.pack) {
		// Each half is shuffled alone, which keeps the last few dealt from coming straight back.
		c.shuffle(c.pack[:len(c.pack)/2])
		c.shuffle(c.pack[len(c.pack)/2:])
		c.dealt = 0
	}
	c.dealt++
	return c.pack[c.dealt-1]
}

func (c *composer) pick(patterns []pattern) pattern { return patterns[c.random.IntN(len(patterns))] }

func (c *composer) chords(stakes Stakes) [barsPerPhrase]triad {
	if own := arrangements[stakes].progressions; len(own) > 0 {
		return own[c.random.IntN(len(own))]
	}
	return progressions[c.deal()]
}

func (c *composer) compose(stakes Stakes) phrase {
	p := phrase{
		stakes:   stakes,
		chords:   c.chords(stakes),
		register: 50 + pitch(c.random.IntN(11)),
		bass:     c.pick(bassLines), groove: c.pick(grooves), fill: c.pick(fills), arpeggio: c.pick(arpeggios),
	}
	// A motif, an answer, the motif again over a new chord, and a close: the return is what makes it a tune.
	theme, at := c.motif(rhythms), pitch(76)
	for bar, m := range [...]motif{theme, c.motif(rhythms), theme, c.motif(cadences)} {
		p.bars[bar], at = m.over(&p.chords[bar], at)
	}
	return p
}

// A motif is a rhythm, and whether each of its notes goes up (1) or down (-1).
type motif struct {
	rhythm pattern
	moves  [stepsPerBar]pitch
}

func (c *composer) motif(rhythms []pattern) motif {
	m, direction := motif{rhythm: c.pick(rhythms)}, pitch(1-2*c.random.IntN(2))
	for step := range m.rhythm {
		if m.rhythm[step] != '.' && c.random.IntN(4) == 0 {
			direction = -direction
		}
		m.moves[step] = direction
	}
	return m
}

// over walks the motif on from a pitch. Strong and long notes are the chord's; the rest pass through the pentatonic scale.
func (m motif) over(chord *triad, at pitch) (melodyBar, pitch) {
	const lowest, highest pitch = 67, 84 // under the cue for a new call, which must never be mistaken
	bar, mirror := melodyBar{rhythm: m.rhythm}, pitch(1)
	for step := range m.rhythm {
		if m.rhythm[step] == '.' {
			continue
		}
		keys := pentatonic
		if step%(stepsPerBar/2) == 0 || m.rhythm.stepsFrom(step) > 2 {
			keys = chord[:]
		}
		// At the edge of its range the tune turns round for good, or it would bounce there.
		if to := at.next(mirror*m.moves[step], keys); to < lowest || to > highest {
			mirror = -mirror
		}
		at = at.next(mirror*m.moves[step], keys)
		bar.pitches[step] = at
	}
	return bar, at
}
