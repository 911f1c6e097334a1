package records

import (
	"slices"
	"time"

	"numberhunt/game"
)

// Course is all that must be the same for two times to be compared.
type Course struct {
	Mode    string `json:"mode"`
	Calls   string `json:"calls,omitempty"`
	Side    int    `json:"side,omitempty"`
	Reverse bool   `json:"reverse,omitempty"`
	Day     Day    `json:"day,omitempty"` // of a daily board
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
	c := Course{Mode: config.Mode.String(), Side: config.Table.Side, Reverse: config.Table.Reverse, Day: day}
	if config.Mode == game.RaceMode {
		c.Calls = game.CallSetNames()[config.Calls]
	}
	return c
}

// cells is the size of the board of a course that can be timed, and otherwise 0.
func (c Course) cells() int {
	switch {
	case c.Mode == game.RaceMode.String() && slices.Contains(game.CallSetNames(), c.Calls):
		return game.Cells
	case c.Mode == game.SprintMode.String() && c.Side >= game.SmallestSide && c.Side <= game.LargestSide:
		return c.Side * c.Side
	}
	return 0
}

func isMode(name string) bool {
	return slices.ContainsFunc(game.Modes(), func(m game.Mode) bool { return m.String() == name })
}
