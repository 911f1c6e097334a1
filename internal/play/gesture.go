package play

import (
	"time"

	"numberhunt/game"
)

// A Gesture is what a person has done. It names no device and no place on a screen,
// so whatever can say which cell is pointed at can play a seat.
type Gesture struct {
	At          time.Duration // real time, up to which the match has been Run
	Right, Down int           // a step of the cursor, or of a highlight
	Points      bool          // at Aim, as a mouse does
	Aim         Aim
	Press       bool
	Repeat      bool // the press comes from a button that is being held
}

// Aim is what lies under a pointer. Each part is game.NoCell if there is none.
type Aim struct {
	Cell   game.Cell // of the board
	Square game.Cell // of the seat's sheet
	Choice game.Cell // an index of the twists or the numbers on offer
}

// Answer is what came of a gesture.
type Answer int

// The answers.
const (
	Unanswered  Answer = iota
	Answered           // already, or by the rules' next event or OnIgnored
	Highlighted        // another of the choices on offer
)

// Act turns a seat's gesture into the commands that it means at this moment.
func (m *Match) Act(seat game.Seat, g Gesture) Answer {
	role := game.Waits
	if m.stage == Playing {
		role = m.Rules.Role(seat)
	}
	if g.Repeat && role != game.Marks {
		return Unanswered
	}
	if g.Press {
		m.repeating[seat] = g.Repeat
	}
	switch {
	case m.IsOneButton(seat):
		return answeredIf(g.Press && m.pressButton(g.At, seat))
	case m.stage == Choosing:
		return m.chooseTwist(seat, g)
	case m.isResuming():
		return Unanswered
	case role == game.Picks:
		return m.pickNumber(seat, g)
	case role == game.Marks:
		return m.markSquare(seat, g)
	}
	m.steer(seat, g)
	taps := g.Press && m.stage == Playing
	if taps {
		m.send(g.At, game.Command{Seat: seat, Verb: game.Tap, Cell: m.Cursor(seat)})
	}
	return answeredIf(taps)
}

func answeredIf(answered bool) Answer {
	if answered {
		return Answered
	}
	return Unanswered
}

func (m *Match) send(at time.Duration, command game.Command) {
	m.referee.Send(m.matchTime(at), command)
}

// steer moves a seat's cursor as the gesture asks.
func (m *Match) steer(seat game.Seat, g Gesture) {
	cursor := g.Aim.Cell
	if !g.Points {
		cursor = m.Rules.Config().Grid().Step(m.Cursor(seat), g.Right, g.Down)
	}
	if cursor != m.Cursor(seat) {
		m.send(g.At, game.Command{Seat: seat, Verb: game.Move, Cell: cursor})
	}
}

// highlight moves among so many choices, and reports whether it did.
func (g Gesture) highlight(highlighted *game.Cell, choices int) (moved bool) {
	was := *highlighted
	*highlighted = game.Cell((int(was) + g.Right + g.Down + choices) % choices)
	if g.Points && g.Aim.Choice != game.NoCell {
		*highlighted = g.Aim.Choice
	}
	return *highlighted != was
}
