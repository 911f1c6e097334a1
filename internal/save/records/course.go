package records

import (
	"slices"
	"time"

	"numberhunt/game"
)

// Course is all that must be the same for two times or scores to be compared.
// The version of the rules is not part of it, so old bests stay there to be beaten.
type Course struct {
	Mode    string      `json:"mode"`
	Calls   string      `json:"calls,omitempty"`
	Numbers game.Number `json:"numbers,omitempty"` // unless the board is the usual one
	Powers  bool        `json:"powers,omitempty"`  // which need rivals, so no time or score has them
	Side    int         `json:"side,omitempty"`
	Reverse bool        `json:"reverse,omitempty"`
	Day     Day         `json:"day,omitempty"`    // of a daily board
	Assists Assists     `json:"assists,omitzero"` // of a solo run
}

// Day is a date, such as 2026-12-25.
type Day string

// DayOf is the date where the player is.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// DailySeed is the date read as a number, so everyone has the same board that day.
func DailySeed(t time.Time) game.Seed {
	return game.Seed(t.Year()*10000 + int(t.Month())*100 + t.Day())
}

// CourseOf takes a settled config, and the day of a daily board or "".
func CourseOf(config game.Config, day Day) Course {
	c := Course{Mode: config.Mode.String(), Numbers: config.Numbers, Powers: config.Powers, Side: config.Table.Side, Reverse: config.Table.Reverse, Day: day, Assists: assistsOf(config)}
	if config.Mode.UsesCalls() {
		c.Calls = game.CallSetNames()[config.Calls]
	}
	return c
}

// IsPlain reports whether a match can set a record. Powers do not stop it, and nor do the assists
// of someone alone, as they make another Course.
func IsPlain(config game.Config) bool {
	config.Powers = false
	if config.Seats == 1 {
		config.SetHandicap(0, game.Handicap{})
	}
	return config.IsPlain()
}

// streakCourse is the part of a course that a streak's record depends on.
func (c Course) streakCourse() Course {
	return Course{Mode: c.Mode, Powers: c.Powers, Assists: c.Assists}
}

// config is the match that the course stands for, if it stands for one.
func (c Course) config() (config game.Config, ok bool) {
	mode, ok := game.ModeNamed(c.Mode)
	calls := slices.Index(game.CallSetNames(), c.Calls)
	if mode.UsesCalls() && calls < 0 || mode.UsesTable() && (c.Side < game.SmallestSide || c.Side > game.LargestSide) {
		return config, false
	}
	config = game.Config{Mode: mode, Numbers: c.Numbers, Table: game.Table{Side: c.Side}}
	return config, ok && config.Settled().Numbers == c.Numbers
}

// IsScored reports whether the course is played alone for a high score.
func (c Course) IsScored() bool {
	config, ok := c.config()
	return ok && config.Mode.TimeLimit() > 0
}

// isTimed reports whether it is played alone for a short time.
func (c Course) isTimed() bool {
	config, ok := c.config()
	fewestSeats, _ := config.Mode.Seats()
	return ok && fewestSeats == 1 && config.Mode.TimeLimit() == 0
}

// points is how many a timed course has to give, each with its split.
func (c Course) points() int {
	config, _ := c.config()
	return config.Stake()
}

func isMode(name string) bool {
	_, found := game.ModeNamed(name)
	return found
}
