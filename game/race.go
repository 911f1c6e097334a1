package game

const callLife Millis = 10_000

// Race is a Match. Its Config's zero Mode is RaceMode.
type Race = Match

// NewRace is New.
func NewRace(config Config) *Race { return New(config) }

// race is the main mode: one shared board, and calls that name the right cells.
type race struct {
	*Match
	caller caller
}

func newRace(m *Match) rules {
	return &race{Match: m, caller: caller{set: m.config.Calls, random: m.calls}}
}

func (r *race) deal() {}

func (r *race) open() { r.nextCall() }

func (r *race) deadline() Millis {
	if r.callIsLast() {
		return never
	}
	return r.call.Since + callLife
}

func (r *race) expire() { r.nextCall() }

func (r *race) apply(commands []Command) {
	r.claim(commands)
	switch {
	case r.board.open.Len() == 0:
		r.endRound()
	case r.reshuffleAtHalfTime(Cells - r.board.open.Len()):
		r.call = Call{} // its cells hold other numbers now
		r.nextCall()
	case r.callIsSpent():
		r.nextCall()
	}
}

func (m *Match) leftover() CellSet { return m.call.Cells.and(m.board.open) }

// callIsLast reports whether the call covers every open cell, as only "Everything!" does.
func (r *race) callIsLast() bool {
	return r.leftover() == r.board.open && r.board.open.Len() <= everythingAt
}

func (r *race) callIsSpent() bool {
	twoThirdsGone := r.leftover().Len()*3 <= r.call.Cells.Len()
	return !r.callIsLast() && (twoThirdsGone || r.board.open.Len() <= everythingAt)
}

func (r *race) nextCall() {
	leftover := r.leftover()
	for cell := range Cell(Cells) {
		if leftover.Has(cell) {
			r.board.graceEnds[cell] = r.now + grace
		}
	}
	r.announce(r.caller.next(&r.board, leftover), Nobody)
}
