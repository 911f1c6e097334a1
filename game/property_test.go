package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type moment struct {
	at      Millis
	presses []Press
}

func drawConfig(t *rapid.T) Config {
	return Config{
		Seed:        Seed(rapid.Uint64().Draw(t, "seed")),
		Seats:       2,
		RoundsToWin: 1,
		Calls:       CallSet(rapid.IntRange(0, 2).Draw(t, "calls")),
	}
}

// drawMatch plays to the end with mostly right presses, some strays, some
// contests and some long waits, and shows each step's events to watch.
func drawMatch(t *rapid.T, config Config, levelTies bool, watch func(*Race, []Event)) (script []moment) {
	r := NewRace(config)
	for at := Millis(0); r.Phase() == Playing; {
		at += rapid.SampledFrom([]Millis{90, 1, 17, 499, 700, 1600, 10_000}).Draw(t, "wait")
		watch(r, r.Step(at, nil))
		var presses []Press
		for range rapid.IntRange(1, 3).Draw(t, "presses") {
			press := Press{Seat(rapid.IntRange(0, 1).Draw(t, "seat")), rapid.SampledFrom(rightCells(r)).Draw(t, "cell")}
			if rapid.IntRange(0, 9).Draw(t, "stray") == 5 {
				press.Cell = Cell(rapid.IntRange(-1, Cells).Draw(t, "anywhere"))
			}
			contested := slices.Contains(presses, Press{1 - press.Seat, press.Cell})
			if levelTies || !contested || r.Player(0).Score != r.Player(1).Score {
				presses = append(presses, press)
			}
		}
		watch(r, r.Step(at, presses))
		script = append(script, moment{at, presses})
	}
	return script
}

func replay(config Config, script []moment, frame Millis) (r *Race, events []Event) {
	r = NewRace(config)
	now := Millis(0)
	for _, m := range script {
		for ; now < m.at; now += frame {
			events = append(events, r.Step(now, nil)...)
		}
		events = append(events, r.Step(m.at, m.presses)...)
	}
	return r, events
}

func TestEventsDoNotDependOnHowOftenTimeIsStepped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawConfig(t)
		var want []Event
		script := drawMatch(t, config, true, func(_ *Race, events []Event) { want = append(want, events...) })
		for _, frame := range []Millis{33, 16, 4} {
			r, got := replay(config, script, frame)
			if !slices.Equal(got, want) {
				t.Fatalf("events differ at a step of %d ms", frame)
			}
			if sum := r.Player(0).Score + r.Player(1).Score; sum != 99 {
				t.Fatalf("scores add up to %d", sum)
			}
		}
	})
}

func TestSwappingSeatsSwapsTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawConfig(t)
		script := drawMatch(t, config, false, func(*Race, []Event) {})
		straight, _ := replay(config, script, 1000)
		for _, m := range script {
			for i := range m.presses {
				m.presses[i].Seat = 1 - m.presses[i].Seat
			}
		}
		swapped, _ := replay(config, script, 1000)
		if straight.Player(0) != swapped.Player(1) || straight.Player(1) != swapped.Player(0) {
			t.Fatalf("%+v became %+v", straight.players, swapped.players)
		}
	})
}

func TestEveryCallFitsItsShareAndMeansWhatItSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawConfig(t)
		drawMatch(t, config, true, func(r *Race, events []Event) {
			for _, event := range events {
				if event.Kind != Called {
					continue
				}
				if needs := checkCall(t, r, event.Call); needs > config.Calls {
					t.Fatalf("%q is too hard for set %d", event.Call.Text, config.Calls)
				}
			}
		})
	})
}

func checkCall(t rapid.TB, r *Race, call Call) (needs CallSet) {
	open, right := r.board.open.Len(), call.Cells.Len()
	if (open <= 12) != (call.Text == "Everything!") {
		t.Fatalf("%q with %d cells open", call.Text, open)
	}
	if open > 12 && (right < 4 || right*100 < open*20 || right*100 > open*35) {
		t.Fatalf("%q fits %d of %d", call.Text, right, open)
	}
	for cell := range Cell(Cells) {
		var fits bool
		fits, needs = read(call.Text, int(r.Number(cell)))
		if call.Cells.Has(cell) != (fits && r.Owner(cell) == Nobody) {
			t.Fatalf("%q is wrong about %d", call.Text, r.Number(cell))
		}
	}
	return needs
}

// read judges a number from a call's text alone, as a player must.
func read(text string, n int) (bool, CallSet) {
	var shape []string
	var given []int
	for _, field := range strings.Fields(text) {
		if value, err := strconv.Atoi(field); err == nil {
			field, given = "#", append(given, value)
		}
		shape = append(shape, field)
	}
	switch sum := n/10 + n%10; strings.Join(shape, " ") {
	case "Everything!":
		return true, Easy
	case "Over #":
		return n > given[0], Easy
	case "Under #":
		return n < given[0], Easy
	case "# to #":
		return given[0] <= n && n <= given[1], Easy
	case "Has a #", "Has an #":
		return strings.Contains(fmt.Sprint(n), fmt.Sprint(given[0])), Easy
	case "Ends in #", "Ends in # or #":
		return slices.Contains(given, n%10), Easy
	case "Odd numbers", "Even numbers":
		return (n%2 == 1) == (text[0] == 'O'), Mixed
	case "Odd, under #", "Even, under #":
		return (n%2 == 1) == (text[0] == 'O') && n < given[0], Mixed
	case "Odd, over #", "Even, over #":
		return (n%2 == 1) == (text[0] == 'O') && n > given[0], Mixed
	case "Multiples of #":
		return n%given[0] == 0, Mixed
	case "Primes":
		return slices.Contains([]int{2, 3, 5, 7}, n) || n > 1 && n%2*(n%3)*(n%5)*(n%7) != 0, Maths
	case "Factors of #":
		return given[0]%n == 0, Maths
	case "Digit sum under #":
		return sum < given[0], Maths
	case "Digit sum over #":
		return sum > given[0], Maths
	case "Digit sum # or #":
		return slices.Contains(given, sum), Maths
	}
	panic("no player could read " + text)
}
