package play

import (
	"slices"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/seating"
)

// tapAlone plays a solo game with a right tap after each gap that the function gives.
func tapAlone(mode game.Mode, gap func(tap int) game.Millis) *Match {
	m := New(game.Config{Rules: game.RulesVersion, Mode: mode, Seed: 3}, seating.Lineup{seating.Person(input.Mouse)}.Players())
	m.Deal(0)
	m.Run(beats * beatTime)
	for tap, at := 0, gap(0); ; tap, at = tap+1, at+gap(tap+1) {
		if m.Run(m.clockStart + time.Duration(at)*time.Millisecond); m.IsOver() {
			return m
		}
		for cell := range m.Rules.Config().Grid().Cells() {
			if m.Rules.IsRight(cell) {
				m.referee.Send(at, game.Command{Verb: game.Tap, Cell: cell})
				break
			}
		}
	}
}

func steadily(int) game.Millis { return 500 }

func TestASummaryFollowsItsRun(t *testing.T) {
	sprint := tapAlone(game.SprintMode, steadily)
	pace := sprint.Summary().Pace(sprint.Rules.Config())
	if pace.End() != (Checkpoint{12_500, 25}) || pace.TimeOf(10) != 5000 || pace.PointsBy(5250) != 10.5 || sprint.LeadOver(Checkpoint{At: 13_000}) != 500 {
		t.Errorf("a steady Sprint has the pace %v", pace)
	}
	rush := tapAlone(game.RushMode, steadily)
	summary, score := rush.Summary(), rush.Rules.Player(0).Score
	if !slices.IsSorted(summary[:]) || summary[0] < 11 || summary[Checkpoints-1] != score || rush.LeadOver(Checkpoint{Points: score + 2}) != -2 {
		t.Errorf("a Rush of %d has the summary %v", score, summary)
	}
	if got := sprint.Heat(); got != [Checkpoints]game.Tier{0, 0, 0, 1, 1, 1, 2, 2} {
		t.Errorf("the Sprint's heat is %v", got)
	}
}

func TestAFullComboIsOneStreakToTheEnd(t *testing.T) {
	waitAt := func(late int, gap game.Millis) func(int) game.Millis {
		return func(tap int) game.Millis { return map[bool]game.Millis{true: gap, false: 500}[tap == late] }
	}
	for what, c := range map[string]struct {
		match *Match
		want  bool
	}{
		"a steady Rush":        {tapAlone(game.RushMode, steadily), true},
		"a slow first tile":    {tapAlone(game.RaceMode, waitAt(0, 9000)), true},
		"a break":              {tapAlone(game.RaceMode, waitAt(40, 9000)), false},
		"stopping early":       {tapAlone(game.RushMode, waitAt(30, 60_000)), false},
		"one tap near the end": {tapAlone(game.RushMode, waitAt(0, 44_800)), false},
	} {
		if c.match.IsFullCombo() != c.want {
			t.Errorf("%s: %+v", what, c.match.Rules.Player(0))
		}
	}
}

func TestAnAttentiveOneButtonPlayerEarnsStarsAlone(t *testing.T) {
	for _, mode := range soloModes {
		var attentiveStars, drummedStars Stars
		const runs = 5
		for seed := range game.Seed(runs) {
			config := game.Config{Rules: game.RulesVersion, Mode: mode, Seed: seed}
			looking, _ := playWithOneButton(config, 0, attentive(seed))
			drumming, _ := playWithOneButton(config, 0, onEveryHop(300)(seed))
			attentiveStars, drummedStars = attentiveStars+looking.Stars(), drummedStars+drumming.Stars()
		}
		if attentiveStars < 2*runs || drummedStars > runs {
			t.Errorf("%s: %d stars for looking, and %d for pressing on every hop, in %d runs", mode, attentiveStars, drummedStars, runs)
		}
	}
}
