package game

import (
	"slices"
	"testing"
)

func inTheDark(config Config) *Match {
	config.Rules, config.Twist, config.RoundsToWin = RulesVersion, LightsOut, 1
	m := New(config)
	m.Apply(0, nil)
	return m
}

func TestALampReachesTwoTilesAndHeatWidensIt(t *testing.T) {
	for _, c := range []struct {
		config Config
		streak Streak
		at     Cell
		want   int
	}{
		{Config{}, 0, 49, 25}, {Config{}, 0, 0, 9}, {Config{}, 19, 49, 25}, {Config{}, 20, 49, 49}, {Config{}, 50, 49, 81},
		{Config{Mode: SprintMode}, 0, 12, 9}, {Config{Numbers: 20}, 0, 7, 9}, {Config{Numbers: 50}, 0, 25, 25},
	} {
		m := inTheDark(c.config)
		m.Apply(10, []Command{{0, Move, c.at}, {0, Move, NoCell}})
		if m.players[0].Streak = c.streak; m.Lit().Len() != c.want {
			t.Errorf("%+v lights %d", c, m.Lit().Len())
		}
	}
	if lit := New(Config{}).Lit(); lit.Len() != Cells || lit.Has(Cells) {
		t.Errorf("with the lights on, %d are lit", lit.Len())
	}
}

func TestATapInTheDarkOnlyMovesTheLamp(t *testing.T) {
	m := inTheDark(Config{Mode: RushMode, Seats: 2})
	m.call.Cells = setOf(0, 1, 2, 3, 4).or(setOf(cellsWhere(func(c Cell) bool { return c.Row() >= 7 })...))
	touch := []Command{{0, Move, 0}, {0, Tap, 0}}
	if events := m.Apply(100, touch); !slices.Equal(events, []Event{{Kind: Peeked, At: 100, Cell: 0}}) {
		t.Errorf("the first touch gave %+v", events)
	}
	// The rival takes it by the first seat's lamp, and the chain runs on into the dark.
	expectTaken(t, m.Step(200, []Press{{1, 0}}), 1, 0, 1, 2, 3, 4)
}

func TestATileThatHasJustGoneDarkStillCounts(t *testing.T) {
	for late, want := range map[Millis]EventKind{afterglow - 1: Marked, afterglow: Peeked} {
		m := inTheDark(Config{})
		seen := m.Config().Start(0)
		m.call.Cells.add(seen)
		m.Apply(100, []Command{{0, Move, 10}})
		if got := m.Step(100+late, []Press{{0, seen}})[0].Kind; got != want {
			t.Errorf("%d ms later, the tap gave kind %d", late, got)
		}
	}
}

func TestLightsOutIsForVersion3AndNotForDuel(t *testing.T) {
	for _, mode := range Modes() {
		for rules := range Version(RulesVersion + 1) {
			dealt := false
			for seed := range Seed(100) {
				dealt = dealt || New(Config{Mode: mode, Rules: rules, Seed: seed, Twist: AnyTwist}).Twist() == LightsOut
			}
			asked := Config{Mode: mode, Rules: rules, Twist: LightsOut}.Settled().Twist == LightsOut
			if want := rules == 3 && mode != DuelMode; dealt != want || asked != want {
				t.Errorf("%s by version %d: dealt %v, and given when asked for %v", mode, rules, dealt, asked)
			}
		}
	}
}
