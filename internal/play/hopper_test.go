package play

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

const testHop game.Millis = 500

// alone opens play for one person with that help.
func alone(config game.Config, help game.Handicap) *Match {
	config.Rules, config.Seats, config.RoundsToWin, config.Hop = game.RulesVersion, 1, 1, testHop
	config.SetHandicap(0, help)
	m := New(config, seating.Lineup{seating.Person(input.WASD)}.Players())
	m.Deal(0)
	m.Run(beats * beatTime)
	return m
}

func (m *Match) realTime(at game.Millis) time.Duration {
	return m.clockStart + time.Duration(at)*time.Millisecond
}

// runThrough settles a millisecond of the match, and all before it.
func (m *Match) runThrough(at game.Millis) { m.Run(m.realTime(at + 1)) }

func (m *Match) pressAt(at game.Millis) {
	m.Run(m.realTime(at))
	m.Act(0, Gesture{At: m.realTime(at), Press: true})
	m.runThrough(at)
}

// hopToRightThenWrong returns when the cursor has landed on a right number with a wrong one next.
func hopToRightThenWrong(m *Match) (right game.Cell, landed game.Millis) {
	for landed = testHop; ; landed += testHop {
		m.runThrough(landed)
		next, _, _ := m.NextHop(0)
		if m.Rules.IsRight(m.Cursor(0)) && !m.Rules.IsRight(next) {
			return m.Cursor(0), landed
		}
	}
}

func TestALatePressTakesTheNumberBefore(t *testing.T) {
	for late, taken := range map[game.Millis]bool{-1: true, 0: true, 1: true, 150: true, 151: false} {
		m := alone(game.Config{Seed: 3}, game.Handicap{OneButton: true})
		right, landed := hopToRightThenWrong(m)
		m.pressAt(landed + testHop + late)
		if got := m.Rules.Owner(right) == 0; got != taken {
			t.Errorf("%d ms after the hop, taken is %v", late, got)
		}
	}
}

func TestALatePressIsNoSecondChanceAfterALockout(t *testing.T) {
	m := alone(game.Config{Seed: 3}, game.Handicap{OneButton: true})
	for landed := testHop; landed < 20*testHop; landed += testHop {
		m.runThrough(landed)
		right, _, _ := m.NextHop(0)
		if m.Rules.IsRight(m.Cursor(0)) || !m.Rules.IsRight(right) {
			continue
		}
		m.pressAt(landed + latePress + 50)
		late := landed + 2*testHop + latePress
		if locked := m.Rules.Player(0).LockedUntil; locked <= landed+testHop || locked > late {
			t.Fatalf("the lockout ends at %d, and should end during the hop from %d", locked, landed+testHop)
		}
		m.pressAt(late)
		if m.Rules.Owner(right) != game.Nobody {
			t.Error("a number that came up during a lockout was taken late")
		}
		return
	}
	t.Fatal("no right number came up")
}

func TestHopsGoWhereShownAndAThirdAreRight(t *testing.T) {
	var right share
	for seed := range game.Seed(40) {
		m := alone(game.Config{Seed: seed, Numbers: game.NumberChoices()[seed%3]}, game.Handicap{OneButton: true})
		for hop := range game.Millis(60) {
			shown, _, _ := m.NextHop(0)
			m.runThrough((hop + 1) * testHop)
			if m.Cursor(0) != shown {
				t.Fatalf("seed %d: %d was shown, and the cursor went to %d", seed, shown, m.Cursor(0))
			}
			right.count(m.Rules.IsRight(shown))
		}
	}
	right.expect(t, "hops to a right number", 28, 38)
}

func TestARightNumberComesUpAsOftenAtASlowerHop(t *testing.T) {
	for hop, want := range map[game.Millis]float64{300: 3, 500: 3, 700: 2.14, 1000: 2, 2000: 2} {
		h, total := newHopper(game.Config{Hop: hop}, 0), 0
		for range 2000 {
			gap := h.drawGap()
			if total += gap; gap < 1 || gap > longestGap {
				t.Fatalf("a gap of %d hops", gap)
			}
		}
		if mean := float64(total) / 2000; mean < want-0.1 || mean > want+0.1 {
			t.Errorf("at %d ms, every %.2f hops", hop, mean)
		}
	}
}

func TestCursorsWaitThroughTheCountdownAfterAPause(t *testing.T) {
	m := New(game.Config{Rules: game.RulesVersion, Seats: 1}, seating.Lineup{seating.Person(input.WASD)}.Players())
	m.Deal(0)
	start := m.Cursor(0)
	stepsAt := func(at time.Duration) bool {
		m.Run(at)
		was := m.Cursor(0)
		m.Act(0, Gesture{At: at, Right: 1})
		return m.Cursor(0) != was
	}
	if !stepsAt(time.Second) || !stepsAt(3*time.Second) {
		t.Fatal("the cursor is stuck before any pause")
	}
	m.Run(4 * time.Second)
	m.Pause(4 * time.Second)
	m.Resume(10 * time.Second)
	m.Act(0, Gesture{At: 10 * time.Second, Points: true, Aim: Aim{Cell: start}})
	if m.Cursor(0) == start || stepsAt(12*time.Second) || !stepsAt(13*time.Second) {
		t.Error("the cursor should move again only when play does")
	}
}

func TestAOneButtonStreakLastsFiveHops(t *testing.T) {
	m := alone(game.Config{Mode: game.SprintMode}, game.Handicap{OneButton: true})
	_, landed := hopToRightThenWrong(m)
	m.pressAt(landed + 200)
	left, _ := m.Rules.StreakLeft(0)
	if left != 5*testHop {
		t.Errorf("the streak has %d ms left", left)
	}
}

func TestAHintIsTheNearestRightNumber(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := alone(game.Config{
			Seed:    game.Seed(rapid.Uint64().Draw(t, "seed")),
			Mode:    rapid.SampledFrom([]game.Mode{game.RaceMode, game.RushMode, game.SprintMode}).Draw(t, "mode"),
			Numbers: rapid.SampledFrom(game.NumberChoices()).Draw(t, "numbers"),
		}, game.Handicap{Hints: true})
		grid := m.Rules.Config().Grid()
		cursor := game.Cell(rapid.IntRange(0, grid.Columns*grid.Rows-1).Draw(t, "cursor"))
		m.send(m.realTime(1), game.Command{Verb: game.Move, Cell: cursor})
		m.runThrough(hintAfter - 1)
		if m.Hint(0) != game.NoCell {
			t.Fatal("the hint came early")
		}
		m.runThrough(hintAfter)
		hint := m.Hint(0)
		if hint == game.NoCell || !m.Rules.IsRight(hint) {
			t.Fatalf("the hint is on %d", hint)
		}
		for cell := range grid.Cells() {
			if m.Rules.IsRight(cell) && steps(grid, cursor, cell) < steps(grid, cursor, hint) {
				t.Fatalf("%d is nearer to %d than %d", cell, cursor, hint)
			}
		}
	})
}
