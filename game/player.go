package game

import "iter"

// Streak counts good presses in a row. It drives the celebration. With powers, in LightsOut or on an Expedition, its Tier also counts in the rules.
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

// Player is one seat's standing. Score is its own, for the round; the rest spans the match.
// Those who play Together all hold the same Streak, BestStreak and StreakEnds.
type Player struct {
	Score        int
	RoundsWon    int
	Hits         int
	Misses       int
	Streak       Streak
	BestStreak   Streak
	StreakEnds   Millis
	LockedUntil  Millis
	FrozenUntil  Millis
	FrozenBy     Seat // while the seat IsFrozen
	Finds        int  // in Duel, where Hits counts marks
	LongestChain int  // in Rush, where Hits counts tiles
}

// StreakLeft is how long the seat's streak will last without another good tap, out of the time that
// it had when a tap or a new call last renewed it. With no streak, left is 0. The whole is never 0.
func (m *Match) StreakLeft(seat Seat) (left, whole Millis) {
	player := &m.players[seat]
	if player.Streak == 0 {
		return 0, StreakLife
	}
	return player.StreakEnds - max(m.now, player.FrozenUntil), player.StreakEnds - m.streakRenewed[seat]
}

// score gives a seat a cell's points, and a step of its streak. It completes the event and emits it.
func (m *Match) score(mark Event) {
	m.renewStreak(mark.Seat, m.config.streakLife(mark.Seat))
	for seat := range m.sharersOfStreak(mark.Seat) {
		sharer := &m.players[seat]
		sharer.Streak += m.config.streakStep()
		sharer.BestStreak = max(sharer.BestStreak, sharer.Streak)
	}
	player := &m.players[mark.Seat]
	mark.Kind = Marked
	player.Score += mark.Points()
	player.Hits++
	mark.Score, mark.Streak = player.Score, player.Streak
	m.emit(mark)
}

// renewStreak never shortens a live streak. A frozen seat's time starts at its thaw.
func (m *Match) renewStreak(seat Seat, life Millis) {
	for sharer := range m.sharersOfStreak(seat) {
		player := &m.players[sharer]
		from := max(m.now, player.FrozenUntil)
		if player.Streak == 0 || player.StreakEnds < from+life {
			player.StreakEnds = from + life
		}
		m.streakRenewed[sharer] = from
	}
}

// sharersOfStreak yields the seats whose Player holds this seat's streak: itself, or everyone who plays Together.
func (m *Match) sharersOfStreak(seat Seat) iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for other := range m.Seats() {
			if (other == seat || m.config.Sides == Together) && !yield(other) {
				return
			}
		}
	}
}

func (m *Match) loseStreak(seat Seat) {
	if lost := m.players[seat].Streak; lost > 0 {
		m.emit(Event{Kind: StreakLost, Seat: seat, Streak: lost})
	}
	for sharer := range m.sharersOfStreak(seat) {
		m.players[sharer].Streak = 0
	}
}
