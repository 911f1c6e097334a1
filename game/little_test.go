package game

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func newLittleGame(seats, level int, seed Seed) *Match {
	config, _ := Config{Mode: LittleMode, Seats: seats, Seed: seed}.Harder(level)
	m := New(config)
	m.Apply(0, nil)
	return m
}

func (m *Match) littleKinds(at Millis, seat Seat, cell Cell) (kinds []EventKind) {
	m.Apply(at, nil)
	for _, event := range m.Step(at, []Press{{seat, cell}}) {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

func TestLittleHuntersFindInTurnUntilAnyoneMay(t *testing.T) {
	m := newLittleGame(2, 0, 1)
	wrong := m.board.open.without(m.call.Cells).nth(0)
	for _, step := range []struct {
		at    Millis
		seat  Seat
		right bool
		want  []EventKind
	}{
		{10, 1, true, []EventKind{Peeked}},
		{20, 0, false, []EventKind{Missed}},
		{21, 0, true, []EventKind{Marked, Called}},
		{21 + ownTurn - 1, 0, true, []EventKind{Peeked}},
		{21 + ownTurn, 0, true, []EventKind{Marked, Called}},
		{22 + ownTurn, 1, true, []EventKind{Peeked}},
	} {
		cell := wrong
		if step.right {
			cell = m.call.Cells.nth(0)
		}
		if got := m.littleKinds(step.at, step.seat, cell); !slices.Equal(got, step.want) {
			t.Fatalf("%+v gave %v", step, got)
		}
	}
}

func TestLittleHuntersHaveThreeLevels(t *testing.T) {
	config := Config{Mode: LittleMode, Calls: Maths, Numbers: Cells, Twist: LightsOut, Powers: true}.Settled()
	for level, want := range []struct {
		highest Number
		exact   bool
	}{{10, true}, {20, true}, {20, false}} {
		m := New(config)
		m.Apply(0, nil)
		if config.Highest() != want.highest || m.Call().Kind == CallExactly != want.exact || m.Twist() != NoTwist || config.IsPlain() || config != config.Settled() {
			t.Errorf("level %d is %+v, and calls %q", level, config, m.Call().Text)
		}
		var found bool
		if config, found = config.Harder(1); found != (level < 2) {
			t.Errorf("a level after %d: %v", level, found)
		}
	}
	if slices.Contains(Modes(), LittleMode) {
		t.Error("a party could deal it")
	}
}

func TestLittleHuntersAlwaysFinishOnFire(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(1, MaxSeats).Draw(t, "seats")
		m := newLittleGame(seats, rapid.IntRange(0, 2).Draw(t, "level"), Seed(rapid.Uint64().Draw(t, "seed")))
		finds, calledAt := 0, Millis(0)
		apply := func(at Millis, presses ...Press) {
			for _, e := range m.Step(at, presses) {
				switch e.Kind {
				case Marked:
					if e.Seat != Seat(finds%seats) && e.At < calledAt+ownTurn {
						t.Fatalf("find %d went to seat %d out of turn", finds, e.Seat)
					}
					if finds++; e.Streak != Streak(4*finds) {
						t.Fatalf("find %d has a streak of %d", finds, e.Streak)
					}
				case Called:
					calledAt = e.At
				case StreakLost:
					t.Fatal("the streak ended")
				default:
				}
			}
			for cell := range m.Config().Grid().Cells() {
				fits := m.Number(cell) == m.call.Operands[0]
				if m.call.Kind != CallExactly {
					fits = meanings[m.call.Kind].fits(m.Number(cell), m.call.Operands[0], 0)
				}
				if m.Phase() == Playing && (fits != m.IsRight(cell) || m.Owner(cell) != Nobody && at >= calledAt+awayTime) {
					t.Fatalf("%d is wrong, or still away, under %q", m.Number(cell), m.call.Text)
				}
			}
		}
		press := rapid.Custom(func(t *rapid.T) Press {
			return Press{Seat(rapid.IntRange(-1, seats).Draw(t, "seat")), Cell(rapid.IntRange(-1, 20).Draw(t, "cell"))}
		})
		for range rapid.IntRange(0, 80).Draw(t, "moments") {
			apply(m.Now()+Millis(rapid.IntRange(1, 40_000).Draw(t, "wait")), rapid.SliceOfN(press, 0, 4).Draw(t, "presses")...)
		}
		for range LittleFinds - finds {
			apply(m.Now()+1, Press{m.littleTurn(), m.call.Cells.nth(0)})
		}
		if m.Phase() != MatchOver || finds != LittleFinds || m.Player(Seat(seats-1)).Streak.Tier() != TopTier {
			t.Fatalf("after %d finds the phase is %d", finds, m.Phase())
		}
	})
}
