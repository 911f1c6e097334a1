package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
)

// Version 2 adds scores, and moves older daily bests to files of their own. Version 3 adds powers, assists, days and Expeditions,
// which an earlier release would drop when it saved. An older file has the same lists, so reading it is the whole migration.
const formatVersion = 3

const (
	mostDamaged  = 10000   // entries; past that it is some other file
	largestEntry = 1 << 20 // bytes
)

// Encode writes the book as JSON, with a line for each entry.
func (b Book) Encode() []byte {
	data := fmt.Appendf(nil, "{\n \"version\": %d", formatVersion)
	data = appendList(data, "times", b.Times)
	data = appendList(data, "scores", b.Scores)
	data = appendList(data, "streaks", b.Streaks)
	data = appendList(data, "rivalries", b.Rivalries)
	data = appendList(data, "runs", b.Runs)
	if len(b.Days) > 0 {
		data = appendList(data, "days", b.Days)
	}
	if len(b.Trails)+len(b.Perks) > 0 {
		data = appendList(appendList(data, "trails", b.Trails), "perks", b.Perks)
	}
	data = appendList(data, "matches", b.Matches)
	return append(data, "\n}\n"...)
}

func appendList[T entry](data []byte, name string, list []T) []byte {
	data = fmt.Appendf(data, ",\n %q: [", name)
	separator, end := "", "]"
	for _, e := range list {
		if line, err := json.Marshal(e); err == nil { // only a date can fail, and Writable and Decode let no such date in
			data = fmt.Appendf(data, "%s\n  %s", separator, line)
			separator, end = ",", "\n ]"
		}
	}
	return append(data, end...)
}

// Decode reads one entry at a time, so that a damaged one costs only itself. It
// counts those that it skipped. With words.FileNewer, the book is what it could understand.
func Decode(data []byte) (b Book, skipped int, err error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return b, 0, nil
	}
	var file struct {
		Version                                                               int
		Times, Scores, Streaks, Rivalries, Runs, Days, Trails, Perks, Matches json.RawMessage
	}
	if _, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &file)); broken {
		return b, 0, textfile.Damage(words.FileNotJSON)
	} else if file.Version < 1 {
		return b, 0, textfile.Damage(words.FileNoVersion)
	}
	b.Times = decodeEach(file.Times, &skipped, func(t BestTime) bool {
		return t.Course.isTimed() && len(t.Splits) == t.Course.points() && slices.IsSorted(t.Splits) && t.Splits[0] >= 0 && isDate(t.Played)
	})
	b.Scores = decodeEach(file.Scores, &skipped, func(s BestScore) bool { return s.Course.IsScored() && s.Score > 0 && isDate(s.Played) })
	b.Streaks = decodeEach(file.Streaks, &skipped, func(s BestStreak) bool { return isMode(s.Mode) && s.Streak > 0 && isDate(s.Played) })
	b.Rivalries = decodeEach(file.Rivalries, &skipped, func(r Rivalry) bool { return slices.Min(r.Wins[:]) >= 0 && r.Wins != Tally{} })
	b.Rivalries = joinSpellings(b.Rivalries)
	b.Runs = decodeEach(file.Runs, &skipped, func(r Run) bool { return r.Course.isTimed() && r.Time >= 0 && r.Time < 1<<40 && isDate(r.Played) })
	b.Days = decodeEach(file.Days, &skipped, DayPlayed.isValid)
	b.decodeFinds(file.Trails, file.Perks, &skipped)
	b.Matches = decodeEach(file.Matches, &skipped, func(m Match) bool {
		return isMode(m.Course.Mode) && len(m.Players) >= 1 && len(m.Players) <= game.MaxSeats && isDate(m.Played)
	})
	switch {
	case file.Version > formatVersion:
		return b, 0, words.FileNewer
	case skipped > mostDamaged:
		return Book{}, 0, textfile.Damage(words.FileTooDamaged(mostDamaged))
	}
	return b, skipped, nil
}

func decodeEach[T entry](list json.RawMessage, skipped *int, valid func(T) bool) (entries []T) {
	decoder := json.NewDecoder(bytes.NewReader(list))
	if start, _ := decoder.Token(); start == nil { // absent, or null
		return nil
	} else if start != json.Delim('[') {
		*skipped++
		return nil
	}
	for decoder.More() && *skipped <= mostDamaged {
		var text json.RawMessage
		var e T
		if decoder.Decode(&text) != nil || len(text) > largestEntry || json.Unmarshal(text, &e) != nil || !valid(e) {
			*skipped++
			continue
		}
		entries = append(entries, e)
	}
	return entries
}

func isDate(t time.Time) bool {
	_, err := t.MarshalJSON()
	return err == nil
}

// Writable is the time itself, unless a wrong clock has put it where JSON has no dates.
func Writable(t time.Time) time.Time {
	if isDate(t) {
		return t
	}
	return time.Unix(0, 0).UTC()
}
