package juice

import "numberhunt/game"

// matchTuning is the numbers behind what only a whole match shows.
type matchTuning struct{}

var fullMatch = matchTuning{}

func (m matchTuning) scaled(_ Strengths, _ bool) matchTuning { return m }

func (e *Effects) panelShakeSize(game.Seat) shake { return e.tuning.small }
