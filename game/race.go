package game

// Race is a Match. Its Config's zero Mode is RaceMode.
type Race = Match

// NewRace is New.
func NewRace(config Config) *Race { return New(config) }

// race has one shared board, and calls that name the right cells until it is full.
type race struct {
	calling
	victoryLap bool
}

func newRace(m *Match) modeRules { return &race{calling: newCalling(m)} }

// IsVictoryLap reports whether a Race's round is decided, so that every open cell is right.
func (m *Match) IsVictoryLap() bool {
	r, ok := m.mode.(*race)
	return ok && r.victoryLap
}

func (r *race) deal() { r.victoryLap = false }

func (r *race) begin() { r.nextCall() }

func (r *race) deadline() Millis {
	if r.callIsLast() {
		return never
	}
	return r.callTimesOut()
}

func (r *race) expire() { r.nextCall() }

func (r *race) apply(commands []Command) {
	r.claim(commands)
	switch open := r.board.open.Len(); {
	case open == 0:
		r.endRound()
	case r.victoryLap: // nothing more changes until the board is full
	case r.leadIsSafe():
		r.beginVictoryLap()
	case r.reshuffleAtHalfTime(r.config.Stake()-open, r.config.Stake()):
		r.call = Call{} // its cells hold other numbers now
		r.nextCall()
	case !r.callIsLast() && (r.twoThirdsOfCallGone() || open <= r.source.scale.everythingAt):
		r.nextCall()
	}
}

func (r *race) callIsLast() bool { return r.call.Kind == CallEverything }

func (r *race) nextCall() { r.makeCall(r.source.next(&r.board, r.retireCall())) }

// leadIsSafe reports whether no rival could draw level, even by taking every open cell.
func (r *race) leadIsSafe() bool {
	leader := r.leader()
	if r.config.Rules < version2 || r.Sides() == 1 || leader == Nobody {
		return false
	}
	for side := range r.Sides() {
		if side != leader && r.SideScore(leader)-r.SideScore(side) <= r.board.open.Len() {
			return false
		}
	}
	return true
}

// beginVictoryLap spares the loser a search through a round that is lost.
func (r *race) beginVictoryLap() {
	r.victoryLap = true
	r.emit(Event{Kind: VictoryLapBegan, Seat: r.leader()})
	if !r.callIsLast() {
		r.makeCall(r.board.callEverything())
	}
}
