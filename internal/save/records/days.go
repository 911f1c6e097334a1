package records

import (
	"cmp"
	"slices"
	"time"
)

// DayPlayed is a date whose Daily someone finished. Unlike a best, it also counts a run that was paused or had a twist.
type DayPlayed struct {
	Day    Day       `json:"day"`
	Played time.Time `json:"played"` // first, and in the player's time zone
	Score  int       `json:"score"`  // the highest
}

// DailyState is how the Daily stands at some moment.
type DailyState struct {
	IsPlayed bool // today
	Score    int  // today's highest
	InARow   int  // days, which last until a whole day has been missed
}

func (r Result) isDaily() bool {
	return r.Course.Day != "" && r.Course.IsScored() && len(r.Players) == 1 && !r.Players[0].IsBot && !r.Challenge
}

// withDay keeps the order in which days were first played, which tells a wrong clock from a missed day.
func withDay(days []DayPlayed, r Result) []DayPlayed {
	days = slices.Clone(days)
	if i := slices.IndexFunc(days, func(d DayPlayed) bool { return d.Day == r.Course.Day }); i >= 0 {
		days[i].Score = max(days[i].Score, r.Players[0].Score)
		return days
	}
	return append(days, DayPlayed{r.Course.Day, r.Played, r.Players[0].Score})
}

// A visit is a day of play, and its place in the order of play.
type visit struct {
	DayPlayed
	date, place int
}

// visits goes by date. Releases that kept no days are known by their daily bests.
func (b *Book) visits() (all []visit) {
	add := func(d DayPlayed, place int) {
		if date, ok := d.Day.count(); ok {
			all = append(all, visit{d, date, place})
		}
	}
	for place, d := range b.Days {
		add(d, place)
	}
	for _, s := range b.Scores {
		if s.Course.Day != "" {
			add(DayPlayed{s.Course.Day, s.Played, s.Score}, -1)
		}
	}
	slices.SortStableFunc(all, func(a, b visit) int { return cmp.Compare(a.date, b.date) })
	return slices.CompactFunc(all, func(a, b visit) bool { return a.date == b.date })
}

// Daily counts the run of days that today is in, or would carry on.
func (b *Book) Daily(now time.Time) (state DailyState) {
	visits, today := b.visits(), visit{DayPlayed{Day: DayOf(now), Played: now}, dateOf(now), len(b.Days)}
	at, played := slices.BinarySearchFunc(visits, today, func(a, b visit) int { return cmp.Compare(a.date, b.date) })
	if state.IsPlayed = played; played {
		state.Score, state.InARow = visits[at].Score, 1
	} else {
		visits = slices.Insert(visits, at, today)
	}
	for i := at; i > 0 && visits[i-1].daysTo(visits[i]) > 0; i-- {
		state.InARow += visits[i-1].daysTo(visits[i])
	}
	for i := at; i+1 < len(visits) && visits[i].daysTo(visits[i+1]) > 0; i++ { // after a flight to the west, today can be yesterday
		state.InARow += visits[i].daysTo(visits[i+1])
	}
	return state
}

// daysTo is how many days of play lead from a visit to the one with the next date, or 0 if a day was missed.
func (v visit) daysTo(next visit) int {
	gap := next.date - v.date
	switch {
	case gap == 1, dateIn(v.Played, next.Played) == v.date+1, dateIn(next.Played, v.Played) == next.date-1:
		return 1 // in one of their time zones at least, they are a day apart
	case v.place >= 0 && next.place-v.place >= gap:
		return gap // as many days were played in between, under a clock that gave them other dates
	}
	return 0
}

// dateIn is the date of a moment in another moment's time zone.
func dateIn(zoneOf, moment time.Time) int {
	return dateOf(moment.In(time.FixedZone(zoneOf.Zone())))
}

// dateOf counts the days from 1970 to the date on the wall.
func dateOf(t time.Time) int {
	const secondsADay = 24 * 60 * 60
	return int(time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// Date is the day's start, or false if it is no date.
func (d Day) Date() (_ time.Time, ok bool) {
	t, err := time.Parse(time.DateOnly, string(d))
	return t, err == nil
}

func (d Day) count() (date int, ok bool) {
	t, ok := d.Date()
	return dateOf(t), ok
}

func (d DayPlayed) isValid() bool {
	_, ok := d.Day.Date()
	return ok && d.Score >= 0 && isDate(d.Played)
}
