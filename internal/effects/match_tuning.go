package effects

import (
	"time"

	"numberhunt/game"
)

// matchTuning is the numbers behind what only a whole match shows.
type matchTuning struct {
	// A sheet's squares are a third of a cell wide, and are marked six times a second.
	squareSpread, squareSize float32 // as shares of a cell's burst

	// A board of bright tiles that shakes more often than this flickers along every
	// edge, past the flash limit. The presses in between shake their own panel.
	boardShakeGap time.Duration

	tenseFrom float32 // the share of a round that is gone when it starts to tighten

	entrance      time.Duration // of a screen
	entranceScale float32
	shrug         time.Duration // the answer to a press that does nothing
	shrugGrowth   float32
	countUp       time.Duration // of a result
}

var fullMatch = matchTuning{
	squareSpread: 0.6, squareSize: 0.8,
	boardShakeGap: 1100 * ms,
	tenseFrom:     0.7,
	entrance:      160 * ms, entranceScale: 0.975,
	shrug: 160 * ms, shrugGrowth: 7,
	countUp: 650 * ms,
}

func (m matchTuning) scaled(s Strengths, reduced bool) matchTuning {
	m.entranceScale = lerp(1, m.entranceScale, s.Squash)
	m.shrugGrowth *= s.Squash
	if reduced {
		m.countUp = 0
	}
	return m
}

func (e *Effects) panelShakeSize(seat game.Seat) shake {
	return *e.tuning.shakes()[e.match.seats[seat].shakeSize]
}
