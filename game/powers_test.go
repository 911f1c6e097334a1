package game

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// poweredRush has the powers given and no others. The right cells are as in rushWith.
func poweredRush(config Config, powers map[Cell]Power, right ...Cell) *Match {
	config.Rules, config.Powers = RulesVersion, true
	m := rushWith(config, right...)
	m.board.clearPowers()
	for cell, power := range powers {
		m.board.powers[cell] = power
		m.board.powered.add(cell)
	}
	return m
}

func withScores(m *Match, scores ...int) *Match {
	for seat, score := range scores {
		m.players[seat].Score = score
	}
	return m
}

func ofKind(events []Event, kind EventKind) []Event {
	return slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return e.Kind != kind })
}

func seatsOf(seats ...Seat) (set SeatSet) {
	for _, seat := range seats {
		set = set.with(seat)
	}
	return set
}

func TestPowersNeedRushRivalsAndVersion3(t *testing.T) {
	for config, want := range map[Config]int{
		{Mode: RushMode, Rules: 3, Seats: 2}:                  3,
		{Mode: RushMode, Rules: 3, Seats: 4, Sides: Pairs}:    3,
		{Mode: RushMode, Rules: 3, Seats: 2, Numbers: 50}:     2,
		{Mode: RushMode, Rules: 3, Seats: 2, Numbers: 20}:     2,
		{Mode: RushMode, Rules: 2, Seats: 2}:                  0,
		{Mode: RushMode, Rules: 3, Seats: 1}:                  0,
		{Mode: RushMode, Rules: 3, Seats: 3, Sides: Together}: 0,
		{Mode: RaceMode, Rules: 3, Seats: 2}:                  0,
	} {
		config.Powers = true
		m := New(config)
		m.Apply(0, nil)
		if got := cellsWhere(func(c Cell) bool { return m.Power(c) != NoPower }); len(got) != want || m.Config().Powers != (want > 0) {
			t.Errorf("%+v has powers on %v", config, got)
		}
	}
}

func TestPowersChangeNoBoardAndNoCall(t *testing.T) {
	plain, powered := startRush(Config{Rules: 3, Seats: 2}), startRush(Config{Rules: 3, Seats: 2, Powers: true})
	waiting := powered.board.powers
	if !slices.Equal(plain.Apply(44_000, nil), powered.Apply(44_000, nil)) || plain.board.numbers != powered.board.numbers {
		t.Error("the same seed gave another game")
	}
	if powered.board.powers != waiting {
		t.Error("a power that nobody took has moved")
	}
}

func TestABombTakesItsNeighboursAndSetsOffTheirPowers(t *testing.T) {
	// 0 chains to the bomb on 1. That takes the bomb on 13, which takes the magnet on 25. 26 is right, and touches 25.
	m := withScores(poweredRush(Config{Seats: 2}, map[Cell]Power{1: Bomb, 13: Bomb, 25: Magnet}, 0, 1, 26), 0, 10)
	m.board.claim(11, 1)
	events := m.Step(100, []Press{{0, 0}})
	expectTaken(t, events, 0, 0, 1, 2, 12, 13, 3, 14, 23, 24, 25)
	for place, mark := range ofKind(events, Marked) {
		if mark.Chain.Place != place || mark.Chain.Length != 10 || mark.Blasted != (place > 1) || mark.Streak != Streak(place+1) {
			t.Errorf("mark %d is %+v", place, mark)
		}
	}
	used := ofKind(events, PowerUsed)
	if len(used) != 3 || used[0].Cells != setOf(2, 12, 13) || used[1].Cell != 13 || used[2].Drawn != 5 || m.Player(0).Score != 15 {
		t.Errorf("%+v went off", used)
	}
}

func TestABombLeavesWhatARivalTookInTheSameMillisecond(t *testing.T) {
	for bomber := range Seat(2) {
		m := poweredRush(Config{Seats: 2}, map[Cell]Power{0: Bomb}, 0, 12, 13)
		events := m.Step(100, []Press{{bomber, 0}, {1 - bomber, 13}})
		expectTaken(t, events, bomber, 0, 1, 11)
		expectTaken(t, events, 1-bomber, 13, 12)
	}
}

func TestChainsCrossCornersFromHotAndOnlyWithPowers(t *testing.T) {
	for _, c := range []struct {
		streak Streak
		powers bool
		want   []Cell
	}{{19, true, []Cell{0, 1}}, {20, true, []Cell{0, 1, 13}}, {20, false, []Cell{0, 1}}} {
		m := poweredRush(Config{Seats: 2}, nil, 0, 1, 13, 10)
		m.config.Powers, m.players[0].Streak, m.players[0].StreakEnds = c.powers, c.streak, 1000
		expectTaken(t, m.Step(100, []Press{{0, 0}}), 0, c.want...)
	}
}

func TestIceHoldsTheBestRivalAndItsStreak(t *testing.T) {
	m := withScores(poweredRush(Config{Seats: 3}, map[Cell]Power{0: Ice}, 0, 2, 4, 6), 50, 5, 9)
	m.Step(100, []Press{{2, 2}})
	used := ofKind(m.Step(1100, []Press{{0, 0}}), PowerUsed)[0]
	if used.Targets != seatsOf(2) || !m.IsFrozen(2) || m.IsFrozen(1) || m.Player(2).FrozenBy != 0 {
		t.Fatalf("%+v", used)
	}
	m.Apply(3099, nil)
	if events := m.Step(3099, []Press{{2, 4}, {2, 5}}); len(events) > 0 {
		t.Errorf("frozen taps gave %+v", events)
	}
	if left, whole := m.StreakLeft(2); left != 600 || whole != StreakLife {
		t.Errorf("the frozen streak has %d of %d ms", left, whole)
	}
	events := m.Step(3100, []Press{{2, 4}})
	if len(events) != 2 || events[0].Kind != Thawed || events[1].Streak != 2 {
		t.Errorf("the thaw gave %+v", events)
	}
}

func TestNobodyIsFrozenAgainSoonAfterAThaw(t *testing.T) {
	m := withScores(poweredRush(Config{Seats: 3}, map[Cell]Power{0: Ice, 2: Ice, 4: Ice, 6: Ice}, 0, 2, 4, 6), 0, 5, 9)
	for i, c := range []struct {
		at   Millis
		want SeatSet
	}{{100, seatsOf(2)}, {200, seatsOf(1)}, {5099, seatsOf()}, {5100, seatsOf(2)}} {
		if got := ofKind(m.Step(c.at, []Press{{0, Cell(2 * i)}}), PowerUsed)[0].Targets; got != c.want {
			t.Errorf("at %d ms the ice went to %v", c.at, got)
		}
	}
}

func TestAMagnetDrawsFivePointsAndAThirdOfTheLead(t *testing.T) {
	for _, c := range []struct {
		sides         Sides
		before, after [MaxSeats]int // the tap's own tile counts first
		targets       SeatSet
	}{
		{EachAlone, [...]int{9, 30, 12, 0}, [...]int{21, 19, 12, 0}, seatsOf(1)},
		{EachAlone, [...]int{40, 3, 12, 0}, [...]int{46, 3, 7, 0}, seatsOf(2)},
		{EachAlone, [...]int{9, 3, 1, 0}, [...]int{13, 0, 1, 0}, seatsOf(1)},
		{EachAlone, [...]int{9, 0, 0, 0}, [...]int{10, 0, 0, 0}, seatsOf()},
		{Pairs, [...]int{0, 3, 9, 4}, [...]int{6, 2, 9, 0}, seatsOf(1, 3)},
		{Pairs, [...]int{0, 10, 2, 20}, [...]int{15, 10, 2, 6}, seatsOf(3)},
	} {
		m := withScores(poweredRush(Config{Seats: 4, Sides: c.sides}, map[Cell]Power{0: Magnet}, 0), c.before[:]...)
		used := ofKind(m.Step(100, []Press{{0, 0}}), PowerUsed)[0]
		if used.Scores != c.after || used.Targets != c.targets || used.Points() != c.after[0]-c.before[0]-1 {
			t.Errorf("from %v: %+v", c.before, used)
		}
	}
}

func TestTheCoinPartsLevelRivals(t *testing.T) {
	var hit [MaxSeats]int
	for seed := range Seed(300) {
		m := poweredRush(Config{Seats: 4, Seed: seed}, map[Cell]Power{0: Ice}, 0)
		m.Step(100, []Press{{0, 0}})
		for seat := range m.Seats() {
			if m.IsFrozen(seat) {
				hit[seat]++
			}
		}
	}
	if hit[0] > 0 || slices.Min(hit[1:]) < 80 {
		t.Errorf("the ice went to %v", hit)
	}
}

func TestSuddenDeathThawsEveryoneAndClearsThePowers(t *testing.T) {
	m := withScores(poweredRush(Config{Seats: 2}, map[Cell]Power{0: Ice, 40: Bomb}), 0, 2)
	tapAlone(m, 44_500, Press{0, 0})
	events := m.Apply(70_000, nil)
	if events[0].Kind != Thawed || events[0].At != 45_000 || !m.IsSuddenDeath() || m.board.powers != [MostCells]Power{} {
		t.Errorf("%+v, with powers on %v", events, m.board.powered)
	}
}

func TestEveryRushWithPowersAddsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawVersion2(t, RushMode)
		config.Powers, config.Seats = true, max(config.Seats, 2)
		config.Sides = rapid.SampledFrom([]Sides{EachAlone, Pairs}).Draw(t, "sides")
		var all []Event
		script := drawRound(t, config, func(before, m *Match, _ []Press, events []Event) {
			all = append(all, events...)
			checkPowers(t, before, m, events)
		})
		for _, m := range script {
			slices.SortStableFunc(m.presses, func(a, b Press) int { return int(b.Seat - a.Seat) })
		}
		if _, again := replay(config, script, 33); !slices.Equal(again, all) {
			t.Fatal("the frame rate or the order of devices changed the events")
		}
	})
}

func checkPowers(t *rapid.T, before, m *Match, events []Event) {
	var gained, toCome int
	waiting := before.board.powered
	for _, e := range events {
		switch e.Kind {
		case Marked:
			gained, toCome = gained+e.Points(), toCome-1
			if e.Chain.Place == 0 {
				toCome += e.Chain.Length
			}
			if !before.board.open.Has(e.Cell) || before.IsFrozen(e.Seat) {
				t.Fatalf("%+v cannot be", e)
			}
			before.board.open.remove(e.Cell)
		case PowerUsed:
			if before.Power(e.Cell) != e.Power || before.board.open.Has(e.Cell) || !waiting.Has(e.Cell) || e.Targets.Has(e.Seat) {
				t.Fatalf("%+v cannot be", e)
			}
			waiting.remove(e.Cell)
		case PowersLaid:
			waiting = waiting.or(e.Cells)
		case SuddenDeathBegan:
			waiting = CellSet{}
		default:
		}
	}
	for seat := range m.Seats() {
		gained -= m.Player(seat).Score - before.Player(seat).Score
		if left, whole := m.StreakLeft(seat); m.Player(seat).Score < 0 || left < 0 || left > whole {
			t.Fatalf("%+v has %d ms of %d", m.Player(seat), left, whole)
		}
	}
	if gained != 0 || toCome != 0 || waiting != m.board.powered || waiting.without(m.board.open).Len() > 0 || waiting.Len() > 3 {
		t.Fatalf("%d points and %d tiles are astray, with powers on %v", gained, toCome, waiting)
	}
}
