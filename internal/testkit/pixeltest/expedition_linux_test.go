package pixeltest

import (
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/testkit/playtest"
)

// lastBoard holds seven perks that pay much. Each seed has its own boss.
func lastBoard(seed game.Seed, more ...playtest.Option) options {
	return slices.Concat(options{playtest.Seeded(seed)}, more, options{playtest.SavedRun(7, playtest.RichPerks...), playtest.FromTitle})
}

func openBoard(r *playtest.Rig) { r.OpenBoard() }

// scoringTo stops at a share of the board's goal, and rests.
func scoringTo(share game.Percent) step {
	return func(r *playtest.Rig) {
		r.OpenBoard()
		r.ScoreUntil(r.Log.Last("goal").Scored*int(share)/100, 100*ms)
		r.Wait(rest)
	}
}

// tappingToTime keeps the streak alive until a board is that old.
func tappingToTime(age time.Duration) step {
	return inTurn(openBoard, func(r *playtest.Rig) { tappingFor(age, 400*ms, 1)(r) })
}

func TestALastBoardAtTenTapsASecondFlashesAtMostAFifth(t *testing.T) {
	for _, m := range []moment{
		{"through its goal", lastBoard(7, byOneself), scoringTo(60), tappingFor(2500*ms, 100*ms, 1), "goal_passed"},
		{"at three", lastBoard(7, byOneself), scoringTo(60), tappingFor(3*second, 330*ms, 1), "goal_passed"},
		{"three players, into the last seconds", lastBoard(7, threePeople), tappingToTime(19 * second), tappingFor(2500*ms, 95*ms, 1, 2, 3), "double_points"},
		{"in the dark", lastBoard(darkBoss, byOneself), scoringTo(60), tappingFor(2500*ms, 100*ms, 1), "goal_passed"},
		{"to its end", lastBoard(7, byOneself, lowContrast), tappingToTime(28500 * ms), inTurn(tappingOut(100*ms, 1), waiting(2500*ms)), "match_end"},
	} {
		m.meter(t, humanRate)
	}
}

func TestNoRateOfPressesOnALastBoardPassesTheFlashLimit(t *testing.T) {
	for _, m := range []moment{
		{"at 30", lastBoard(7, byOneself), scoringTo(60), tappingFor(1500*ms, 32*ms, 1), "goal_passed"},
		{"at 100", lastBoard(7, byOneself), scoringTo(60), tappingFor(1500*ms, 9*ms, 1), "goal_passed"},
		{"at 1,000", lastBoard(7, byOneself), openBoard, tappingFor(1500*ms, 0, 1), "goal_passed"},
		{"at 100 with reduced motion", lastBoard(7, byOneself, reduced), openBoard, tappingFor(1500*ms, 9*ms, 1), "goal_passed"},
	} {
		m.meter(t, anyRate)
	}
}
