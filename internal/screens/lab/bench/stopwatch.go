package bench

import "time"

// A Stopwatch reads the effect time since a try.
type Stopwatch struct {
	running bool
	since   time.Duration
}

// Start is a stopwatch that starts now.
func (b *Bench) Start() Stopwatch { return Stopwatch{true, b.Trials.Time()} }

// Share runs from 0 to 1 over a length. It is 1 before the first start.
func (b *Bench) Share(s Stopwatch, length time.Duration) float32 {
	if !s.running {
		return 1
	}
	return min(float32(b.Trials.Time()-s.since)/float32(length), 1)
}

// A Metronome taps for the player, who then has both hands for the rows.
type Metronome struct {
	On   bool
	last Stopwatch
}

// Beat is a metronome's usual time between taps.
const Beat = 220 * ms

// Due reports whether it is time for the next tap.
func (b *Bench) Due(m *Metronome, beat time.Duration) bool {
	if !m.On || b.Share(m.last, beat) < 1 {
		return false
	}
	m.last = b.Start()
	return true
}
