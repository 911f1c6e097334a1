package words

import (
	"testing"

	"numberhunt/game"
)

// playedCalls are those of quick solo matches in every mode.
func playedCalls() (calls []game.Call) {
	for _, mode := range game.Modes() {
		for seed := range game.Seed(400) {
			m := game.New(game.Config{Mode: mode, Seed: seed, Calls: game.Maths})
			for cell := game.Cell(0); m.Phase() == game.Playing && m.Now() < 20_000; cell = (cell + 1) % game.MostCells {
				var taps []game.Press
				if m.Call().Cells.Has(cell) {
					taps = []game.Press{{Cell: cell}}
				}
				for _, event := range m.Step(m.Now()+10, taps) {
					if event.Kind == game.Called {
						calls = append(calls, event.Call)
					}
				}
			}
		}
	}
	return append(calls, game.Call{})
}

func TestEveryKindOfCallIsWordedFromItsDataAsTheRulesSpellIt(t *testing.T) {
	seen := map[game.CallKind]bool{}
	for _, call := range playedCalls() {
		seen[call.Kind] = true
		if got := Call(game.Call{Kind: call.Kind, Operands: call.Operands}); got != call.Text {
			t.Fatalf("%q is worded %q", call.Text, got)
		}
	}
	if len(seen) != len(callTemplates) {
		t.Errorf("only these kinds came up: %v", seen)
	}
}

func TestANewCallAllocatesNothing(t *testing.T) {
	calls := playedCalls()
	allocations := testing.AllocsPerRun(1, func() {
		clear(memory.sentences)
		for _, call := range calls {
			Call(call)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestAVoiceSaysTheSignsThatShortenACall(t *testing.T) {
	defer Use(English)
	Use(French)
	for kind, want := range map[game.CallKind]string{game.CallEvenUnder: "Pair et plus petit que 40", game.CallEvenOver: "Pair et plus grand que 40"} {
		if got := Aloud(Call(game.Call{Kind: kind, Operands: [2]game.Number{40}})); got != want {
			t.Errorf("it says %q, and not %q", got, want)
		}
	}
}
