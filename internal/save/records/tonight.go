package records

import (
	"time"

	"numberhunt/game"
)

// LongestBreak is the time without a match that ends an evening.
const LongestBreak = 6 * time.Hour

// Tonight is the book of the evening that is still going on, and is empty after a longer break.
func (b *Book) Tonight(now time.Time) (tonight Book) {
	first := len(b.Matches)
	for first > 0 && now.Sub(b.Matches[first-1].Played).Abs() <= LongestBreak {
		first--
		now = b.Matches[first].Played
	}
	for _, m := range b.Matches[first:] {
		tonight = tonight.Add(Result{Match: m, Splits: []game.Millis{m.Time}})
		if m.Tallies != nil {
			tonight.Rivalries = joinSpellings(m.Tallies)
		}
	}
	return tonight
}

// ForTonight is the result with what Tonight will need to count it again. The book is tonight's, up to that match.
func (b *Book) ForTonight(r Result) Result {
	if len(b.Matches) == LatestMatches { // so this match pushes one of tonight's off the list
		r.Tallies = b.Add(r).Rivalries
	}
	return r
}
