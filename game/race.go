package game

import "math/rand/v2"

// Config sets up a match.
type Config struct {
	Seed        Seed
	Seats       int // one seat makes it a time trial of one round
	RoundsToWin int
	Calls       CallSet
}

// Phase is where a match stands.
type Phase int

// The phases. Deal leads from RoundOver back to Playing.
const (
	Playing Phase = iota
	RoundOver
	MatchOver
)

// Each use of chance has its own stream, so a tossed coin cannot change a later board.
const (
	boardStream = iota + 1
	callStream
	coinStream
)

// Race is a match of the main mode: one shared board, and calls that name the right cells.
type Race struct {
	roundsToWin  int
	boards, coin *rand.Rand
	caller       caller

	now     Millis
	phase   Phase
	board   board
	call    Call
	players []Player

	bids   []bid
	events []Event
}

// NewRace deals the first round. Its first call comes with the first Step.
func NewRace(config Config) *Race {
	stream := func(id uint64) *rand.Rand { return rand.New(rand.NewPCG(uint64(config.Seed), id)) }
	r := &Race{
		roundsToWin: config.RoundsToWin,
		boards:      stream(boardStream),
		coin:        stream(coinStream),
		caller:      caller{set: config.Calls, random: stream(callStream)},
		phase:       RoundOver,
		players:     make([]Player, max(config.Seats, 1)),
		bids:        make([]bid, 0, 8),
		events:      make([]Event, 0, 16),
	}
	if len(r.players) == 1 {
		r.roundsToWin = 1
	}
	r.Deal()
	return r
}

// Deal starts the next round once one is over. Streaks carry into it; lockouts do not.
func (r *Race) Deal() {
	if r.phase != RoundOver {
		return
	}
	r.phase, r.board, r.call = Playing, dealBoard(r.boards), Call{}
	for seat := range r.players {
		r.players[seat].Score, r.players[seat].LockedUntil = 0, 0
	}
}

// Step moves match time on to now, then applies presses that all happened at
// that millisecond. The events it returns are valid until the next Step.
func (r *Race) Step(now Millis, presses []Press) []Event {
	r.events = r.events[:0]
	if r.phase != Playing {
		return nil
	}
	if r.call == (Call{}) {
		r.nextCall()
	}
	r.runDeadlines(max(now, r.now))
	r.resolve(presses)
	switch {
	case r.board.open.Len() == 0:
		r.endRound()
	case r.callIsSpent():
		r.nextCall()
	}
	return r.events
}

// Now is the match time of the last Step.
func (r *Race) Now() Millis { return r.now }

// Phase is where the match stands.
func (r *Race) Phase() Phase { return r.phase }

// Call is the current call. It is empty until a round's first Step.
func (r *Race) Call() Call { return r.call }

// Number is what the cell shows.
func (r *Race) Number(cell Cell) Number { return r.board.numbers[cell] }

// Owner is the seat that claimed the cell, or Nobody.
func (r *Race) Owner(cell Cell) Seat { return r.board.owners[cell] }

// Seats counts the players.
func (r *Race) Seats() Seat { return Seat(len(r.players)) }

// Player is the seat's standing.
func (r *Race) Player(seat Seat) Player { return r.players[seat] }

// RoundsToWin is how many round wins take the match.
func (r *Race) RoundsToWin() int { return r.roundsToWin }

// runDeadlines fires each deadline at its own millisecond, in order, so the
// events do not depend on how often Step is called.
func (r *Race) runDeadlines(until Millis) {
	for {
		due, whose := until+1, Nobody
		if !r.callIsLast() {
			due = r.call.Since + callLife
		}
		for seat, player := range r.players {
			if player.Streak > 0 && player.StreakEnds < due {
				due, whose = player.StreakEnds, Seat(seat)
			}
		}
		if due > until {
			r.now = until
			return
		}
		r.now = due
		if whose == Nobody {
			r.nextCall()
		} else {
			r.loseStreak(whose)
		}
	}
}

func (r *Race) leftover() CellSet { return r.call.Cells.and(r.board.open) }

// callIsLast reports whether the call covers every open cell, as only "Everything!" does.
func (r *Race) callIsLast() bool {
	return r.leftover() == r.board.open && r.board.open.Len() <= everythingAt
}

func (r *Race) callIsSpent() bool {
	twoThirdsGone := r.leftover().Len()*3 <= r.call.Cells.Len()
	return !r.callIsLast() && (twoThirdsGone || r.board.open.Len() <= everythingAt)
}

func (r *Race) nextCall() {
	leftover := r.leftover()
	for cell := range Cell(Cells) {
		if leftover.Has(cell) {
			r.board.graceEnds[cell] = r.now + callGrace
		}
	}
	r.call = r.caller.next(&r.board, leftover)
	r.call.Since = r.now
	r.emit(Event{Kind: Called, Seat: Nobody, Call: r.call})
}

func (r *Race) endRound() {
	winner, best := Nobody, -1
	for seat, player := range r.players {
		switch {
		case player.Score > best:
			winner, best = Seat(seat), player.Score
		case player.Score == best:
			winner = Nobody
		}
	}
	r.phase = RoundOver
	r.emit(Event{Kind: RoundEnded, Seat: winner})
	if winner == Nobody {
		return
	}
	r.players[winner].RoundsWon++
	if r.players[winner].RoundsWon >= r.roundsToWin {
		r.phase = MatchOver
		r.emit(Event{Kind: MatchEnded, Seat: winner})
	}
}

func (r *Race) emit(event Event) {
	event.At = r.now
	r.events = append(r.events, event)
}
