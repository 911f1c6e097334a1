package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"numberhunt/game"
)

// testdata/released holds what the code of 0.2.0 encoded for each mode and twist, with each handicap
// among them. Like the other samples, the files must never be edited.
func TestEveryReleasedReplayVerifiesAndIsSavedAgainUnchanged(t *testing.T) {
	paths, _ := filepath.Glob("testdata/released/*-v1.json")
	if len(paths) != 14 {
		t.Fatalf("%d samples", len(paths))
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		r, err := Decode(data)
		if err == nil {
			_, _, err = r.Verify()
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		} else if !bytes.Equal(r.Encode(), bytes.ReplaceAll(data, []byte("\r"), nil)) {
			t.Errorf("%s changed on being saved again", path)
		}
	}
}

func TestAReplayOfAnyNumberOfSeatsEncodes(t *testing.T) {
	for seats := range game.MaxSeats + 4 {
		r := Replay{Config: game.Config{Seats: seats, RoundsToWin: 1}, Players: make([]Player, seats)}
		_, err := Decode(r.Encode())
		if playable := seats >= 1 && seats <= game.MaxSeats; playable != (err == nil) {
			t.Errorf("%d seats: %v", seats, err)
		}
	}
}
