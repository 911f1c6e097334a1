package words

import (
	"slices"
	"time"

	"numberhunt/game"
)

// RecordTabs are the pages of the records screen.
var RecordTabs = List{"Bests", "Sprint times", "Head to head", "Replays", Expedition}

// EmptyPage is what a page of the records says before it has any.
type EmptyPage struct{ Heading, Advice Text }

// The empty pages.
var (
	NoBests   = EmptyPage{"No records yet", "Play solo, or get 10 in a row against a rival, with no assists. Twists and bots set no records."}
	NoTimes   = EmptyPage{"No Sprint times yet", "Play Sprint solo, and each run adds a dot to this chart."}
	NoRivals  = EmptyPage{"No rivals yet", "See who beats whom. Give yourselves names before you play, and your wins add up here."}
	NoReplays = EmptyPage{"No replays yet", "Your last 50 matches are kept here."}
)

// The buttons that turn a list's pages.
const (
	PreviousPage Text = "Previous"
	NextPage     Text = "Next"
)

// PageOf says which page of a list this is, from 1.
func PageOf(page, pages int) string { return fill("{0} of {1}", Count(page), Count(pages)) }

// ReplayRefused says why a replay does not open.
func ReplayRefused(why error) string {
	return fill("That replay cannot be played: {0}", causeIn(current(), why))
}

// WinsEach is two rivals' wins.
func WinsEach(wins [2]int) string { return fill("{0} – {1}", Count(wins[0]), Count(wins[1])) }

// WinsTonight is two rivals' wins this evening.
func WinsTonight(wins [2]int) string {
	return fill("Tonight {0}–{1}", Count(wins[0]), Count(wins[1]))
}

// BestAndLatest sums up a chart of times.
func BestAndLatest(best, latest game.Millis) string {
	return fill("Best {0}  ·  latest {1}", Seconds(best), Seconds(latest))
}

// RunsCaption is the axis of a chart of times.
func RunsCaption(runs int) string { return fill("RUNS, OLDEST FIRST: {0}", Count(runs)) }

// About a score that was played for alone.
const (
	NoBestScorePaused Text = "You paused, so this score can't be a record"
	HowToDailyBoard   Text = "Everyone has this board today."
)

// AgainstBestScore compares a run with the best before it.
func AgainstBestScore(score, best int, holder string) string {
	switch {
	case score > best:
		return fill("{0} more than {1}'s best of {2}", Count(score-best), holder, Count(best))
	case score < best:
		return fill("{0} short of {1}'s best of {2}", Count(best-score), holder, Count(best))
	}
	return fill("Tied with {0}'s best", holder)
}

// StreakIn names the record for a streak.
func StreakIn(mode string, powers bool) string {
	if powers {
		return fill("{0} streak with powers", modeName(mode))
	}
	return fill("{0} streak", modeName(mode))
}

// Dated adds when something happened: a time of day for today, and otherwise a date.
func Dated(what string, t, today time.Time) string {
	t = t.In(today.Location())
	if t.Year() == today.Year() && t.YearDay() == today.YearDay() {
		return fill("{0} · today {1}", what, t.Format("15:04"))
	}
	return OnDate(what, t)
}

// A date: {0} is the day, {1} the month and {2} the year.
const date Text = "date|{0} {1} {2}"

// The months, as they stand in a short date.
var months = List{"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"}

// Aided marks a match that could set no record.
func Aided(remark string) string { return fill("{0} · twist or assist", remark) }

// Course is what a record was set on, with its mode and calls as files spell them.
type Course struct {
	Mode, Calls            string
	Side                   int
	Numbers                game.Number // 0 for the usual board
	Reverse, Daily, Powers bool
	Assists                RunAssists
}

func (c Course) String() string {
	if assists := c.Assists; assists != (RunAssists{}) {
		c.Assists = RunAssists{}
		return assists.After(c.String())
	}
	if c.Powers {
		c.Powers = false
		return fill("{0} · with powers", c.String())
	}
	name, calls := modeName(c.Mode), callsName(c.Calls)
	switch {
	case c.Side > 0 && c.Daily:
		return fill("Daily {0}×{0}", Count(c.Side))
	case c.Reverse:
		return fill("{0} {1}×{1} reverse", name, Count(c.Side))
	case c.Side > 0:
		return fill("{0} {1}×{1}", name, Count(c.Side))
	case c.Numbers > 0 && c.Daily:
		return fill("Daily {0} to {1}, {2} calls", name, Count(c.Numbers), calls)
	case c.Numbers > 0:
		return fill("{0} to {1}, {2} calls", name, Count(c.Numbers), calls)
	case c.Calls != "" && c.Daily:
		return fill("Daily {0}, {1} calls", name, calls)
	case c.Calls != "":
		return fill("{0}, {1} calls", name, calls)
	}
	return name
}

func modeName(inFiles string) string {
	if mode, found := game.ModeNamed(inFiles); found {
		return Modes[mode].Name.String()
	}
	return inFiles
}

func callsName(inFiles string) string {
	if set := slices.Index(game.CallSetNames(), inFiles); set >= 0 {
		return callSets[set].String()
	}
	return inFiles
}
