package game

// Streak counts good presses in a row. It drives the celebration, never the score.
type Streak int

// Tier is how far a streak has escalated, from 0 to TopTier.
type Tier int

// TopTier is the highest tier.
const TopTier Tier = 4

// Threshold is the streak at which the tier begins.
func (t Tier) Threshold() Streak { return [...]Streak{0, 10, 20, 30, 50}[t] }

// Tier is the highest tier that the streak has reached.
func (s Streak) Tier() Tier {
	tier := TopTier
	for tier > 0 && s < tier.Threshold() {
		tier--
	}
	return tier
}

// Player is one seat's standing. Score is for the round; the rest spans the match.
type Player struct {
	Score       int
	RoundsWon   int
	Hits        int
	Misses      int
	Streak      Streak
	BestStreak  Streak
	StreakEnds  Millis
	LockedUntil Millis
	Finds       int // in Duel, where Hits counts marks
}

func (m *Match) score(seat Seat, cell Cell) {
	player := &m.players[seat]
	player.Score++
	player.Hits++
	player.Streak++
	player.BestStreak = max(player.BestStreak, player.Streak)
	player.StreakEnds = m.now + StreakLife
	m.emit(Event{Kind: Marked, Seat: seat, Cell: cell, Score: player.Score, Streak: player.Streak})
}

func (m *Match) miss(seat Seat, cell Cell) {
	player := &m.players[seat]
	player.Misses++
	player.LockedUntil = m.now + m.config.Lockout(seat)
	m.emit(Event{Kind: Missed, Seat: seat, Cell: cell})
	m.loseStreak(seat)
}

func (m *Match) isLocked(seat Seat) bool { return m.now < m.players[seat].LockedUntil }

func (m *Match) loseStreak(seat Seat) {
	if player := &m.players[seat]; player.Streak > 0 {
		m.emit(Event{Kind: StreakLost, Seat: seat, Streak: player.Streak})
		player.Streak = 0
	}
}
