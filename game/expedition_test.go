package game

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func perksOf(perks ...Perk) (set PerkSet) {
	for _, perk := range perks {
		set = set.With(perk)
	}
	return set
}

// boardWith has each cell's number one above the cell, and no bomb or treasure. The right cells are as in rushWith.
func boardWith(perks PerkSet, right ...Cell) *Match {
	m := rushWith(Config{Rules: RulesVersion, Expedition: Expedition{Goal: 1000, Perks: perks}}, right...)
	m.board.clearPowers()
	m.board.golden = CellSet{}
	for cell := range Cell(Cells) {
		m.board.numbers[cell] = Number(cell + 1)
	}
	return m
}

func TestWhatEachPerkPays(t *testing.T) {
	bomb := func(m *Match) { m.board.powers[0], m.board.powered = Bomb, only(0) }
	hot := func(m *Match) { m.players[0].Streak, m.players[0].StreakEnds = 20, never-1 }
	after := func(cell Cell) func(*Match) { return func(m *Match) { tapAlone(m, 0, Press{0, cell}) } }
	tested := PerkSet{}
	for _, c := range []struct {
		perks  []Perk
		before func(*Match)
		right  []Cell // the first is tapped
		want   []int
		paid   int // how many of the tiles name the first perk
	}{
		{[]Perk{Corners}, nil, []Cell{0, 12, 13}, []int{1, 1, 1}, 1},
		{[]Perk{Snowball}, nil, []Cell{0, 1, 2, 3, 4}, []int{1, 2, 3, 4, 4}, 4},
		{[]Perk{LuckySevens}, nil, []Cell{15, 16, 17}, []int{1, 5, 1}, 1},
		{[]Perk{LuckySevens}, func(m *Match) { m.board.numbers[0] = 72 }, []Cell{0}, []int{5}, 1},
		{[]Perk{Coastline}, nil, []Cell{11, 12}, []int{3, 1}, 1},
		{[]Perk{Demolition}, bomb, []Cell{0}, []int{1, 1, 1, 1}, 3},
		{[]Perk{Evens}, nil, []Cell{0, 1}, []int{1, 3}, 1},
		{[]Perk{QuickDraw}, nil, []Cell{0, 1}, []int{3, 3}, 2},
		{[]Perk{QuickDraw}, after(30), []Cell{0, 1}, []int{1, 1}, 0},
		{[]Perk{Furnace}, hot, []Cell{0}, []int{5}, 1},
		{[]Perk{LongFuse}, func(m *Match) { after(30)(m); m.Apply(StreakLife+1, nil) }, []Cell{0}, []int{1}, 1},
		{[]Perk{LongFuse}, after(30), []Cell{0}, []int{1}, 0},
		{[]Perk{Finale}, func(m *Match) { m.mode.(*rush).period = doublePoints }, []Cell{0}, []int{4}, 1},
		{[]Perk{Twins}, nil, []Cell{9, 10}, []int{1, 5}, 1},
		{[]Perk{Bullseye}, nil, []Cell{47, 48, 49, 50, 51}, []int{1, 4, 4, 4, 1}, 3},
		{[]Perk{Treasure}, func(m *Match) { m.board.golden = only(1) }, []Cell{0, 1}, []int{1, 13}, 1},
		{[]Perk{LoneWolf}, nil, []Cell{0}, []int{3}, 1},
		{[]Perk{LoneWolf}, nil, []Cell{0, 1}, []int{1, 1}, 0},
		{[]Perk{Jackpot}, nil, []Cell{0, 1, 2, 3, 4}, []int{2, 2, 2, 2, 2}, 5},
		{[]Perk{Jackpot}, nil, []Cell{0, 1, 2, 3}, []int{1, 1, 1, 1}, 0},
		{[]Perk{Gunpowder}, bomb, []Cell{0}, []int{1, 3, 3, 3}, 3},
		{[]Perk{Kindling}, nil, []Cell{0, 1, 2, 3, 4, 5}, []int{1, 1, 1, 1, 1, 2}, 1},
		{[]Perk{Ladder}, after(30), []Cell{33, 22}, []int{2, 2}, 2},
		{[]Perk{Ladder}, after(30), []Cell{22, 33}, []int{1, 1}, 0},
		{[]Perk{Twins, Evens, Coastline, LoneWolf}, hot, []Cell{21}, []int{(1 + 2 + 2 + 2) * 5 * 3}, 1},
	} {
		m := boardWith(perksOf(c.perks...))
		if c.before != nil {
			c.before(m)
		}
		m.call.Cells = m.call.Cells.or(setOf(c.right...))
		var got []int
		paid := 0
		for _, mark := range ofKind(m.Step(m.Now(), []Press{{0, c.right[0]}}), Marked) {
			got = append(got, mark.Points())
			if mark.Paid.Has(c.perks[0]) {
				paid++
			}
		}
		if !slices.Equal(got, c.want) || paid != c.paid {
			t.Errorf("%v on %v gives %v and pays %d times, want %v and %d", c.perks, c.right, got, paid, c.want, c.paid)
		}
		tested = tested.With(c.perks[0])
	}
	if tested != perksOf(Perks()...) {
		t.Error("a perk has no example")
	}
}

func TestAnExpeditionNeedsRushOneSideAndVersion3(t *testing.T) {
	for config, want := range map[Config]Millis{
		{Mode: RushMode, Rules: 3}:                            30_000,
		{Mode: RushMode, Rules: 3, Seats: 4, Sides: Together}: 30_000,
		{Mode: RushMode, Rules: 3, Seats: 2}:                  45_000,
		{Mode: RushMode, Rules: 2}:                            45_000,
		{Mode: RaceMode, Rules: 3}:                            0,
	} {
		config.Expedition = Expedition{Goal: 40, Perks: perksOf(Corners)}
		if settled := config.Settled(); settled.TimeLimit() != want || settled.Expedition.Perks.Has(Corners) != (want == 30_000) {
			t.Errorf("%+v settles as %+v", config, settled)
		}
	}
}

func TestEveryCallTopsUpBombsAndTreasure(t *testing.T) {
	m := startRush(Config{Rules: 3, Expedition: Expedition{Goal: 1, Perks: perksOf(Demolition, Gunpowder, Treasure)}})
	for range 6 {
		bombs, golden := cellsWhere(func(c Cell) bool { return m.Power(c) == Bomb }), cellsWhere(func(c Cell) bool { return m.Bonus(c) == Bonus{12, 1} })
		if len(bombs) != 4 || m.board.powered.Len() != 4 || len(golden) != treasures {
			t.Fatalf("bombs are on %v and treasure on %v", bombs, golden)
		}
		for calls := m.callsMade; m.callsMade == calls; {
			take(m, 0)
		}
	}
}

func TestABoardsPointsAddUpWithAnyPerks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawVersion2(t, RushMode)
		config.Sides = Together
		config.Expedition = Expedition{rapid.IntRange(1, 400).Draw(t, "goal"), perksOf(rapid.SliceOfN(rapid.SampledFrom(Perks()), 0, 7).Draw(t, "perks")...)}
		var tiles, taps, passes int
		var all []Event
		script := drawRound(t, config, func(before, m *Match, _ []Press, events []Event) {
			all = append(all, events...)
			for _, mark := range ofKind(events, Marked) {
				tiles, taps = tiles+mark.Points(), taps+mark.TapWorth
				if shown := before.Bonus(mark.Cell); mark.Points() < (1+shown.Plus)*shown.Times {
					t.Fatalf("a tile that showed %+v gave %d", shown, mark.Points())
				}
			}
			passes += len(ofKind(events, GoalPassed))
			if score := m.SideScore(0); score != tiles || score != taps || passes > 1 || (passes == 1) != (score >= config.Expedition.Goal) {
				t.Fatalf("the score is %d, its tiles make %d and its taps %d, and the goal was passed %d times", score, tiles, taps, passes)
			}
		})
		if doubling, end := ofKind(all, DoublingBegan), all[len(all)-1]; doubling[0].At != 20_000 || end.At != 30_000 || end.Kind != MatchEnded {
			t.Fatalf("it doubled at %d and ended with %+v", doubling[0].At, end)
		}
		if _, got := replay(config, script, 33); !slices.Equal(got, all) {
			t.Fatal("the events depend on the frame rate")
		}
	})
}
