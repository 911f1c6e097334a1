package game

import (
	"slices"
	"testing"
)

func startRush(config Config) *Match {
	config.Mode, config.RoundsToWin = RushMode, max(config.RoundsToWin, 1)
	m := New(config)
	m.Apply(0, nil)
	return m
}

func setOf(cells ...Cell) (s CellSet) {
	for _, cell := range cells {
		s.add(cell)
	}
	return s
}

// rushWith makes the cells right. So are many in the bottom rows, so that no test spends the call by accident.
func rushWith(config Config, right ...Cell) *Match {
	m := startRush(config)
	m.call.Cells = setOf(right...).or(setOf(cellsWhere(func(c Cell) bool { return c.Row() >= 7 })...))
	return m
}

func taken(events []Event, seat Seat) (cells []Cell) {
	for _, e := range events {
		if e.Kind == Marked && e.Seat == seat {
			cells = append(cells, e.Cell)
		}
	}
	return cells
}

func expectTaken(t *testing.T, events []Event, seat Seat, want ...Cell) {
	t.Helper()
	if got := taken(events, seat); !slices.Equal(got, want) {
		t.Errorf("seat %d took %v, want %v", seat, got, want)
	}
}

// first plays on to a time, and returns the first event of a kind on the way.
func first(t *testing.T, m *Match, until Millis, kind EventKind) Event {
	t.Helper()
	for _, e := range m.Apply(until, nil) {
		if e.Kind == kind {
			return e
		}
	}
	t.Fatalf("no event of kind %d by %d ms", kind, until)
	return Event{}
}

// tapAlone taps a cell as the only right one in its row and its neighbours'.
func tapAlone(m *Match, at Millis, presses ...Press) []Event {
	m.Apply(at, nil)
	m.call.Cells = setOf(cellsWhere(func(c Cell) bool { return c.Row() >= 7 })...)
	for _, press := range presses {
		m.call.Cells.add(press.Cell)
	}
	return m.Step(at, presses)
}

func TestAChainSpreadsBySidesAndNeverWraps(t *testing.T) {
	// 10 and 11 are at opposite ends of two rows, 21 is under 10, 0 is over 11, and 31 only touches 21 by a corner.
	m := rushWith(Config{Seats: 2}, 8, 9, 10, 21, 11, 0, 31)
	var want []Event
	for i, link := range [][2]Cell{{10, NoCell}, {9, 10}, {21, 10}, {8, 9}} {
		want = append(want, Event{Kind: Marked, At: 7, Cell: link[0], Score: i + 1, Streak: Streak(i + 1), Chain: Chain{i, 4, link[1]}})
	}
	if got := m.Step(7, []Press{{0, 10}}); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	expectTaken(t, m.Step(8, []Press{{0, 0}}), 0, 0, 11) // and not 88, across the top edge
	if p := m.Player(0); p.LongestChain != 4 || p.Hits != 6 || p.Streak != 6 {
		t.Errorf("%+v", p)
	}
}

func TestAChainDoesNotRunThroughGraceCells(t *testing.T) {
	for tapped, want := range map[Cell][]Cell{0: {0}, 1: {1, 0, 2}} {
		m := rushWith(Config{Seats: 2}, 0, 2)
		m.board.graceEnds[1], m.board.graceEnds[12] = grace, grace
		expectTaken(t, m.Step(1, []Press{{0, tapped}}), 0, want...)
	}
}

func TestTwoTapsOnOneGroup(t *testing.T) {
	for leader := range Seat(2) {
		trailer := 1 - leader
		m := rushWith(Config{Seats: 2}, 0, 1, 2, 3, 4, 22, 23, 44)
		m.players[leader].Score = 20
		events := m.Step(1, []Press{{trailer, 0}, {leader, 2}})
		expectTaken(t, events, leader, 2)
		expectTaken(t, events, trailer, 0, 1, 3, 4)

		events = m.Step(2, []Press{{leader, 22}, {trailer, 22}})
		expectTaken(t, events, leader)
		expectTaken(t, events, trailer, 22, 23)
	}
}

func TestTheCoinGivesOutAGroupEvenlyHoweverOftenASeatTapsIt(t *testing.T) {
	const tosses = 1000
	wins := 0
	for seed := range Seed(tosses) {
		m := rushWith(Config{Seats: 2, Seed: seed}, 0, 1, 2, 3, 4)
		m.Step(1, []Press{{0, 0}, {0, 1}, {0, 2}, {1, 4}})
		wins += int(m.Owner(3))
	}
	if wins < tosses*45/100 || wins > tosses*55/100 {
		t.Errorf("the seat that tapped once won %d of %d", wins, tosses)
	}
}

func TestARefillShufflesOnlyWhatWasClaimedAndForgivesOnlyThose(t *testing.T) {
	m := startRush(Config{Seats: 2, Seed: 3})
	before, old := m.board.numbers, m.Call()
	var claimed []Cell
	var events []Event
	for m.Call() == old {
		events = take(m, 0)
		claimed = append(claimed, taken(events, 0)...)
	}
	back, at := setOf(claimed...), m.Now()
	if expectKinds(t, events[len(events)-2:], Refilled, Called); events[len(events)-2].Cells != back || m.board.open.Len() != Cells {
		t.Fatalf("%v were claimed, and %v came back", claimed, cellsWhere(events[len(events)-2].Cells.Has))
	}
	moved := setOf(cellsWhere(func(c Cell) bool { return m.Number(c) != before[c] })...)
	if moved.Len() == 0 || moved.without(back).Len() > 0 {
		t.Errorf("%v changed their numbers", cellsWhere(moved.Has))
	}
	wrong := setOf(wrongCells(m)...)
	expectKinds(t, m.Step(at+499, []Press{{1, wrong.and(back).nth(0)}}))
	expectKinds(t, m.Step(at+499, []Press{{0, wrong.without(back).nth(0)}}), Missed, StreakLost)
	expectKinds(t, m.Step(at+500, []Press{{1, wrong.and(back).nth(0)}}), Missed)
}

func TestARushCallThatNobodyAnswersRefillsNothingAndLeavesItsGrace(t *testing.T) {
	m := startRush(Config{Seats: 2})
	old := m.Call()
	expectKinds(t, m.Apply(10_000, nil), Called)
	stale := old.Cells.without(m.Call().Cells)
	expectTaken(t, m.Step(10_499, []Press{{0, stale.nth(0)}})[:1], 0, stale.nth(0))
	expectKinds(t, m.Step(10_500, []Press{{1, stale.nth(1)}}), Missed)
}

func TestAGraceCellThatComesBackIsNoLongerRight(t *testing.T) {
	m := rushWith(Config{Seats: 2})
	m.board.graceEnds[0] = grace
	expectTaken(t, m.Step(1, []Press{{0, 0}, {0, 98}})[:1], 0, 0)
	m.call.Cells.remove(0)
	expectKinds(t, m.Step(2, []Press{{1, 0}}))
}

func TestTheLastTenSecondsDoubleTheScoreAndNotTheStreak(t *testing.T) {
	m := startRush(Config{Seats: 2, RoundsToWin: 2})
	for round := range Millis(2) {
		began := round * 45_000
		if e := tapAlone(m, began+34_999, Press{0, 0})[0]; e.Points() != 1 || m.IsDoubled() || m.TimeLeft() != 10_001 {
			t.Errorf("before: %+v, with %d ms left", e, m.TimeLeft())
		}
		first(t, m, began+35_000, DoublingBegan)
		if e := tapAlone(m, began+35_000, Press{0, 2})[0]; e.Points() != 2 || e.Score != 3 || e.Streak != 2 || !m.IsDoubled() {
			t.Errorf("after: %+v", e)
		}
		m.Apply(began+44_999, nil)
		events := m.Step(began+45_000, []Press{{1, rightCells(m)[0]}})
		if e := events[0]; e.Kind != RoundEnded || e.Seat != 0 || m.Player(1).Score != 0 || m.TimeLeft() != 0 {
			t.Errorf("at the end: %+v", events)
		}
		m.Deal()
	}
}

func TestSuddenDeathGoesToTheNextGoodTapByALeader(t *testing.T) {
	m := startRush(Config{Seats: 3})
	tapAlone(m, 1, Press{1, 0}, Press{2, 2})
	if e := first(t, m, 120_000, SuddenDeathBegan); e.At != 45_000 || !m.IsSuddenDeath() || m.IsDoubled() || m.Call().Since != 120_000 {
		t.Fatalf("%+v, and the call is %+v", e, m.Call())
	}
	expectKinds(t, tapAlone(m, 121_000, Press{0, 0}))
	expectKinds(t, m.Step(121_001, []Press{{1, 40}}), Missed)
	expectKinds(t, tapAlone(m, 122_000, Press{1, 0}, Press{2, 2}), Marked, Marked)
	events := tapAlone(m, 122_001, Press{2, 4})
	if expectKinds(t, events, Marked, RoundEnded, MatchEnded); events[2].Seat != 2 {
		t.Errorf("%+v", events)
	}
}

func TestAloneARushEndsOnTimeEvenWithNoPoints(t *testing.T) {
	if e := first(t, startRush(Config{Seats: 1}), 60_000, MatchEnded); e.At != 45_000 || e.Seat != 0 {
		t.Errorf("%+v", e)
	}
}

func TestARushReshufflesAtTheFirstCallAfterHalfTime(t *testing.T) {
	for spentAt, want := range map[Millis]Millis{22_499: 32_499, 22_500: 22_500} {
		m := startRush(Config{Seats: 2, Twist: Reshuffle})
		events := slices.Concat(m.Apply(spentAt, nil))
		m.call.Cells = only(0)
		events = append(events, m.Step(spentAt, []Press{{0, 0}})...)
		events = append(events, m.Apply(60_000, nil)...)
		events = slices.DeleteFunc(events, func(e Event) bool { return e.Kind != Relaid })
		if len(events) != 1 || events[0].At != want {
			t.Errorf("a call at %d ms: %+v", spentAt, events)
		}
	}
}

func TestRushHasRacesHandicapsAndTwists(t *testing.T) {
	config := Config{Seats: 2, Twist: LookAlikes, Handicaps: [2]Handicap{1: {HeadStart: 30, ShortLockout: true, HoldToMark: true}}}
	race, rush := New(config), startRush(config)
	if rush.Player(1).Score != 30 || rush.Player(1) != race.Player(1) || rush.Config().Handicaps != race.Config().Handicaps ||
		rush.Config().Lockout(1) != 350 || rush.Twist() == LookAlikes {
		t.Errorf("%+v, with %+v", rush.Config(), rush.Player(1))
	}
}

func TestARushAllocatesNothingInPlay(t *testing.T) {
	matches := []*Match{startRush(Config{Seats: 2, Twist: Reshuffle}), startRush(Config{Seats: 2, Twist: Reshuffle, Calls: Maths})}
	// AllocsPerRun plays the first to warm up, and counts over the whole of the second.
	allocations := testing.AllocsPerRun(1, func() {
		m := matches[0]
		for matches = matches[1:]; m.Phase() == Playing; {
			m.Step(m.Now()+50, []Press{{0, m.leftover().nth(0)}, {1, m.leftover().nth(1)}})
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
