package game

import (
	"fmt"
	"slices"
	"testing"
)

func take(m *Match, seat Seat) []Event {
	m.Apply(m.Now(), nil)
	return m.Step(m.Now()+10, []Press{{seat, m.leftover().nth(0)}})
}

func cellOf(m *Match, n Number) Cell { return Cell(slices.Index(m.board.numbers[:], n)) }

func TestSprintCallsEveryNumberInOrder(t *testing.T) {
	for side := SmallestSide; side <= LargestSide; side++ {
		for _, reverse := range []bool{false, true} {
			m := New(Config{Mode: SprintMode, Table: Table{side, reverse}})
			for i := range side * side {
				want := i + 1
				if reverse {
					want = side*side - i
				}
				if got := m.Number(take(m, 0)[0].Cell); int(got) != want {
					t.Fatalf("%d×%[1]d, reverse %v: took %d, not %d", side, reverse, got, want)
				}
			}
			if m.Phase() != MatchOver {
				t.Errorf("%d×%[1]d did not end", side)
			}
		}
	}
}

func TestSprintTapsInOneMillisecond(t *testing.T) {
	m := New(Config{Mode: SprintMode, Seats: 2})
	m.Apply(0, nil)
	expectKinds(t, m.Step(5, []Press{{0, cellOf(m, 1)}, {0, cellOf(m, 2)}}), Marked, Called, Marked, Called)
	events := m.Step(6, []Press{{0, cellOf(m, 3)}, {1, cellOf(m, 3)}})
	if expectKinds(t, events, Marked, Called); events[0].Seat != 1 {
		t.Error("a contested number went to the leader")
	}
	expectKinds(t, m.Step(7, []Press{{0, cellOf(m, 3)}}))
	expectKinds(t, m.Step(8, []Press{{1, cellOf(m, 9)}, {1, cellOf(m, 4)}}), Missed, StreakLost)
	expectKinds(t, m.Step(707, []Press{{1, cellOf(m, 4)}}))
	expectKinds(t, m.Step(708, []Press{{1, cellOf(m, 4)}}), Marked, Called)
}

func TestADrawnRoundCountsForNobody(t *testing.T) {
	m := New(Config{Mode: SprintMode, Seats: 2, RoundsToWin: 1, Table: Table{Side: 4}, Twist: AnyTwist})
	var last []Event
	for i := range 16 {
		last = take(m, Seat(i%2))
	}
	chooser, _ := m.TwistChoice()
	if expectKinds(t, last, Marked, RoundEnded); last[1].Seat != Nobody || chooser != Nobody || m.Phase() != RoundOver {
		t.Errorf("%+v, and %d picks the twist", last[1], chooser)
	}
}

func TestTheLoserPicksTheNextTwistFromThree(t *testing.T) {
	for _, mode := range []Mode{RaceMode, SprintMode} {
		m := New(Config{Mode: mode, Seats: 2, RoundsToWin: 2, Twist: Tilted})
		for m.Phase() == Playing {
			take(m, 0)
		}
		chooser, offer := m.TwistChoice()
		m.ChooseTwist(offer[2])
		m.ChooseTwist(NoTwist)
		m.Deal()
		if chooser != 1 || m.Twist() != offer[2] || len(slices.Compact(slices.Sorted(slices.Values(offer[:])))) != 3 ||
			mode == RaceMode && slices.Contains(offer[:], LookAlikes) {
			t.Errorf("%s: seat %d picked from %v, and got %s", mode, chooser, offer, m.Twist())
		}
	}
}

func TestSumsAddUpAndLookAlikesDiffer(t *testing.T) {
	for seed := range Seed(20) {
		table := Table{Side: SmallestSide + int(seed%8)}
		sums, alike := New(Config{Seed: seed, Mode: SprintMode, Table: table, Twist: Sums}), New(Config{Seed: seed, Mode: SprintMode, Table: table, Twist: LookAlikes})
		for cell := range sums.Config().Grid().Cells() {
			var a, b Number
			if _, err := fmt.Sscanf(sums.Label(cell), "%d+%d", &a, &b); err != nil || a+b != sums.Number(cell) || b < 0 || b > 9 {
				t.Fatalf("%d is written %q", sums.Number(cell), sums.Label(cell))
			}
			if n := alike.Number(cell); cellOf(alike, n) != cell || n < 333 || alike.Label(cell) != n.Text() {
				t.Fatalf("the look-alikes are %v", alike.board.numbers)
			}
		}
	}
}

func TestAReshuffleComesOnceAndPunishesNobody(t *testing.T) {
	m := New(Config{Seats: 2, Twist: Reshuffle})
	for range 49 {
		take(m, 0)
	}
	before, open := m.board.numbers, m.board.numbersIn(m.board.open)
	expectKinds(t, take(m, 0), Marked, Relaid, Called)
	if now := m.board.numbersIn(m.board.open); m.board.numbers == before || now.and(open) != now {
		t.Error("the open numbers did not just change places")
	}
	wrong, at := []Press{{1, wrongCells(m)[0]}}, m.Now()
	expectKinds(t, m.Step(at+499, wrong))
	expectKinds(t, m.Step(at+500, wrong), Missed)
	for m.Phase() == Playing {
		if slices.ContainsFunc(take(m, 0), func(e Event) bool { return e.Kind == Relaid }) {
			t.Fatal("a second reshuffle")
		}
	}
}

func TestHandicaps(t *testing.T) {
	help := [2]Handicap{1: {HeadStart: 20, ShortLockout: true}}
	for mode, want := range map[Mode][2]int{RaceMode: {20, 350}, DuelMode: {30, 500}, SprintMode: {5, 350}} {
		plain, m := New(Config{Mode: mode, Seats: 2}), New(Config{Mode: mode, Seats: 2, Handicaps: help})
		m.miss(1, 0)
		if got := [2]int{m.Player(1).Score - plain.Player(1).Score, int(m.Player(1).LockedUntil)}; got != want || m.Player(0) != plain.Player(0) || m.Config().IsPlain() {
			t.Errorf("%s: head start and lockout are %v", mode, got)
		}
	}
	if alone := New(Config{Handicaps: [2]Handicap{{HeadStart: 50, HoldToMark: true}, {ShortLockout: true}}}); !alone.Config().IsPlain() {
		t.Errorf("handicaps that do nothing make it %+v", alone.Config())
	}
}

// Scripts rely on a seed's boards and calls.
func TestASeedKeepsItsRace(t *testing.T) {
	r, calls := NewRace(Config{Seed: 11, Seats: 2, RoundsToWin: 1, Calls: Maths}), ""
	for r.Step(0, nil); r.Phase() == Playing; take(r, 0) {
		if r.Call().Since == r.Now() {
			calls += r.Call().Text + "; "
		}
	}
	if got := fmt.Sprint(r.board.numbers[:6], calls); got != "[17 25 98 87 18 36]Even, over 50; Over 65; Primes; 15 to 35; Has a 1; Ends in 4 or 6; Even, under 50; Factors of 180; 65 to 85; Odd, under 50; Everything!; " {
		t.Errorf("got %s", got)
	}
}
