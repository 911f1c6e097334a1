package game

import "slices"

const (
	rushTime    Millis = 45_000
	doubledTime Millis = 10_000 // at the end of a round
)

// A period is one part of a Rush round.
type period int

const (
	singlePoints period = iota
	doublePoints
	suddenDeath
)

// rush is Race against the clock, with chains and a board that refills.
type rush struct {
	calling
	period     period
	contending []Command // in sudden death, the leaders' share of a millisecond's commands
}

func newRush(m *Match) modeRules {
	m.events = slices.Grow(m.events, Cells) // one tap can make an event for most of the cells
	return &rush{calling: newCalling(m), contending: make([]Command, 0, usualAtOnce)}
}

// IsDoubled reports whether each tile is worth two points now, as at the end of a Rush.
func (m *Match) IsDoubled() bool { return m.isInPeriod(doublePoints) }

// IsSuddenDeath reports whether a Rush's time ran out with its leaders level.
func (m *Match) IsSuddenDeath() bool { return m.isInPeriod(suddenDeath) }

func (m *Match) isInPeriod(p period) bool {
	r, ok := m.mode.(*rush)
	return ok && r.period == p
}

func (r *rush) deal() { r.period = singlePoints }

func (r *rush) begin() { r.nextCall() }

func (r *rush) deadline() Millis { return min(r.periodEnds(), r.callTimesOut(), r.nextThaw()) }

func (r *rush) periodEnds() Millis {
	switch r.period {
	case singlePoints:
		return r.roundBegan + r.config.TimeLimit() - doubledTime
	case doublePoints:
		return r.roundBegan + r.config.TimeLimit()
	default:
		return never
	}
}

func (r *rush) expire() {
	switch {
	case r.now == r.nextThaw():
		r.thaw(r.now)
	case r.now < r.periodEnds():
		r.nextCall()
	case r.period == singlePoints:
		r.period = doublePoints
		r.emit(Event{Kind: DoublingBegan, Seat: Nobody})
	case r.leader() == Nobody:
		r.period = suddenDeath
		r.thaw(never)
		r.board.clearPowers()
		r.emit(Event{Kind: SuddenDeathBegan, Seat: Nobody})
	default:
		r.thaw(never)
		r.endRound()
	}
}

func (r *rush) apply(commands []Command) {
	if r.period == suddenDeath {
		commands = r.fromLeaders(commands)
	}
	before := r.SideScore(0)
	r.claimChains(commands, r.period == doublePoints)
	if goal, score := r.config.Expedition.Goal, r.SideScore(0); before < goal && goal <= score {
		r.emit(Event{Kind: GoalPassed, Seat: Nobody, Score: score})
	}
	switch {
	case r.period == suddenDeath && r.leader() != Nobody:
		r.endRound()
	case r.twoThirdsOfCallGone():
		r.nextCall()
	}
}

// fromLeaders drops the commands of those who were behind when time ran out.
func (r *rush) fromLeaders(commands []Command) []Command {
	r.contending = r.contending[:0]
	for _, command := range commands {
		if r.hasSeat(command.Seat) && r.SideScore(command.Seat) == r.topScore() {
			r.contending = append(r.contending, command)
		}
	}
	return r.contending
}

func (r *rush) nextCall() {
	leftover := r.retireCall()
	r.refill()
	r.reshuffleAtHalfTime(int(r.now-r.roundBegan), int(r.config.TimeLimit()))
	if r.period != suddenDeath {
		r.layPowers()
		r.layTreasure()
	}
	r.makeCall(r.source.next(&r.board, leftover))
}

// refill brings the claimed tiles back, with their numbers shuffled among their places.
func (r *rush) refill() {
	b, wasOpen := &r.board, r.board.open
	b.reopen(r.config.Grid())
	back := b.open.without(wasOpen)
	if back.Len() > 0 {
		b.shuffle(back, r.refills, r.now)
		r.emit(Event{Kind: Refilled, Seat: Nobody, Cells: back})
	}
}
