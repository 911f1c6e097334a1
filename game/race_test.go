package game

import (
	"slices"
	"testing"
)

func started(seed Seed, seats int) *Race {
	r := NewRace(Config{Seed: seed, Seats: seats, RoundsToWin: 2})
	r.Step(0, nil)
	return r
}

func cellsWhere(keep func(Cell) bool) (cells []Cell) {
	for cell := range Cell(Cells) {
		if keep(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func rightCells(r *Race) []Cell { return cellsWhere(r.leftover().Has) }

func wrongCells(r *Race) []Cell {
	return cellsWhere(func(c Cell) bool {
		return r.board.open.Has(c) && !r.call.Cells.Has(c) && r.board.graceEnds[c] == 0
	})
}

func expectKinds(t *testing.T, events []Event, want ...EventKind) {
	t.Helper()
	var got []EventKind
	for _, event := range events {
		got = append(got, event.Kind)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got kinds %v, want %v", got, want)
	}
}

// playRound gives the nth cell of the round to seatFor(n), one every 10 ms.
func playRound(r *Race, seatFor func(n int) Seat) (last []Event) {
	r.Step(r.Now(), nil)
	for n := 0; r.Phase() == Playing; n++ {
		last = r.Step(r.Now()+10, []Press{{seatFor(n), rightCells(r)[0]}})
	}
	return last
}

func TestBoardHoldsEachNumberOnce(t *testing.T) {
	numbers := started(1, 2).board.numbers
	if numbers == started(2, 2).board.numbers {
		t.Error("two seeds dealt the same board")
	}
	slices.Sort(numbers[:Cells])
	for i, n := range numbers[:Cells] {
		if int(n) != i+1 {
			t.Fatalf("sorted board has %d at %d", n, i)
		}
	}
}

func TestTierThresholds(t *testing.T) {
	for streak, want := range map[Streak]Tier{0: 0, 9: 0, 10: 1, 19: 1, 20: 2, 29: 2, 30: 3, 49: 3, 50: 4, 200: 4} {
		if got := streak.Tier(); got != want {
			t.Errorf("streak %d is tier %d, want %d", streak, got, want)
		}
	}
}

func TestCursorWraps(t *testing.T) {
	got := []Cell{Cell(0).Step(-1, 0), Cell(0).Step(0, -1), Cell(98).Step(1, 0), Cell(98).Step(0, 1)}
	if want := []Cell{10, 88, 88, 10}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMissLocksOutFor700ms(t *testing.T) {
	r := started(1, 2)
	right := rightCells(r)
	expectKinds(t, r.Step(50, []Press{{0, right[0]}}), Marked)
	expectKinds(t, r.Step(100, []Press{{0, wrongCells(r)[0]}, {0, right[1]}}), Missed, StreakLost)
	expectKinds(t, r.Step(200, []Press{{1, right[2]}}), Marked)
	expectKinds(t, r.Step(799, []Press{{0, right[1]}}))
	expectKinds(t, r.Step(800, []Press{{0, right[1]}}), Marked)
}

func TestClaimedCellsAndEmptySpaceCostNothing(t *testing.T) {
	r := started(1, 2)
	cell := rightCells(r)[0]
	expectKinds(t, r.Step(1, []Press{{0, cell}, {0, cell}}), Marked)
	expectKinds(t, r.Step(2, []Press{{0, cell}, {1, cell}, {0, NoCell}, {1, 500}, {7, rightCells(r)[0]}}))
}

func TestStreakEndsAt1600ms(t *testing.T) {
	r := started(1, 2)
	r.Step(100, []Press{{0, rightCells(r)[0]}})
	expectKinds(t, r.Step(1699, []Press{{0, rightCells(r)[0]}}), Marked)
	events := r.Step(1699+1600, []Press{{0, rightCells(r)[0]}})
	expectKinds(t, events, StreakLost, Marked)
	if events[0].Streak != 2 || events[1].Streak != 1 {
		t.Errorf("got %+v", events)
	}
}

func TestContestedCellGoesToWhoeverTrails(t *testing.T) {
	for leader := range Seat(2) {
		r := started(1, 2)
		right := rightCells(r)
		r.Step(1, []Press{{leader, right[0]}})
		expectKinds(t, r.Step(2, []Press{{0, right[1]}, {1, right[1]}}), Marked)
		if r.Owner(right[1]) == leader || r.Player(leader).Streak != 1 {
			t.Errorf("leader %d: owner %d, %+v", leader, r.Owner(right[1]), r.Player(leader))
		}
	}
}

func TestCoinFavoursNoSeat(t *testing.T) {
	for _, seats := range []int{2, 3} {
		const tosses = 1500
		wins := make([]int, seats)
		for seed := range Seed(tosses) {
			r := started(seed, seats)
			cell := rightCells(r)[0]
			r.Step(1, []Press{{0, cell}, {1, cell}, {2, cell}})
			wins[r.Owner(cell)]++
		}
		if even := tosses / seats; slices.Min(wins) < even*9/10 || slices.Max(wins) > even*11/10 {
			t.Errorf("wins by seat: %v", wins)
		}
	}
}

func TestNextCallComesAtTwoThirds(t *testing.T) {
	r := started(1, 2)
	right := rightCells(r)
	last := (len(right)*2+2)/3 - 1
	for _, cell := range right[:last] {
		expectKinds(t, r.Step(r.Now()+1, []Press{{0, cell}}), Marked)
	}
	expectKinds(t, r.Step(r.Now()+1, []Press{{0, right[last]}}), Marked, Called)
}

func TestCallTimesOutAndLeaves500msOfGrace(t *testing.T) {
	r := started(1, 2)
	old := r.Call()
	expectKinds(t, r.Step(9999, nil))
	expectKinds(t, r.Step(10_000, nil), Called)
	stale := cellsWhere(func(c Cell) bool { return old.Cells.Has(c) && !r.Call().Cells.Has(c) })
	expectKinds(t, r.Step(10_499, []Press{{0, stale[0]}}), Marked)
	expectKinds(t, r.Step(10_500, []Press{{1, stale[1]}}), Missed)
}

func TestEverythingNeverTimesOut(t *testing.T) {
	r := started(1, 2)
	for r.board.open.Len() > 12 {
		r.Step(r.Now()+1, []Press{{0, rightCells(r)[0]}})
	}
	expectKinds(t, r.Step(r.Now()+60_000, nil), StreakLost)
	if r.Call().Text != "Everything!" {
		t.Errorf("call is %q", r.Call().Text)
	}
}

func TestFirstToTwoRoundsAndStreaksCarry(t *testing.T) {
	r := started(1, 2)
	for _, winner := range []Seat{0, 1} {
		expectKinds(t, playRound(r, func(int) Seat { return winner }), Marked, RoundEnded)
		expectKinds(t, r.Step(r.Now()+5000, nil))
		r.Deal()
	}
	expectKinds(t, playRound(r, func(int) Seat { return 1 }), Marked, RoundEnded, MatchEnded)
	if got := r.Player(1); got.RoundsWon != 2 || got.Streak != 198 || got.Score != 99 {
		t.Errorf("winner: %+v", got)
	}
}

func TestDrawnRoundCountsForNobody(t *testing.T) {
	r := started(1, 3)
	events := playRound(r, func(n int) Seat { return Seat(n % 3) })
	if end := events[len(events)-1]; end.Kind != RoundEnded || end.Seat != Nobody || r.Player(0).RoundsWon != 0 {
		t.Errorf("got %+v", end)
	}
}

func TestAloneAMatchIsOneRound(t *testing.T) {
	expectKinds(t, playRound(started(1, 1), func(int) Seat { return 0 }), Marked, RoundEnded, MatchEnded)
}

func TestExactRangeFitsAnyLateBoard(t *testing.T) {
	for open := 13; open <= Cells; open++ {
		r := started(Seed(open), 2)
		for cell := Cell(open); cell < Cells; cell++ {
			r.board.claim(cell, 0)
		}
		checkCall(t, r, r.board.callOf(r.mode.(*race).source.exactRange(r.board.numbersIn(r.board.open), numberSet{})))
	}
}
