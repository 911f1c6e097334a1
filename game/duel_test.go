package game

import "testing"

// hunting is a Duel whose first number was called at 1000 ms.
func hunting(config Config) (m *Match, caller, hunter Seat) {
	config.Mode, config.RoundsToWin = DuelMode, 2
	m = New(config)
	caller = m.Turn().Caller
	m.Apply(1000, []Command{{caller, Pick, NoCell}})
	return m, caller, 1 - caller
}

func TestThePickTimesOutOnTheHighlightedOffer(t *testing.T) {
	m := New(Config{Mode: DuelMode})
	events := m.Apply(0, nil)
	expectKinds(t, events, Offered)
	caller, offer := events[0].Seat, events[0].Offer
	m.Apply(500, []Command{{caller, Highlight, 2}, {1 - caller, Highlight, 0}, {1 - caller, Pick, NoCell}, {caller, Highlight, 3}})
	expectKinds(t, m.Apply(2999, nil))
	events = m.Apply(5000, nil)
	if e := events[0]; e.At != 3000 || e.Seat != 1-caller || m.Number(e.Call.Cells.nth(0)) != offer[2] || e.Call.Text != offer[2].Text() {
		t.Errorf("offered %v, then %+v", offer, e)
	}
}

func TestMarksAreCappedWithOnePressBuffered(t *testing.T) {
	m, caller, _ := hunting(Config{})
	mark := Command{caller, Mark, NoCell}
	expectKinds(t, m.Apply(1001, []Command{mark, mark, mark, mark}), Marked)
	if events := m.Apply(2000, nil); len(events) != 1 || events[0].At != 1168 {
		t.Fatalf("the buffered press gave %+v", events)
	}
	var times []Millis
	for at := Millis(3000); at < 13_000; at++ {
		for _, e := range m.Apply(at, []Command{mark}) {
			if e.Kind == Marked {
				times = append(times, e.At)
			}
		}
	}
	for i := range len(times) - 6 {
		if times[i+6]-times[i] < 1000 || len(times) != 60 {
			t.Fatalf("a turbo button marked at %v", times)
		}
	}
}

func TestAMarkGoesUnderThePointerOrToTheNextSquare(t *testing.T) {
	m, caller, _ := hunting(Config{})
	for i, want := range [][2]Cell{{77, 77}, {77, 0}, {NoCell, 1}, {Squares, 2}} {
		if got := m.Apply(Millis(2000+200*i), []Command{{caller, Mark, want[0]}})[0].Cell; got != want[1] || !m.IsMarked(caller, got) {
			t.Errorf("asking for %d marked %d", want[0], got)
		}
	}
}

func TestAHuntFromItsFirstGuessToTheSwap(t *testing.T) {
	m, caller, hunter := hunting(Config{})
	target := m.Turn().Target
	wrong, right := []Command{{hunter, Tap, (target + 1) % 60}}, []Command{{hunter, Tap, target}}
	expectKinds(t, m.Apply(1299, wrong))
	expectKinds(t, m.Apply(1300, wrong), Missed)
	expectKinds(t, m.Apply(2299, append(right, Command{caller, Tap, target}, Command{hunter, Mark, 0})))
	expectKinds(t, m.Apply(2300, append(right, Command{caller, Mark, 0}, Command{caller, Mark, 1})), Marked, Found)
	expectKinds(t, m.Apply(2899, []Command{{caller, Mark, 2}, {hunter, Pick, NoCell}}))
	if events := m.Apply(2900, nil); events[0].Kind != Offered || events[0].Seat != hunter || m.Owner(target) != hunter || m.Player(caller).Score != 1 {
		t.Errorf("after the find: %+v, and %+v", events, m.players)
	}
}

func find(m *Match) []Event {
	m.Apply(m.Now()+stopTime+PickTime+guessDelay, nil)
	m.Apply(m.Now(), []Command{{m.Turn().Hunter(), Tap, m.Turn().Target}})
	return m.Apply(m.Now()+stopTime, nil)
}

func TestTheFieldRefillsInPlaceBelowTwenty(t *testing.T) {
	m := New(Config{Mode: DuelMode})
	numbers := m.board.numbers
	for range 40 {
		expectKinds(t, find(m), Offered)
	}
	expectKinds(t, find(m), Relaid, Offered)
	if m.board.open.Len() != 60 || m.board.numbers != numbers {
		t.Errorf("%d numbers, or they moved", m.board.open.Len())
	}
}

func TestAFullSheetWinsAndTheFirstCallerAlternates(t *testing.T) {
	m, caller, hunter := hunting(Config{})
	if m.Player(caller).Score != 0 || m.Player(hunter).Score != 15 {
		t.Fatalf("the round starts %+v", m.players)
	}
	for range Squares - 1 {
		m.Apply(m.Now()+markGap, []Command{{caller, Mark, NoCell}})
	}
	m.Apply(m.Now()+1, []Command{{caller, Mark, NoCell}})
	due := m.Now() - 1 + markGap
	expectKinds(t, m.Apply(due+5000, []Command{{hunter, Tap, m.Turn().Target}}), Marked, RoundEnded)
	if m.Now() != due || m.Player(caller).RoundsWon != 1 {
		t.Errorf("the round ended at %d, not %d: %+v", m.Now(), due, m.players)
	}
	if m.Deal(); m.Turn().Caller != hunter || m.Player(caller).Score != 15 || m.IsMarked(caller, 15) {
		t.Errorf("the next round starts %+v, %+v", m.Turn(), m.players)
	}
}

func TestAHeadStartIsNotHalfTime(t *testing.T) {
	m, caller, _ := hunting(Config{Twist: Reshuffle, Handicaps: [2]Handicap{{HeadStart: 50}, {HeadStart: 50}}})
	expectKinds(t, m.events, Offered, Called)
	for range 38 {
		m.Apply(m.Now()+markGap, []Command{{caller, Mark, NoCell}})
	}
	expectKinds(t, find(m), Relaid, Offered)
}
