package game

// Looking must beat mashing. So from version 3, each miss doubles a seat's next lockout until the seat stops to look:
// until it lets a moment go by, outside any lockout, with no press. A slow child who is often wrong always does.
const (
	lookingTime   Millis = 500
	mostDoublings int    = 3
)

// haste is what decides the length of a seat's next lockout.
type haste struct {
	lastPress Millis
	doublings int
	lockout   Millis // the length of the latest
}

// LockoutLeft is how much longer a miss stops the seat, out of that lockout's whole length, which is never 0.
// The whole is Config.Lockout, or more for a player who is mashing.
func (m *Match) LockoutLeft(seat Seat) (left, whole Millis) {
	return max(m.players[seat].LockedUntil-m.now, 0), max(m.haste[seat].lockout, m.config.Lockout(seat))
}

func (m *Match) notePresses(commands []Command) {
	for _, c := range commands {
		if c.Verb != Tap || !m.hasSeat(c.Seat) {
			continue
		}
		h := &m.haste[c.Seat]
		if m.now >= max(h.lastPress, m.players[c.Seat].LockedUntil)+m.config.lookingTime(c.Seat) {
			h.doublings = 0
		}
		h.lastPress = m.now
	}
}

func (c *Config) lookingTime(seat Seat) Millis {
	if c.Hop > 0 && c.Handicap(seat).OneButton {
		return c.Hop + c.Hop/2 // a one-button player looks by letting a hop go by
	}
	return lookingTime
}

func (m *Match) miss(seat Seat, cell Cell) {
	player, h := &m.players[seat], &m.haste[seat]
	h.lockout = m.config.Lockout(seat) << h.doublings
	if m.config.Rules >= version3 {
		h.doublings = min(h.doublings+1, mostDoublings)
	}
	player.Misses++
	player.LockedUntil = m.now + h.lockout
	m.emit(Event{Kind: Missed, Seat: seat, Cell: cell})
	if m.config.Sides != Together { // so that nobody gets the blame
		m.loseStreak(seat)
	}
}

func (m *Match) isLocked(seat Seat) bool {
	return m.now < m.players[seat].LockedUntil || m.IsFrozen(seat)
}
