package records

import (
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

func TestAnEveningOfAnyLengthIsCountedAgainFromTheFile(t *testing.T) {
	for _, matches := range []int{1, LatestMatches, LatestMatches + 1, 2*LatestMatches + 7} {
		now := time.Date(2026, time.March, 14, 9, 0, 0, 0, time.UTC)
		yesterday := result(small, Player{Name: "Ann"}, Player{Name: "Bo", Rounds: 1})
		yesterday.Played = now.Add(-LongestBreak)
		ever, tonight := Book{}.Add(yesterday), Book{}
		for range matches {
			now = now.Add(5 * time.Minute)
			r := result(small, Player{Name: "Ann", Rounds: 1}, Player{Name: "Bo"})
			r.Played = now
			r = tonight.ForTonight(r)
			ever, tonight = ever.Add(r), tonight.Add(r)
		}
		read, _, err := Decode(ever.Encode())
		soon, late := read.Tonight(now.Add(LongestBreak)), read.Tonight(now.Add(LongestBreak+time.Second))
		if err != nil || soon.Wins("Ann", "Bo") != (Tally{matches, 0}) || late.Wins("Ann", "Bo") != (Tally{}) {
			t.Errorf("after %d matches: %v, then %v (%v)", matches, soon.Wins("Ann", "Bo"), late.Wins("Ann", "Bo"), err)
		}
	}
}

func TestAStandingCountsOnlyTheMatchesOfExactlyThosePlayers(t *testing.T) {
	won := func(name seating.Name) Player { return Player{Name: name, Rounds: 2} }
	lost := func(name seating.Name) Player { return Player{Name: name, Rounds: 1} }
	book := Book{}.
		Add(result(small, won("Ann"), lost("Bo"), lost("Cy"), lost("Di"))).
		Add(result(small, won("di"), lost("Bo"), won("ANN"), lost("Cy"))).
		Add(result(small, won("Ann"), won("Bo"), won("Cy"), won("Di"))). // together
		Add(result(small, lost("Ann"), won("Bo"), lost("Cy")))
	four, three := book.Standing([]seating.Name{"Ann", "Bo", "Cy", "Di"}), book.Standing([]seating.Name{"Cy", "Bo", "Ann"})
	if four != [game.MaxSeats]int{2, 0, 0, 1} || three != [game.MaxSeats]int{0, 1, 0} {
		t.Error(four, three)
	}
}
