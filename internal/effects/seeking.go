package effects

import (
	"time"

	"numberhunt/render/draw"
)

// Step moves a paused match's effects on by that much.
func (e *Effects) Step(by time.Duration) {
	for c := matchClock; c < draw.Clocks; c++ {
		e.clocks[c].Advance(by)
	}
	e.Advance(e.now)
}

// Skip lets a stretch of a match pass unseen and unheard. What lasts, such as a streak's heat, is left
// as play would leave it, and everything else is over.
func (e *Effects) Skip(stretch func()) {
	const outlast, knockOns = 5 * time.Second, 3 // a chain's tile pops, its token lands, and the score settles
	wasMuted, burning := e.voice.muted, e.Heat.Now()
	e.voice.muted = true
	stretch()
	for range knockOns {
		e.Step(outlast)
	}
	e.particles.Clear()
	e.Board.scrubbing = scrubbing{}
	e.flamesBegan = e.clocks[matchClock].Now() - burning // flames carry on as they were, so a jump adds no flash
	e.voice.muted = wasMuted
}

// PlayheadStep is how far a replay plays before its bar moves on. It is 0 unless motion is reduced.
func (e *Effects) PlayheadStep() time.Duration { return e.tuning.playheadStep }
