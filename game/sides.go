package game

import "cmp"

// Sides says who plays with whom. A side is named by its first seat, so the sides of a match are its first few seats.
type Sides int

// The ways to take sides.
const (
	EachAlone Sides = iota // everyone for themselves
	Pairs                  // the first and third seats against the second and fourth
	Together               // one side with one streak, for one round
)

const pairSides = 2

// SidesNames are the names in flags and files, in order.
func SidesNames() []string { return []string{"all", "pairs", "together"} }

// String is the name in flags and files.
func (s Sides) String() string { return SidesNames()[s] }

// Of is the side that a seat plays for.
func (s Sides) Of(seat Seat) Seat {
	switch s {
	case Pairs:
		return seat % pairSides
	case Together:
		return 0
	default:
		return seat
	}
}

// Suit reports whether so many players can take these sides in the mode.
func (s Sides) Suit(mode Mode, seats int) bool {
	switch s {
	case Pairs:
		return mode.HasSides() && seats == 2*pairSides
	case Together:
		return mode.HasSides() && seats > 1
	default:
		return s == EachAlone
	}
}

// Sides counts the sides. With one, there is nobody to beat.
func (m *Match) Sides() Seat { return m.Side(m.Seats()-1) + 1 }

// Side is the side that a seat plays for.
func (m *Match) Side(seat Seat) Seat { return m.config.Sides.Of(seat) }

// AreAllies reports whether two seats play for one side. Nobody has no allies.
func (m *Match) AreAllies(a, b Seat) bool {
	return a != Nobody && b != Nobody && m.Side(a) == m.Side(b)
}

// SideScore adds up the scores of a seat and its allies.
func (m *Match) SideScore(seat Seat) (total int) {
	for ally := range m.Seats() {
		if m.AreAllies(seat, ally) {
			total += m.players[ally].Score
		}
	}
	return total
}

func (m *Match) topScore() (top int) {
	for side := range m.Sides() {
		top = max(top, m.SideScore(side))
	}
	return top
}

// leader is the side with the highest score. It is Nobody if that is shared.
func (m *Match) leader() Seat {
	leader, top := Nobody, m.topScore()
	for side := range m.Sides() {
		if m.SideScore(side) < top {
			continue
		}
		if leader != Nobody {
			return Nobody
		}
		leader = side
	}
	return leader
}

// bestRival is the best-placed of the seat's rival sides that qualify, or Nobody. The coin parts level ones.
func (m *Match) bestRival(seat Seat, qualifies func(side Seat) bool) Seat {
	return m.highest(m.SideScore, func(side Seat) bool { return side < m.Sides() && side != m.Side(seat) && qualifies(side) })
}

func (m *Match) topScorerOf(side Seat) Seat {
	return m.highest(func(seat Seat) int { return m.players[seat].Score }, func(seat Seat) bool { return m.AreAllies(seat, side) })
}

func (m *Match) highest(score func(Seat) int, counts func(Seat) bool) Seat {
	best, level := Nobody, 0
	for seat := range m.Seats() {
		switch {
		case !counts(seat):
		case best == Nobody || score(seat) > score(best):
			best, level = seat, 1
		case score(seat) == score(best):
			level++
			if m.coin.IntN(level) == 0 {
				best = seat
			}
		}
	}
	return best
}

// lastPlaced is the lowest scorer of the lowest side, or Nobody if all the sides are level. A coin settles a tie for last.
func (m *Match) lastPlaced() Seat {
	last, level := Nobody, 0
	for seat := range m.Seats() {
		switch order := m.compareStanding(seat, last); {
		case m.SideScore(seat) == m.topScore():
		case order < 0:
			last, level = seat, 1
		case order == 0:
			level++
			if m.twists.IntN(level) == 0 {
				last = seat
			}
		}
	}
	return last
}

// compareStanding is negative if a stands lower than b, as every seat does than Nobody.
func (m *Match) compareStanding(a, b Seat) int {
	if b == Nobody {
		return -1
	}
	return cmp.Or(m.SideScore(a)-m.SideScore(b), m.players[a].Score-m.players[b].Score)
}
