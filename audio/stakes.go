package audio

// Stakes is a moment of a match that has music of its own.
type Stakes uint8

// The stakes. The parts and the tempo change on the next beat, and the chords at the next bar.
const (
	Ordinary      Stakes = iota
	AtMatchPoint         // minor chords over a throbbing bass
	OnVictoryLap         // major chords, with horns off the beat
	InLastSeconds        // the fastest: minor chords, a leaping bass and the clock
)

// An arrangement is how the band plays for some stakes. Its bass and groove
// replace the phrase's, and play however few layers there are.
type arrangement struct {
	slowest      float64 // beats a minute
	leastUrgency float64
	progressions [][barsPerPhrase]triad
	bass         pattern // 0 is the root, and 8 the octave above
	groove       pattern
	horns        pattern
}

var (
	minorProgressions = [][barsPerPhrase]triad{
		{aMinor, aMinor, fMajor, eMinor}, {aMinor, dMinor, aMinor, eMinor}, {dMinor, aMinor, eMinor, eMinor},
		{aMinor, fMajor, dMinor, eMinor}, {aMinor, eMinor, dMinor, eMinor},
	}
	majorProgressions = [][barsPerPhrase]triad{{cMajor, fMajor, cMajor, gMajor}, {cMajor, gMajor, fMajor, gMajor}, {fMajor, cMajor, fMajor, gMajor}}
)

var arrangements = [...]arrangement{
	Ordinary:      {slowest: calmTempo},
	AtMatchPoint:  {slowest: 114, progressions: minorProgressions, bass: "0.0.0.0.0.0.0.08", groove: "k..k....k..k..s."},
	OnVictoryLap:  {slowest: 128, progressions: majorProgressions, bass: "0...8...0...8.0.", groove: "k.s.S.s.k.k.S.ss", horns: "..x...x...x..x.."},
	InLastSeconds: {slowest: 148, progressions: minorProgressions, bass: "0.800.800.800.88", groove: "k.S.k.S.k.S.k.SS", leastUrgency: 1},
}

func (m *music) arrangement() *arrangement { return &arrangements[m.stakes] }

// drivingBass plays short notes with an edge, which a laptop's speakers can carry.
func (m *music) drivingBass(chord *triad, step int) {
	if place := m.arrangement().bass[step]; place != '.' {
		p := chord[0].from(lowestBass)
		if place == '8' {
			p += semitones
		}
		peak := 0.010 + 0.002*float64(m.layers) // so that a streak is still heard to grow
		m.start(note{wave: Saw, hz: p.hz(), peak: m.touch(peak), swell: 6 * ms, hold: m.steps(1) / 3, length: 240 * ms}, 0)
	}
}

func (m *music) horns(chord *triad, step int) {
	if line := m.arrangement().horns; line != "" && line[step] != '.' {
		for i, key := range chord[:] {
			m.start(note{wave: Saw, hz: key.from(c4).hz(), peak: m.touch(0.0050), swell: 8 * ms, hold: 50 * ms, length: 200 * ms}, 0.4*float32(i-1))
		}
	}
}
