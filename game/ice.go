package game

// FreezeTime is how long ice stops a side.
const FreezeTime Millis = 2000

// thawedTime is how long after a thaw the ice passes a side over, so that nobody is kept out of the game.
const thawedTime Millis = 3000

// IsFrozen reports whether ice holds the seat. Its cursor still moves, its streak waits, and its taps are ignored.
func (m *Match) IsFrozen(seat Seat) bool { return m.now < m.players[seat].FrozenUntil }

func (m *Match) freeze(_ *bid, used Event) {
	side := m.bestRival(used.Seat, m.canFreeze)
	for seat := range m.Seats() {
		if m.AreAllies(seat, side) {
			m.players[seat].FrozenUntil, m.players[seat].FrozenBy = m.now+FreezeTime, used.Seat
			m.delayStreak(seat, FreezeTime)
			m.frozen, used.Targets = m.frozen.with(seat), used.Targets.with(seat)
		}
	}
	m.emit(used)
}

func (m *Match) canFreeze(side Seat) bool {
	thaw := m.players[side].FrozenUntil
	return thaw == 0 || m.now >= thaw+thawedTime
}

func (m *Match) nextThaw() Millis {
	next := never
	for seat := range m.Seats() {
		if m.frozen.Has(seat) {
			next = min(next, m.players[seat].FrozenUntil)
		}
	}
	return next
}

// thaw frees, now, each seat whose ice would melt by a time.
func (m *Match) thaw(by Millis) {
	for seat := range m.Seats() {
		if player := &m.players[seat]; m.frozen.Has(seat) && player.FrozenUntil <= by {
			m.delayStreak(seat, m.now-player.FrozenUntil)
			player.FrozenUntil, m.frozen = m.now, m.frozen.without(seat)
			m.emit(Event{Kind: Thawed, Seat: seat})
		}
	}
}

func (m *Match) delayStreak(seat Seat, by Millis) {
	m.players[seat].StreakEnds += by
	m.streakRenewed[seat] += by
}
