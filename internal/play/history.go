package play

import "numberhunt/game"

// History is the scores after each deal and each mark.
type History []Moment

// Moment is one entry of a History.
type Moment struct {
	At      game.Millis
	Marker  game.Seat          // game.Nobody for a deal
	Chained bool               // the mark is a tile that a chain took, and not the one that was tapped
	Scores  [game.MaxSeats]int // each seat's own
	Sides   game.Sides
	Streak  game.Streak // the Marker's
}

// IsDeal reports whether the moment began a round.
func (m Moment) IsDeal() bool { return m.Marker == game.Nobody }

// Score is that of a seat's side.
func (m Moment) Score(seat game.Seat) (total int) {
	for ally, score := range m.Scores {
		if m.Sides.Of(game.Seat(ally)) == m.Sides.Of(seat) {
			total += score
		}
	}
	return total
}

// Lead is how far a seat's side is ahead of its best rival. It is negative for one that trails.
func (m Moment) Lead(seat game.Seat) int {
	best := 0
	for rival := range game.Seat(game.MaxSeats) {
		if m.Sides.Of(rival) != m.Sides.Of(seat) {
			best = max(best, m.Score(rival))
		}
	}
	return m.Score(seat) - best
}

// Leader is the side with the highest score, or game.Nobody if that is shared.
func (m Moment) Leader() game.Seat {
	for seat := range game.Seat(len(m.Scores)) {
		if m.Lead(seat) > 0 {
			return seat
		}
	}
	return game.Nobody
}

func (h *History) note(rules *game.Match, moment Moment) {
	moment.Sides = rules.Config().Sides
	for seat := range rules.Seats() {
		moment.Scores[seat] = rules.Player(seat).Score
	}
	*h = append(*h, moment)
}

// Latest is the last entry.
func (h History) Latest() Moment { return h[len(h)-1] }

// RoundStart is when the latest round was dealt.
func (h History) RoundStart() game.Millis {
	last := len(h) - 1
	for !h[last].IsDeal() {
		last--
	}
	return h[last].At
}

// Marks yields the time of each mark.
func (h History) Marks(yield func(game.Millis) bool) {
	for _, m := range h {
		if !m.IsDeal() && !yield(m.At) {
			return
		}
	}
}

// Chained counts the tiles that a seat got without tapping them.
func (h History) Chained(seat game.Seat) (tiles int) {
	for _, m := range h {
		if m.Marker == seat && m.Chained {
			tiles++
		}
	}
	return tiles
}
