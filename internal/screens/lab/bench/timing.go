package bench

import (
	"time"

	"numberhunt/internal/effects"
	"numberhunt/render/juice"
)

// Start is this moment, on a clock that slow motion slows and no hitstop holds.
func (b *Bench) Start() juice.Trigger { return b.Effects.Fire(effects.MenuClock) }

// Share runs from 0 to 1 over a length after a start. It is 1 before the first.
func Share(start juice.Trigger, length time.Duration) float32 {
	return juice.Progress(start.Age(), length)
}

// A Metronome taps for the player, who then has both hands for the rows.
type Metronome struct {
	On   bool
	last juice.Trigger
}

// Beat is a metronome's usual time between taps.
const Beat = 220 * ms

// Due reports whether it is time for the next tap.
func (b *Bench) Due(m *Metronome, beat time.Duration) bool {
	if !m.On || Share(m.last, beat) < 1 {
		return false
	}
	m.last = b.Start()
	return true
}
