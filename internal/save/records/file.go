package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

const formatVersion = 1

// ErrNewer is a file in a later format than this build's.
var ErrNewer = errors.New("it is from a newer Number Hunt")

// Encode writes the book as JSON.
func (b Book) Encode() []byte {
	data, _ := json.MarshalIndent(struct { // plain values always encode
		Version int `json:"version"`
		Book
	}{formatVersion, b}, "", " ")
	return append(data, '\n')
}

// Decode reads one entry at a time, so that a damaged one costs only itself. It
// counts those that it skipped. With ErrNewer, the book is what it could understand.
func Decode(data []byte) (b Book, skipped int, err error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return b, 0, nil
	}
	var file struct {
		Version                                  int
		Times, Streaks, Rivalries, Runs, Matches []json.RawMessage
	}
	err = json.Unmarshal(data, &file)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return b, 0, errors.New("it is cut short, or is not JSON")
	} else if file.Version < 1 {
		return b, 0, errors.New("it has no version")
	} else if err != nil {
		skipped++ // one of the lists is not a list
	}
	b.Times = decodeEach(file.Times, &skipped, func(t BestTime) bool {
		return t.Course.cells() > 0 && len(t.Splits) == t.Course.cells() && slices.IsSorted(t.Splits) && t.Splits[0] >= 0
	})
	b.Streaks = decodeEach(file.Streaks, &skipped, func(s BestStreak) bool { return isMode(s.Mode) && s.Streak > 0 })
	b.Rivalries = decodeEach(file.Rivalries, &skipped, func(r Rivalry) bool { return min(r.Wins[0], r.Wins[1]) >= 0 && r.Wins != [2]int{} })
	b.Runs = decodeEach(file.Runs, &skipped, func(r Run) bool { return r.Course.cells() > 0 && r.Time >= 0 && r.Time < 1<<40 })
	b.Matches = decodeEach(file.Matches, &skipped, func(m Match) bool { return isMode(m.Course.Mode) && len(m.Players) >= 1 && len(m.Players) <= 2 })
	if file.Version > formatVersion {
		return b, 0, ErrNewer
	}
	return b, skipped, nil
}

func decodeEach[T entry](list []json.RawMessage, skipped *int, valid func(T) bool) (entries []T) {
	for _, text := range list {
		var e T
		if json.Unmarshal(text, &e) != nil || !valid(e) {
			*skipped++
			continue
		}
		entries = append(entries, e)
	}
	return entries
}
