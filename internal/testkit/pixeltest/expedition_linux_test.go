package pixeltest

import (
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

// lastBoard holds seven perks that pay much. Each seed has its own boss.
func lastBoard(seed game.Seed, more ...playtest.Option) options {
	return slices.Concat(options{playtest.Seeded(seed)}, more, options{playtest.SavedRun(7, playtest.RichPerks...), fromTitle})
}

const darkBoss, movingBoss game.Seed = 5, 7

func fromTitle(c *app.Config) { c.SkipMenus = false }

var threePeople = playtest.Seats("mouse", "arrows", "wasd")

// throughGoal taps for so long, and expects the goal to fall in that time.
func throughGoal(t *testing.T, length, gap time.Duration) step {
	return func(r *playtest.Rig) {
		goal, before := r.Log.Last("goal").Scored, r.BoardScore()
		if tappingFor(length, gap, 1)(r); before >= goal || r.BoardScore() < goal {
			t.Errorf("the score went from %d to %d, and the goal is %d", before, r.BoardScore(), goal)
		}
	}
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
	return inTurn(openBoard, tappingFor(age, 400*ms, 1))
}

func TestALastBoardAtTenTapsASecondFlashesAtMostAFifth(t *testing.T) {
	for _, m := range []moment{
		{"through its goal", lastBoard(movingBoss, byOneself), scoringTo(60), throughGoal(t, 2500*ms, 100*ms), "board"},
		{"at three", lastBoard(movingBoss, byOneself), scoringTo(80), throughGoal(t, 3*second, 330*ms), "board"},
		{"three players, into the last seconds", lastBoard(movingBoss, threePeople), tappingToTime(19 * second), tappingFor(2500*ms, 95*ms, 1, 2, 3), "double_points"},
		{"in the dark", lastBoard(darkBoss, byOneself), scoringTo(80), throughGoal(t, 2000*ms, 100*ms), "board"},
		{"to its end", lastBoard(movingBoss, byOneself, lowContrast), tappingToTime(29 * second), inTurn(tappingOut(100*ms, 1), waiting(2*second)), "match_end"},
	} {
		m.meter(t, humanRate)
	}
}

func TestNoRateOfPressesOnALastBoardPassesTheFlashLimit(t *testing.T) {
	for _, m := range []moment{
		{"at 30", lastBoard(movingBoss, byOneself), scoringTo(60), throughGoal(t, 1500*ms, 32*ms), "board"},
		{"at 100", lastBoard(movingBoss, byOneself), scoringTo(60), throughGoal(t, 1500*ms, 9*ms), "board"},
		{"at 1,000", lastBoard(movingBoss, byOneself), openBoard, throughGoal(t, 1500*ms, 0), "board"},
		{"at 100 with reduced motion", lastBoard(movingBoss, byOneself, reduced), openBoard, throughGoal(t, 1500*ms, 9*ms), "board"},
	} {
		m.meter(t, anyRate)
	}
}
