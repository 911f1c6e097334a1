package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"numberhunt/game"
)

// The samples are named for the version of their rules, and must never be edited.
// Those of version 1 are as the game saved them, and all but the bots' were played in a real window.
var samples = map[string]string{
	"race-v1.json":   "seat 1 wins round 2 with 75, at 23299",
	"duel-v1.json":   "seat 1 wins round 1 with 150, at 20570",
	"sprint-v1.json": "seat 1 wins round 1 with 25, at 1135",
	"twists-v1.json": "seat 1 wins round 2 with 6, at 2278",
	"bots-v1.json":   "seat 2 wins round 2 with 150, at 109640",
	"race-v2.json":   "seat 1 wins round 3 with 55, at 228894",
	"rush-v2.json":   "seat 2 wins round 3 with 82, at 137597",

	"powers-v3.json":     "seat 1 wins round 1 with 130, at 45000",
	"lights-out-v3.json": "seat 2 wins round 1 with 167, at 45000",
	"expedition-v3.json": "seat 1 wins round 1 with 3989, at 30000", // with every perk
	"draw-v3.json":       "round 1 is drawn with 10, at 941",
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func open(data []byte) (outcome string, err error) {
	r, err := Decode(data)
	if err != nil {
		return "", err
	}
	match, last, err := r.Verify()
	if err != nil {
		return "", err
	}
	if last.Seat == game.Nobody {
		return fmt.Sprintf("round %d is drawn with %d, at %d", match.Round(), match.Player(0).Score, last.At), nil
	}
	return fmt.Sprintf("seat %d wins round %d with %d, at %d", last.Seat+1, match.Round(), match.Player(last.Seat).Score, last.At), nil
}

func TestRecordedMatchesEndAsTheyDid(t *testing.T) {
	for name, want := range samples {
		var oneLine bytes.Buffer
		if err := json.Compact(&oneLine, sample(t, name)); err != nil {
			t.Fatal(err)
		}
		for _, data := range [][]byte{sample(t, name), oneLine.Bytes(), bytes.ReplaceAll(sample(t, name), []byte("\n"), []byte("\r\n\r\n"))} {
			if got, err := open(data); got != want {
				t.Errorf("%s: %q, %v", name, got, err)
			}
		}
	}
}

// resealed is a sample after an edit by someone who also made its checksum anew.
func resealed(t testing.TB, name string, edit func(*file)) []byte {
	var f file
	if err := json.Unmarshal(sample(t, name), &f); err != nil {
		t.Fatal(err)
	}
	edit(&f)
	f.Checksum = f.checksum()
	data, _ := json.Marshal(f)
	return data
}

func TestRefusalsNameTheirCause(t *testing.T) {
	good := string(sample(t, "duel-v1.json"))
	replaced := func(from, to string) []byte { return []byte(strings.Replace(good, from, to, 1)) }
	forged := func(edit func(*file)) []byte { return resealed(t, "duel-v1.json", edit) }
	for i, c := range []struct {
		data  []byte
		cause string
	}{
		{nil, "empty"},
		{[]byte(good[:len(good)/2]), "cut short"},
		{[]byte(good[:len(good)-2]), "cut short"},
		{[]byte(good + good), "damaged"},
		{[]byte("volume = 80"), "not a replay"},
		{[]byte(`{"version": 1, "times": []}`), "not a replay"},
		{replaced(`"version": 1`, `"version": 2`), "newer"},
		{replaced(`"rules": 1`, fmt.Sprint(`"rules": `, game.RulesVersion+1)), "newer"},
		{replaced(`"name": "`, `"name": "Not `), "edited"},
		{replaced(` mark `, ` tap `), "edited"},
		{replaced(`"rules"`, `"note": "mine", "rules"`), "edited"},
		{forged(func(f *file) { f.Seed++ }), "do not lead"},
		{forged(func(f *file) { f.Rounds = nil }), "do not lead"},
		{forged(func(f *file) { f.Rounds = append(f.Rounds, fileRound{Twist: "off", Ends: longestMatch}) }), "do not lead"},
		{forged(func(f *file) { f.Rounds[0].Commands = f.Rounds[0].Commands[20:] }), "do not lead"},
		{forged(func(f *file) { f.Rounds[0].Ends = 1 << 61 }), "24 hours"},
		{forged(func(f *file) { f.Rounds[0].Commands[0] = "0 3 tap 1" }), "no player can give"},
		{forged(func(f *file) { f.Rounds[0].Commands[0] = "0 1 move 60" }), "no player can give"},
		{forged(func(f *file) { f.Seats = f.Seats[:1] }), "options"},
		{resealed(t, "rush-v2.json", func(f *file) { f.Rules = 1 }), "options"},
		{resealed(t, "race-v2.json", func(f *file) { f.Rules = 1 }), "do not lead"},
		{forged(func(f *file) { f.Options.RoundsToWin = 1 << 40 }), "do not lead"},
	} {
		if _, err := open(c.data); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("case %d: got %v, want %q", i, err, c.cause)
		}
	}
}

// FuzzReader also mends each input's checksum, or little would get as far as the rules.
func FuzzReader(f *testing.F) {
	for name := range samples {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = open(data)
		var forged file
		if json.Unmarshal(data, &forged) != nil {
			return
		}
		forged.Checksum = forged.checksum()
		data, _ = json.Marshal(forged)
		r, err := Decode(data)
		if err != nil {
			return
		}
		want, _ := open(data)
		if got, _ := open(r.Encode()); got != want || r.Config.Seats < 1 || r.Config.Grid().Cells() > game.MostCells {
			t.Errorf("%+v gave %q, and %q once saved again", r.Config, want, got)
		}
	})
}
