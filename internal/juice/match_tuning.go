package juice

// matchTuning is the numbers behind what only a whole match shows.
type matchTuning struct{}

var fullMatch = matchTuning{}

func (m matchTuning) scaled(_ Strengths, _ bool) matchTuning { return m }
