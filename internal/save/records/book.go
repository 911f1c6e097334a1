// Package records keeps what finished matches add up to: best times, scores
// and streaks, who has beaten whom, and the latest matches.
package records

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

// The lengths of the lists that would otherwise grow with every match.
const (
	LatestMatches  = 50
	runsPerCourse  = 100
	shortestStreak = 10 // to be worth a record
)

// Book is all the records. Add leaves earlier copies of it as they were.
type Book struct {
	Times     []BestTime
	Scores    []BestScore
	Streaks   []BestStreak
	Rivalries []Rivalry
	Runs      []Run       // in the order of play, whatever the clock said
	Matches   []Match     // likewise
	Days      []DayPlayed // likewise
	Trails    []TrailBest
	Perks     []string // that have been picked
}

// Feat says who set a record, when, and in which replay.
type Feat struct {
	Holder seating.Name `json:"holder"`
	Played time.Time    `json:"played"`
	Replay string       `json:"replay"`
}

// BestTime is the fastest run of a course.
type BestTime struct {
	Course Course `json:"course"`
	Feat
	Splits []game.Millis `json:"splits"` // when each cell was claimed
}

// Time is how long the run took.
func (b BestTime) Time() game.Millis { return b.Splits[len(b.Splits)-1] }

// BestScore is the highest score on a course whose round has a time limit.
type BestScore struct {
	Course Course `json:"course"`
	Feat
	Score int   `json:"score"`
	Pace  []int `json:"pace,omitempty"` // the score after each eighth of the time; earlier releases kept none
}

// BestStreak is the longest streak in a mode, with powers or without, and for each mix of assists.
type BestStreak struct {
	Mode    string  `json:"mode"`
	Powers  bool    `json:"powers,omitempty"`
	Assists Assists `json:"assists,omitzero"`
	Feat
	Streak game.Streak `json:"streak"`
}

func (b BestStreak) course() Course {
	return Course{Mode: b.Mode, Powers: b.Powers, Assists: b.Assists}
}

// A rivalry is between a pair, however many seats their matches had.
const pair = 2

// Tally is the wins of a pair, in their order.
type Tally = [pair]int

// Rivalry is the matches that two players have won against each other.
type Rivalry struct {
	Names [pair]seating.Name `json:"names"`
	Wins  Tally              `json:"wins"`
}

// Run is one plain, solo run of a table.
type Run struct {
	Course Course      `json:"course"`
	Played time.Time   `json:"played"`
	Time   game.Millis `json:"time"`
}

// Match is a finished match.
type Match struct {
	Played  time.Time   `json:"played"`
	Course  Course      `json:"course"`
	Plain   bool        `json:"plain"`           // it could set a record
	Sides   string      `json:"sides,omitempty"` // unless everyone played for themselves
	Players []Player    `json:"players"`
	Time    game.Millis `json:"time"`
	Replay  string      `json:"replay"`
	// Paused is a run that was stopped, and so sets no best time or score.
	Paused bool `json:"paused,omitempty"`
	// Challenge is a run against a friend's code. It is never Plain.
	Challenge bool `json:"challenge,omitempty"`
	// Expedition is set if the match stands for a whole run.
	Expedition *Expedition `json:"expedition,omitempty"`
	// Tallies are the evening's after this match, once it has had more than LatestMatches.
	Tallies []Rivalry `json:"tonight,omitempty"`
}

// Player is one seat of a Match.
type Player struct {
	Name       seating.Name `json:"name"`
	IsBot      bool         `json:"bot"`
	Rounds     int          `json:"rounds"`
	BestStreak game.Streak  `json:"streak"`
	Score      int          `json:"score,omitempty"` // in the last round
}

// Result is a match to add.
type Result struct {
	Match
	Progress *Progress     // if it is an Expedition's
	Splits   []game.Millis // alone: when each cell was claimed
	Pace     []int         // alone, for a score: as in a BestScore
}

// Broken is the records that a result sets.
type Broken struct {
	Time, Score bool
	Streak      [game.MaxSeats]bool // by seat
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

// BestScore finds a course's record.
func (b *Book) BestScore(course Course) (best BestScore, ok bool) {
	if i := slices.IndexFunc(b.Scores, func(s BestScore) bool { return s.Course == course }); i >= 0 {
		return b.Scores[i], true
	}
	return best, false
}

// BestStreak finds the record that a streak on a course is up against.
func (b *Book) BestStreak(course Course) (best BestStreak, ok bool) {
	if i := slices.IndexFunc(b.Streaks, func(s BestStreak) bool { return s.course() == course.streakCourse() }); i >= 0 {
		return b.Streaks[i], true
	}
	return best, false
}

// feats lists who holds each best time, score and streak.
func (b *Book) feats() (all []Feat) {
	for _, t := range b.Times {
		all = append(all, t.Feat)
	}
	for _, s := range b.Scores {
		all = append(all, s.Feat)
	}
	for _, s := range b.Streaks {
		all = append(all, s.Feat)
	}
	return all
}

// Replays is the name of every replay that the book refers to.
func (b *Book) Replays() map[string]bool {
	names := map[string]bool{}
	for _, feat := range b.feats() {
		names[feat.Replay] = true
	}
	for _, m := range b.Matches {
		names[m.Replay] = true
		if m.Expedition != nil {
			for _, board := range m.Expedition.Boards {
				names[board.Replay] = true
			}
		}
	}
	return names
}

// Wins is how often each of two players has beaten the other, in their order.
func (b *Book) Wins(first, second seating.Name) Tally {
	asked := Rivalry{Names: [pair]seating.Name{first, second}}
	if i := slices.IndexFunc(b.Rivalries, asked.isSamePair); i >= 0 {
		return b.Rivalries[i].winsLike(asked)
	}
	return Tally{}
}
