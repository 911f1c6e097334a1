package game

import (
	"slices"
	"testing"
)

func startVersion2(config Config) *Match {
	config.Rules, config.RoundsToWin = RulesVersion, 2
	m := New(config)
	m.Apply(0, nil)
	return m
}

func expectStreakLeft(t *testing.T, m *Match, left, whole Millis) {
	t.Helper()
	if gotLeft, gotWhole := m.StreakLeft(0); gotLeft != left || gotWhole != whole {
		t.Errorf("at %d ms the streak has %d of %d ms, want %d of %d", m.Now(), gotLeft, gotWhole, left, whole)
	}
}

func TestAConfigSettlesOnAVersionThatHasItsMode(t *testing.T) {
	for config, want := range map[Config]Version{
		{}: 0, {Rules: 1}: 0, {Rules: -1}: 0, {Rules: 2}: 2, {Rules: RulesVersion + 1}: RulesVersion, {Mode: RushMode}: 2,
	} {
		if got := config.Settled().Rules; got != want {
			t.Errorf("%s with version %d settles on %d", config.Mode, config.Rules, got)
		}
	}
}

func TestANewCallGivesALiveStreakReadingTime(t *testing.T) {
	for _, mode := range []Mode{RaceMode, RushMode} {
		m := startVersion2(Config{Mode: mode, Seats: 2})
		tapAt := func(at Millis) { m.Step(at, []Press{{0, rightCells(m)[0]}}) }
		expectStreakLeft(t, m, 0, 1600)
		tapAt(9000)
		first(t, m, 10_000, Called)
		expectStreakLeft(t, m, 2500, 2500)
		tapAt(10_300) // which must not shorten it
		m.Apply(10_400, nil)
		expectStreakLeft(t, m, 2100, 2200)
		tapAt(11_000)
		expectStreakLeft(t, m, 1600, 1600)
		if lost := first(t, m, 13_000, StreakLost); lost.At != 12_600 || m.Player(1).StreakEnds != 0 {
			t.Errorf("%s: %+v, and the rival is %+v", mode, lost, m.Player(1))
		}
	}
}

func TestReadingTimeDiesWithItsStreak(t *testing.T) {
	m := startVersion2(Config{Seats: 2})
	m.Step(9000, []Press{{0, rightCells(m)[0]}})
	m.Apply(10_000, nil)
	expectKinds(t, m.Step(10_000, []Press{{0, wrongCells(m)[0]}}), Missed, StreakLost)
	m.Step(10_700, []Press{{0, rightCells(m)[0]}})
	expectStreakLeft(t, m, 1600, 1600)
}

func TestSprintHasNoReadingTime(t *testing.T) {
	m := startVersion2(Config{Mode: SprintMode})
	take(m, 0)
	expectStreakLeft(t, m, 1600, 1600)
}

func TestTheVictoryLapBeginsOnceTheLeadPassesTheOpenCells(t *testing.T) {
	m := startVersion2(Config{Seats: 2, Twist: Reshuffle, Handicaps: [2]Handicap{1: {HeadStart: 11}}})
	for range 44 { // a lead of 55, with 55 open
		take(m, 1)
	}
	if m.IsVictoryLap() {
		t.Fatal("a lap while a draw is still possible")
	}
	events := take(m, 1)
	expectKinds(t, events, Marked, VictoryLapBegan, Called)
	if call := m.Call(); events[1].Seat != 1 || !m.IsVictoryLap() || call.Text != "Everything!" || call.Cells.Len() != 54 {
		t.Errorf("%+v", events)
	}
	expectKinds(t, m.Apply(m.Now()+60_000, nil), StreakLost)
	for m.board.open.Len() > 1 {
		expectKinds(t, take(m, 0), Marked)
	}
	expectKinds(t, take(m, 0), Marked, RoundEnded)
	if m.Deal(); m.IsVictoryLap() || m.Player(1).RoundsWon != 1 {
		t.Error("the lap outlasted its round, or changed its winner")
	}
}

func TestALateVictoryLapKeepsTheLastCall(t *testing.T) {
	m := startVersion2(Config{Seats: 2})
	for n := range 98 {
		seat := Seat(n % 2)
		if n >= 94 {
			seat = 0
		}
		if events := take(m, seat); n == 96 { // 50 to 47, with 2 open
			expectKinds(t, events, Marked, VictoryLapBegan)
		}
	}
}

func TestThereIsNoVictoryLapAloneOrInVersion1(t *testing.T) {
	for _, m := range []*Match{startVersion2(Config{Seats: 1}), started(1, 2)} {
		for m.Phase() == Playing {
			if slices.ContainsFunc(take(m, 0), func(e Event) bool { return e.Kind == VictoryLapBegan }) {
				t.Fatalf("%+v", m.Config())
			}
		}
	}
}

func TestAMarkThatComesTooSoonIsWaitingUntilItCounts(t *testing.T) {
	m := New(Config{Mode: DuelMode})
	caller := m.Turn().Caller
	mark := Command{caller, Mark, NoCell}
	if m.Apply(0, []Command{{caller, Pick, 0}, mark}); m.IsMarkWaiting() {
		t.Error("a mark that counted is waiting")
	}
	if expectKinds(t, m.Apply(100, []Command{mark})); !m.IsMarkWaiting() {
		t.Error("the mark is not waiting")
	}
	if expectKinds(t, m.Apply(167, nil), Marked); m.IsMarkWaiting() {
		t.Error("the mark still waits")
	}
}

func TestACallIsAlsoItsKindAndOperands(t *testing.T) {
	kinds, texts := map[CallKind]bool{}, map[Call]string{}
	for _, f := range scaleOf(Cells).families {
		for _, w := range f.wordings {
			data := Call{Kind: w.call.Kind, Operands: w.call.Operands}
			if other, taken := texts[data]; taken {
				t.Errorf("%q and %q are the same as data", other, w.call.Text)
			}
			kinds[data.Kind], texts[data] = true, w.call.Text
		}
	}
	for kind := CallOver; int(kind) < len(meanings); kind++ {
		if !kinds[kind] {
			t.Errorf("no call is of kind %d", kind)
		}
	}
	for data, want := range map[Call]string{
		{Kind: CallBetween, Operands: [2]Number{20, 45}}: "20 to 45", {Kind: CallHasDigit, Operands: [2]Number{8}}: "Has an 8",
		{Kind: CallOddOver, Operands: [2]Number{50}}: "Odd, over 50", {Kind: CallPrimes}: "Primes",
	} {
		if texts[data] != want {
			t.Errorf("%+v reads %q", data, texts[data])
		}
	}
	if call := startVersion2(Config{Mode: SprintMode, Table: Table{Reverse: true}}).Call(); call.Kind != CallExactly || call.Operands != [2]Number{25} {
		t.Errorf("%+v", call)
	}
}
