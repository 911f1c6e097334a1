package play

import (
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// bestAim is the cell to tap, if the seat has one, and the last of any choices.
func bestAim(m *Match) Aim {
	aim := Aim{Cell: game.NoCell, Square: game.Squares - 1, Choice: 2}
	for cell := range m.Rules.Config().Grid().Cells() {
		if m.Rules.IsRight(cell) {
			aim.Cell = cell
		}
	}
	return aim
}

func TestGesturesAlonePlayEveryModeAndATwistWithNoScreen(t *testing.T) {
	for _, mode := range game.Modes() {
		config := game.Config{Rules: game.RulesVersion, Mode: mode, Seats: 2, RoundsToWin: 2, Twist: game.Tilted}
		m := New(config, seating.Lineup{seating.Person(input.WASD), seating.Person(input.Arrows)}.Players())
		m.Deal(0)
		for now := time.Duration(0); m.Stage() != Finished && now < time.Hour; now += 200 * time.Millisecond {
			m.Run(now)
			seat := game.Seat(0)
			if m.Stage() == Choosing {
				seat = 1
			}
			m.Act(seat, Gesture{At: now, Points: true, Aim: bestAim(m), Press: true})
		}
		if m.Stage() != Finished || m.Winner() != 0 || m.Rules.Player(0).Misses > 0 {
			t.Errorf("%s is at stage %d, with %+v", mode, m.Stage(), m.Rules.Player(0))
		}
	}
}
