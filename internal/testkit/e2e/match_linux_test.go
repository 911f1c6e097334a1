package e2e

import (
	"slices"
	"testing"

	"numberhunt/internal/testkit/playtest"
)

var arrowKeys = []string{"Up", "Left", "Down", "Right", "Return"}

func TestAWholeMatchByMouseAndKeys(t *testing.T) {
	g := newDesk(t).launch("--seed", "11")
	x, y := playtest.Title().Place("race")
	g.click(x, y)
	g.untilScreen("setup")
	g.click(x, y) // a mouse that rests there joins
	g.keys("Return", "Return")

	for round := 1; round <= 2; round++ {
		g.untilPlay()
		for turn := 0; len(g.log().Of("round_end")) < round; turn++ {
			if turn%4 == 3 {
				g.keyRightCell(2, arrowKeys...)
			} else {
				g.clickRightCell()
			}
		}
		if end := g.log().Last("round_end"); end.Winner != 1 || !slices.Equal(end.Scores, []int{75, 24}) {
			t.Fatalf("round %d: %+v; the scores must add up to 99", round, end)
		}
	}
	g.verifiedReplay()

	var tiers []int
	for _, mark := range g.log().Of("mark") {
		tiers = append(tiers, mark.Tier)
	}
	slices.Sort(tiers)
	if end := g.log().Last("match_end"); !slices.Equal(slices.Compact(tiers), []int{0, 1, 2, 3, 4}) || end.Winner != 1 || !slices.Equal(end.Rounds, []int{2, 0}) {
		t.Errorf("tiers %v, and %+v", tiers, end)
	}

	g.enterUntil("board")
	g.untilScreen("match")
	if g.quit(); g.stderr() != "" {
		t.Errorf("with no sound device it printed %q", g.stderr())
	}
}

func TestTwoOnOneFrenchKeyboard(t *testing.T) {
	d := newDesk(t)
	d.run("setxkbmap", "fr")
	g := d.launch("--mode", "race", "--p1", "wasd", "--p2", "arrows")
	g.untilPlay()
	for range 3 {
		// X keycodes are positions: these are where a US keyboard has W, A, S, D and Space.
		if first, second := g.keyRightCell(1, "25", "38", "39", "40", "65"), g.keyRightCell(2, arrowKeys...); first.Seat != 1 || second.Seat != 2 {
			t.Fatalf("%+v, then %+v", first, second)
		}
	}
	g.keys("47") // the key that is printed M
	g.until("mute to be saved", func() bool { return g.saved().Muted })
}

func TestAHeldKeyRepeats(t *testing.T) {
	g := newDesk(t).launch("--mode", "race")
	g.run("xdotool", "keydown", "Right")
	g.until("a lap of the board", func() bool { return len(g.log().Of("cursor")) > 11 })
	g.run("xdotool", "keyup", "Right")
	if lap := g.log().Of("cursor"); lap[11].Cell != lap[0].Cell {
		t.Errorf("eleven steps led from %d to %d", lap[0].Cell, lap[11].Cell)
	}
}
