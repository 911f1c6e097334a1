package game

import "slices"

// Duel's numbers.
const (
	Squares         = 150 // on a sheet
	PickTime Millis = 3000

	duellists = 2

	markGap       Millis = 167 // at most six a second, which one finger can reach
	guessLockout  Millis = 1000
	guessDelay    Millis = 300 // so that the last turn's mashing is not a guess
	stopTime      Millis = 600 // a find is shown this long, and nobody can act
	fewestOnField        = 20
	// Calling first is worth about half a hunt's marks, so the other player gets those.
	secondCallerStart = 15
)

var duelGrid = Grid{Columns: 10, Rows: 6}

// Stage is one part of a Duel turn.
type Stage int

// The stages, in order.
const (
	Picking Stage = iota // the caller picks a number, with the field hidden
	Hunting              // the caller marks until the rival finds it
	Stopped              // it has just been found
)

// Offer is the numbers that a caller picks from.
type Offer [3]Number

// Turn is where a Duel stands.
type Turn struct {
	Stage       Stage
	Since       Millis // when the stage began
	Caller      Seat
	Offer       Offer
	Highlighted Cell // an index of Offer
	Target      Cell // where the called number is
}

// Hunter is the caller's rival.
func (t Turn) Hunter() Seat { return 1 - t.Caller }

// duel is the pen-and-paper game: one player marks squares for as long as the other hunts.
type duel struct {
	*Match
	firstCaller Seat
	turn        Turn
	sheets      [duellists][Squares]bool
	starts      [duellists]int // the squares that each was given

	nextMark Millis // the cap allows none sooner
	buffered bool   // a press came too soon, and waits for nextMark
	wanted   Cell   // that press's square
}

func newDuel(m *Match) modeRules { return &duel{Match: m, firstCaller: Seat(m.coin.IntN(duellists))} }

// Turn is where a Duel stands. In another mode it is the zero Turn.
func (m *Match) Turn() Turn {
	if d, ok := m.mode.(*duel); ok {
		return d.turn
	}
	return Turn{}
}

// Role is what a seat has to do.
type Role int

// The roles. Outside a Duel, every seat Hunts.
const (
	Hunts Role = iota // for a cell that fits the call
	Picks             // a number from the offer
	Marks             // squares of its sheet
	Waits
)

// Role is what the seat has to do now.
func (m *Match) Role(seat Seat) Role {
	d, ok := m.mode.(*duel)
	switch {
	case m.isOutOfTurn(seat):
		return Waits
	case !ok, d.turn.Stage == Hunting && seat != d.turn.Caller:
		return Hunts
	case d.turn.Stage == Hunting:
		return Marks
	case d.turn.Stage == Picking && seat == d.turn.Caller:
		return Picks
	default:
		return Waits
	}
}

// IsMarked reports whether a square of the seat's Duel sheet is marked.
func (m *Match) IsMarked(seat Seat, square Cell) bool {
	d, ok := m.mode.(*duel)
	return ok && d.sheets[seat][square]
}

// IsMarkWaiting reports whether a Mark came sooner than Duel's cap allows, and is held over until it may count.
func (m *Match) IsMarkWaiting() bool {
	d, ok := m.mode.(*duel)
	return ok && d.turn.Stage == Hunting && d.buffered
}

func (d *duel) deal() {
	d.turn = Turn{Since: d.now, Caller: (d.firstCaller + Seat(d.round-1)) % duellists, Target: NoCell}
	d.players[d.turn.Hunter()].Score += secondCallerStart
	for seat := range d.sheets {
		d.starts[seat] = d.players[seat].Score
		for square := range Squares {
			d.sheets[seat][square] = square < d.players[seat].Score
		}
	}
}

func (d *duel) begin() { d.offer(d.turn.Caller) }

func (d *duel) deadline() Millis {
	switch {
	case d.turn.Stage == Picking:
		return d.turn.Since + PickTime
	case d.turn.Stage == Stopped:
		return d.turn.Since + stopTime
	case d.buffered:
		return d.nextMark
	}
	return never
}

func (d *duel) expire() {
	switch d.turn.Stage {
	case Picking:
		d.pick()
	case Hunting:
		d.buffered = false
		d.mark(d.wanted)
	case Stopped:
		d.offer(d.turn.Hunter())
	}
}

// apply takes the caller's commands first: a mark in the millisecond of the find still counts.
func (d *duel) apply(commands []Command) {
	for _, command := range commands {
		if command.Seat == d.turn.Caller && d.phase == Playing {
			d.callerDoes(command)
		}
	}
	for _, command := range commands {
		if command.Seat == d.turn.Hunter() && command.Verb == Tap && d.phase == Playing {
			d.guess(command.Cell)
		}
	}
}

func (d *duel) callerDoes(command Command) {
	switch stage, verb := d.turn.Stage, command.Verb; {
	case stage == Picking && verb == Highlight && command.Cell >= 0 && int(command.Cell) < len(d.turn.Offer):
		d.turn.Highlighted = command.Cell
	case stage == Picking && verb == Pick:
		d.pick()
	case stage == Hunting && verb == Mark && d.now >= d.nextMark:
		d.mark(command.Cell)
	case stage == Hunting && verb == Mark && !d.buffered:
		d.buffered, d.wanted = true, command.Cell
	}
}

func (d *duel) offer(caller Seat) {
	if d.board.open.Len() < fewestOnField {
		d.board.reopen(duelGrid)
		d.emit(Event{Kind: Relaid, Seat: Nobody})
	}
	d.reshuffleAtHalfTime(max(d.progress(0), d.progress(1)), Squares)
	d.call, d.turn = Call{}, Turn{Stage: Picking, Since: d.now, Caller: caller, Highlighted: 1, Target: NoCell}
	left := d.board.open
	for i := range d.turn.Offer {
		cell := left.nth(d.calls.IntN(left.Len()))
		left.remove(cell)
		d.turn.Offer[i] = d.Number(cell)
	}
	d.emit(Event{Kind: Offered, Seat: caller, Offer: d.turn.Offer})
}

// progress scales a seat's own marks to a whole sheet, so that a head start is not half time.
func (d *duel) progress(seat Seat) int {
	return (d.players[seat].Score - d.starts[seat]) * Squares / (Squares - d.starts[seat])
}

func (d *duel) pick() {
	t := &d.turn
	t.Stage, t.Since, t.Target = Hunting, d.now, Cell(slices.Index(d.board.numbers[:], t.Offer[t.Highlighted]))
	d.buffered = false
	d.announce(d.board.callFor(t.Target), t.Hunter())
}

func (d *duel) mark(square Cell) {
	sheet := d.sheets[d.turn.Caller][:]
	if square < 0 || square >= Squares || sheet[square] {
		square = Cell(slices.Index(sheet, false))
	}
	sheet[square], d.nextMark = true, d.now+markGap
	d.score(Event{Seat: d.turn.Caller, Cell: square})
	if d.players[d.turn.Caller].Score == Squares {
		d.endRound()
	}
}

func (d *duel) guess(cell Cell) {
	hunter := d.turn.Hunter()
	switch {
	case d.turn.Stage != Hunting, d.now < d.turn.Since+guessDelay, d.isLocked(hunter), !d.board.open.Has(cell):
	case cell != d.turn.Target:
		d.miss(hunter, cell)
	default:
		d.board.claim(cell, hunter)
		d.players[hunter].Finds++
		d.turn.Stage, d.turn.Since = Stopped, d.now
		d.emit(Event{Kind: Found, Seat: hunter, Cell: cell})
	}
}
