// Package records keeps what finished matches add up to: best times and
// streaks, who has beaten whom, and the latest matches.
package records

import (
	"slices"
	"strings"
	"time"

	"numberhunt/game"
)

// The lengths of the lists that would otherwise grow with every match.
const (
	LatestMatches  = 50
	runsPerCourse  = 100
	shortestStreak = 10 // to be worth a record
)

// Book is all the records. Add leaves earlier copies of it as they were.
type Book struct {
	Times     []BestTime   `json:"times"`
	Streaks   []BestStreak `json:"streaks"`
	Rivalries []Rivalry    `json:"rivalries"`
	Runs      []Run        `json:"runs"`    // Sprint times, oldest first
	Matches   []Match      `json:"matches"` // oldest first
}

// Feat says who set a record, when, and in which replay.
type Feat struct {
	Holder string    `json:"holder"`
	Played time.Time `json:"played"`
	Replay string    `json:"replay"`
}

// BestTime is the fastest run of a course.
type BestTime struct {
	Course Course `json:"course"`
	Feat
	Splits []game.Millis `json:"splits"` // when each cell was claimed
}

// Time is how long the run took.
func (b BestTime) Time() game.Millis { return b.Splits[len(b.Splits)-1] }

// BestStreak is the longest streak in a mode.
type BestStreak struct {
	Mode string `json:"mode"`
	Feat
	Streak game.Streak `json:"streak"`
}

// Rivalry is the matches that two players have won against each other.
type Rivalry struct {
	Names [2]string `json:"names"`
	Wins  [2]int    `json:"wins"`
}

// Run is one plain, solo Sprint.
type Run struct {
	Course Course      `json:"course"`
	Played time.Time   `json:"played"`
	Time   game.Millis `json:"time"`
}

// Match is a finished match.
type Match struct {
	Played  time.Time   `json:"played"`
	Course  Course      `json:"course"`
	Plain   bool        `json:"plain"` // with no twist and no handicap
	Players []Player    `json:"players"`
	Time    game.Millis `json:"time"`
	Replay  string      `json:"replay"`
}

// Player is one seat of a Match.
type Player struct {
	Name       string      `json:"name"`
	IsBot      bool        `json:"bot"`
	Rounds     int         `json:"rounds"`
	BestStreak game.Streak `json:"streak"`
}

// Result is a match to add.
type Result struct {
	Match
	Splits []game.Millis // alone: when each cell was claimed
	// Paused is a run that was stopped. Cursors move in the countdown that follows, so it is not timed.
	Paused bool
}

// Broken is the records that a result sets.
type Broken struct {
	Time   bool
	Streak [2]bool // by seat
}

// Any reports whether there is one.
func (b Broken) Any() bool { return b != Broken{} }

// BestTime finds a course's record.
func (b *Book) BestTime(course Course) (best BestTime, ok bool) {
	if i := slices.IndexFunc(b.Times, func(t BestTime) bool { return t.Course == course }); i >= 0 {
		return b.Times[i], true
	}
	return best, false
}

// Wins is how often each of two players has beaten the other, in their order.
func (b *Book) Wins(first, second string) [2]int {
	for _, r := range b.Rivalries {
		if swapped, ok := r.between(first, second); ok && swapped {
			return [2]int{r.Wins[1], r.Wins[0]}
		} else if ok {
			return r.Wins
		}
	}
	return [2]int{}
}

// between ignores letter case: "ann" on one evening is "Ann" on the next.
func (r Rivalry) between(first, second string) (swapped, ok bool) {
	if strings.EqualFold(r.Names[0], first) && strings.EqualFold(r.Names[1], second) {
		return false, true
	}
	return true, strings.EqualFold(r.Names[0], second) && strings.EqualFold(r.Names[1], first)
}
