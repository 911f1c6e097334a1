package game

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func drawVersion2(t *rapid.T, mode Mode) Config {
	return Config{
		Mode: mode, Rules: RulesVersion, Seed: Seed(rapid.Uint64().Draw(t, "seed")), Seats: rapid.IntRange(1, 4).Draw(t, "seats"), RoundsToWin: 1,
		Calls: CallSet(rapid.IntRange(0, 2).Draw(t, "calls")), Twist: Twist(rapid.IntRange(0, int(LightsOut)).Draw(t, "twist")),
		Handicaps: [2]Handicap{{HeadStart: rapid.SampledFrom([]Percent{0, 0, 10, 50}).Draw(t, "head start")}},
	}
}

// drawRound plays one round. It shows each Step's events to watch, with a copy of the match as it was before.
func drawRound(t *rapid.T, config Config, watch func(before, after *Match, presses []Press, events []Event)) (script []moment) {
	m := New(config)
	step := func(at Millis, presses []Press) {
		before := *m
		before.players, before.lamps = slices.Clone(m.players), slices.Clone(m.lamps)
		watch(&before, m, presses, m.Step(at, presses))
		script = append(script, moment{at, presses})
	}
	for step(0, nil); m.Phase() == Playing; {
		step(m.Now()+rapid.SampledFrom([]Millis{90, 1, 499, 500, 900, 1600, 2500, 5000}).Draw(t, "wait"), nil)
		if m.Phase() != Playing {
			break
		}
		var presses []Press
		cell := rapid.SampledFrom(rightCells(m)).Draw(t, "cell")
		for range rapid.IntRange(1, 4).Draw(t, "presses") {
			presses = append(presses, Press{Seat(rapid.IntRange(0, config.Seats-1).Draw(t, "seat")), cell})
			switch rapid.IntRange(0, 5).Draw(t, "next") {
			case 0, 1:
				cell = rapid.SampledFrom(rightCells(m)).Draw(t, "another")
			case 2, 3:
				cell = cell.Step(1, 0) // often in the same group, and often wrong
			}
		}
		step(m.Now(), presses)
	}
	return script
}

func TestVersion2DoesNotDependOnTheFrameRateOrTheOrderOfDevices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawVersion2(t, rapid.SampledFrom([]Mode{RushMode, RaceMode}).Draw(t, "mode"))
		var want []Event
		script := drawRound(t, config, func(_, _ *Match, _ []Press, events []Event) { want = append(want, events...) })
		for _, m := range script {
			slices.SortStableFunc(m.presses, func(a, b Press) int { return int(b.Seat - a.Seat) })
		}
		for _, frame := range []Millis{60_000, 33, 7} {
			if _, got := replay(config, script, frame); !slices.Equal(got, want) {
				t.Fatalf("events differ at a step of %d ms", frame)
			}
		}
	})
}

func touch(a, b Cell) bool {
	across, down := a.Column()-b.Column(), a.Row()-b.Row()
	return across*across+down*down == 1
}

// checkChains holds one millisecond's marks against the board as it began.
func checkChains(t *rapid.T, before *Match, presses []Press, events []Event) {
	right := before.leftover()
	var marked CellSet
	for _, e := range events {
		if e.Kind == Marked && (marked.Has(e.Cell) || !before.board.open.Has(e.Cell)) {
			t.Fatalf("%d was not open", e.Cell)
		} else if e.Kind == Marked {
			marked.add(e.Cell)
		}
	}
	var last Event
	for _, e := range events {
		if e.Kind != Marked {
			continue
		}
		c := e.Chain
		switch lastIsWhole := last.Chain.Place+1 >= last.Chain.Length; {
		case c.Place == 0 && (!lastIsWhole || c.From != NoCell || !slices.Contains(presses, Press{e.Seat, e.Cell})):
			t.Fatalf("%+v starts a chain after %+v", e, last)
		case c.Place > 0 && (c.Place != last.Chain.Place+1 || c.Length != last.Chain.Length || e.Seat != last.Seat):
			t.Fatalf("%+v follows %+v", e, last)
		case c.Place > 0 && (!right.Has(e.Cell) || !marked.Has(c.From) || !touch(e.Cell, c.From)):
			t.Fatalf("%+v is not joined to its chain", e)
		case slices.ContainsFunc(cellsWhere(right.without(marked).Has), func(left Cell) bool { return touch(left, e.Cell) }):
			t.Fatalf("%+v left a right neighbour", e)
		}
		last = e
	}
	if last.Chain.Length > 0 && last.Chain.Place != last.Chain.Length-1 {
		t.Fatalf("the chain stops at %+v", last)
	}
}

func TestEveryRushKeepsItsRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawVersion2(t, RushMode)
		drawRound(t, config, func(before, m *Match, presses []Press, events []Event) {
			checkChains(t, before, presses, events)
			for _, e := range events {
				switch e.Kind {
				case Marked:
					player := &before.players[e.Seat]
					player.Score++
					if e.At >= 35_000 && e.At < 45_000 {
						player.Score++
					}
					if player.Streak++; e.Score != player.Score || e.Streak != player.Streak || m.Player(e.Seat).LongestChain < e.Chain.Length {
						t.Fatalf("%+v for %+v", e, player)
					}
				case Called:
					checkCall(t, m, e.Call)
					if m.board.numbersIn(m.board.open).Len() != Cells {
						t.Fatalf("a call on a board of %v", m.board.numbers)
					}
				case RoundEnded:
					if e.Seat == Nobody || m.Player(e.Seat).Score != m.topScore() || e.At < 45_000 || e.At > 45_000 && !m.IsSuddenDeath() {
						t.Fatalf("%+v with %+v", e, m.players)
					}
				default:
				}
			}
		})
	})
}

func TestAVictoryLapIsOnExactlyWhenTheRaceIsDecided(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config, winner := drawVersion2(t, RaceMode), Nobody
		drawRound(t, config, func(_, m *Match, _ []Press, events []Event) {
			for _, e := range events {
				if e.Kind == VictoryLapBegan && winner != Nobody || e.Kind == RoundEnded && winner != Nobody && winner != e.Seat {
					t.Fatalf("%+v in seat %d's lap", e, winner)
				} else if e.Kind == VictoryLapBegan {
					winner = e.Seat
				}
			}
			var scores []int
			for _, player := range m.players {
				scores = append(scores, -player.Score)
			}
			slices.Sort(scores)
			open := m.board.open.Len()
			decided := len(scores) > 1 && scores[1]-scores[0] > open
			if open > 0 && (decided != m.IsVictoryLap() || decided != (winner != Nobody) || decided && m.leftover() != m.board.open) {
				t.Fatalf("%+v with %d open, under %q", m.players, open, m.Call().Text)
			}
		})
	})
}
