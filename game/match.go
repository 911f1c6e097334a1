package game

import "math/rand/v2"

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
	twistStream
	refillStream
	powerStream
)

// usualAtOnce is room for one millisecond's commands, so that play allocates nothing.
const usualAtOnce = 4 * MaxSeats

// modeRules are what sets one mode apart.
type modeRules interface {
	// deal readies a round whose board has just been laid.
	deal()
	// begin makes the round's first call or offer.
	begin()
	// deadline is when expire is next due, or never.
	deadline() Millis
	expire()
	// apply takes commands that all came in this millisecond.
	apply([]Command)
}

// Match is what the modes share: time, a board, players, streaks and rounds.
type Match struct {
	config                                       Config
	mode                                         modeRules
	boards, calls, coin, twists, refills, powers *rand.Rand

	now           Millis
	phase         Phase
	round         int
	roundBegan    Millis
	begun         bool
	board         board
	call          Call
	players       []Player
	streakRenewed []Millis // by seat
	haste         []haste  // by seat
	lamps         []Cell   // by seat
	frozen        SeatSet  // those who are yet to be Thawed
	twist         twistState
	callsMade     int
	footprints    [MaxSeats]footprint

	bids    []bid
	armed   []*bid // those that took a power
	sighted []Command
	spread  spread
	pricing takenTile
	taps    []Command
	events  []Event
}

// New deals the first round. Play opens with the first Apply.
func New(config Config) *Match {
	config = config.Settled()
	stream := func(id uint64) *rand.Rand { return rand.New(rand.NewPCG(uint64(config.Seed), id)) }
	m := &Match{
		config:        config,
		boards:        stream(boardStream),
		calls:         stream(callStream),
		coin:          stream(coinStream),
		twists:        stream(twistStream),
		refills:       stream(refillStream),
		powers:        stream(powerStream),
		streakRenewed: make([]Millis, config.Seats),
		haste:         make([]haste, config.Seats),
		lamps:         make([]Cell, config.Seats),
		phase:         RoundOver,
		players:       make([]Player, config.Seats),
		bids:          make([]bid, 0, usualAtOnce),
		armed:         make([]*bid, 0, config.powersOnBoard()),
		sighted:       make([]Command, 0, usualAtOnce),
		taps:          make([]Command, 0, usualAtOnce),
		events:        make([]Event, 0, 16),
	}
	m.mode = config.Mode.row().start(m)
	m.offerTwists(Nobody)
	if config.Twist != AnyTwist {
		m.twist.next = config.Twist
	}
	m.Deal()
	return m
}

// Deal starts the next round once one is over. Streaks carry into it; lockouts and ice do not.
func (m *Match) Deal() {
	if m.phase != RoundOver {
		return
	}
	m.round++
	m.phase, m.roundBegan, m.begun, m.call = Playing, m.now, false, Call{}
	m.twist = twistState{now: m.twist.next, chooser: Nobody}
	m.dealBoard()
	for seat := range m.Seats() {
		player := &m.players[seat]
		player.Score, player.LockedUntil, player.FrozenUntil = m.config.HeadStart(seat), 0, 0
		m.haste[seat], m.lamps[seat] = haste{}, m.config.Start(seat)
	}
	m.mode.deal()
}

// Apply moves match time on to now, then applies commands that all happened at
// that millisecond. The events it returns are valid until the next Apply.
func (m *Match) Apply(now Millis, commands []Command) []Event {
	m.events = m.events[:0]
	if m.phase != Playing {
		return nil
	}
	if !m.begun {
		m.begun = true
		m.mode.begin()
	}
	m.runDeadlines(max(now, m.now))
	if m.phase == Playing && len(commands) > 0 {
		if m.twist.now == LightsOut {
			commands = m.carryLamps(commands)
		}
		m.notePresses(commands)
		m.mode.apply(commands)
	}
	return m.events
}

// Step is Apply for commands that are all taps.
func (m *Match) Step(now Millis, presses []Press) []Event {
	m.taps = m.taps[:0]
	for _, press := range presses {
		m.taps = append(m.taps, Command{press.Seat, Tap, press.Cell})
	}
	return m.Apply(now, m.taps)
}

// Config is what the match was set up with, settled.
func (m *Match) Config() Config { return m.config }

// Now is the match time of the last Apply.
func (m *Match) Now() Millis { return m.now }

// Phase is where the match stands.
func (m *Match) Phase() Phase { return m.phase }

// Round counts from 1.
func (m *Match) Round() int { return m.round }

// TimeLeft is how much of the round's TimeLimit remains. It is 0 in a mode that has none.
func (m *Match) TimeLeft() Millis { return max(m.roundBegan+m.config.TimeLimit()-m.now, 0) }

// Call is the current call. It is empty until play opens, and while Duel's caller picks.
func (m *Match) Call() Call { return m.call }

// Number is the cell's value.
func (m *Match) Number(cell Cell) Number { return m.board.numbers[cell] }

// Label is how the cell spells its number.
func (m *Match) Label(cell Cell) string { return m.board.labels[cell] }

// Owner is the seat that claimed or found the cell, or Nobody.
func (m *Match) Owner(cell Cell) Seat { return m.board.owners[cell] }

// IsRight reports whether a tap on the cell would take it now.
func (m *Match) IsRight(cell Cell) bool {
	return m.board.open.Has(cell) && (m.call.Cells.Has(cell) || m.now < m.board.graceEnds[cell])
}

// Seats counts the players.
func (m *Match) Seats() Seat { return Seat(len(m.players)) }

func (m *Match) hasSeat(seat Seat) bool { return seat >= 0 && seat < m.Seats() }

// Player is the seat's standing.
func (m *Match) Player(seat Seat) Player { return m.players[seat] }

// RoundsToWin is how many round wins take the match.
func (m *Match) RoundsToWin() int { return m.config.RoundsToWin }

// runDeadlines fires each deadline at its own millisecond, in order, so the
// events do not depend on how often Apply is called.
func (m *Match) runDeadlines(until Millis) {
	for m.phase == Playing {
		due, whose := m.mode.deadline(), Nobody
		for seat := range m.Seats() {
			if player := &m.players[seat]; player.Streak > 0 && player.StreakEnds < due {
				due, whose = player.StreakEnds, seat
			}
		}
		if due > until || due == never {
			m.now = until
			return
		}
		m.now = due
		if whose == Nobody {
			m.mode.expire()
		} else {
			m.loseStreak(whose)
		}
	}
}

func (m *Match) announce(call Call, hunter Seat) {
	m.call = call
	m.callsMade++
	m.call.Since = m.now
	m.emit(Event{Kind: Called, Seat: hunter, Call: m.call})
}

// endRound gives the round to the leader.
func (m *Match) endRound() {
	winner := m.leader()
	m.phase = RoundOver
	m.emit(Event{Kind: RoundEnded, Seat: winner})
	for seat := range m.Seats() {
		if m.AreAllies(seat, winner) {
			m.players[seat].RoundsWon++
		}
	}
	if winner == Nobody && m.config.MayDraw || winner != Nobody && m.players[winner].RoundsWon >= m.config.RoundsToWin {
		m.phase = MatchOver
		m.emit(Event{Kind: MatchEnded, Seat: winner})
		return
	}
	m.offerTwists(winner)
}

func (m *Match) emit(event Event) {
	event.At = m.now
	m.events = append(m.events, event)
}
