package results

import (
	"testing"

	"numberhunt/game"
	"numberhunt/internal/play"
)

func TestTheChartsKeyHasTheLastScoresOrTheLargestLeads(t *testing.T) {
	type scores = [game.MaxSeats]int
	robbed := play.History{{Scores: scores{0, 4}}, {Scores: scores{120, 103}}, {Scores: scores{110, 113}}}
	for sides, want := range map[game.Seat]scores{2: {17, 4}, 3: {110, 113}} {
		if got := keyFigures(robbed, sides); got != want {
			t.Errorf("%d sides show %v, want %v", sides, got, want)
		}
	}
}
