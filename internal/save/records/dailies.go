package records

import (
	"regexp"
	"slices"
)

// latestDailies is how many daily times, daily scores and days played stay with the other records.
const latestDailies = 64

var yearOfDay = regexp.MustCompile(`^(\d{4})-`)

// SplitDailies takes out the one part of the book that grows with every day of
// play, the older daily bests, and sorts them by year. Merge puts them back.
func (b Book) SplitDailies() (current Book, years map[string]Book) {
	years = map[string]Book{}
	b.Times = withoutOldDailies(b.Times, func(t BestTime) Day { return t.Course.Day }, func(year string, t BestTime) {
		past := years[year]
		past.Times = append(past.Times, t)
		years[year] = past
	})
	b.Scores = withoutOldDailies(b.Scores, func(s BestScore) Day { return s.Course.Day }, func(year string, s BestScore) {
		past := years[year]
		past.Scores = append(past.Scores, s)
		years[year] = past
	})
	b.Days = withoutOldDailies(b.Days, func(d DayPlayed) Day { return d.Day }, func(year string, d DayPlayed) {
		past := years[year]
		past.Days = append(past.Days, d)
		years[year] = past
	})
	return b, years
}

// withoutOldDailies goes by the order in which they were set, so a wrong clock changes nothing.
func withoutOldDailies[T entry](list []T, dayOf func(T) Day, move func(year string, e T)) []T {
	surplus := -latestDailies
	for _, e := range list {
		if dayOf(e) != "" {
			surplus++
		}
	}
	return slices.DeleteFunc(slices.Clone(list), func(e T) bool {
		if dayOf(e) == "" || surplus <= 0 {
			return false
		}
		surplus--
		year := yearOfDay.FindStringSubmatch(string(dayOf(e)))
		if year != nil {
			move(year[1], e)
		}
		return year != nil
	})
}
