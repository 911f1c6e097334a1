package records

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"numberhunt/internal/seating"
)

func TestSpellingsThatAnEarlierReleaseKeptApartAddUp(t *testing.T) {
	book, skipped, err := Decode([]byte(`{"version": 2, "rivalries": [
		{"names": ["Strauß", "Ann"], "wins": [3, 1]},
		{"names": ["\u202EAnn", "STRAUSS"], "wins": [10, 20]},
		{"names": ["Ann", "Bo"], "wins": [1, 0]}],
		"streaks": [{"mode": "race", "holder": "\u202Eann", "streak": 12}]}`))
	if err != nil || skipped > 0 {
		t.Fatal(skipped, err)
	}
	want := []Rivalry{{[pair]seating.Name{"Strauß", "Ann"}, Tally{23, 11}}, {[pair]seating.Name{"Ann", "Bo"}, Tally{1, 0}}}
	if diff := cmp.Diff(want, book.Rivalries); diff != "" {
		t.Error(diff)
	}
	if career := book.CareerOf("ANN"); career != (Career{Wins: 12, Losses: 23, Bests: 1, HasPlayed: true}) {
		t.Errorf("%+v", career)
	}
	book = book.Add(result(small, Player{Name: "strauss", Rounds: 1}, Player{Name: "ann"}))
	if wins := book.Wins("Ann", "STRAUẞ"); wins != (Tally{11, 24}) {
		t.Error(wins)
	}
}
