package eventlog

import (
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/seating"
)

func TestEachEventsLineIsSpeltAsPromised(t *testing.T) {
	match := game.New(game.Config{Seats: 2, Handicaps: [2]game.Handicap{1: {HeadStart: 10}}})
	for event, want := range map[game.Event]string{
		{Kind: game.Marked, At: 5, Seat: 1, Cell: 7, Score: 3, Streak: 10}:         `{"type":"mark","at":5,"seat":2,"cell":7,"score":3,"streak":10,"tier":1,"points":1}`,
		{Kind: game.Marked, Chain: game.Chain{Place: 0, Length: 3}}:                `{"type":"mark","at":0,"seat":1,"cell":0,"score":0,"streak":0,"tier":0,"chain":0,"points":1}`,
		{Kind: game.Marked, Chain: game.Chain{Place: 2, Length: 3}, Doubled: true}: `{"type":"mark","at":0,"seat":1,"cell":0,"score":0,"streak":0,"tier":0,"chain":2,"points":2}`,
		{Kind: game.PowerUsed, At: 9, Seat: 1, Cell: 7, Power: game.Bomb}:          `{"type":"power","at":9,"seat":2,"cell":7,"name":"bomb"}`,
		{Kind: game.PowerUsed, Power: game.Ice}:                                    `{"type":"power","at":0,"seat":1,"cell":0,"name":"ice","targets":[]}`,
		{Kind: game.PowerUsed, Power: game.Magnet, Scores: [4]int{3}}:              `{"type":"power","at":0,"seat":1,"cell":0,"name":"magnet","targets":[],"points":0,"scores":[3,0]}`,
		{Kind: game.MatchEnded, Seat: game.Nobody}:                                 `{"type":"match_end","at":0,"winner":0,"rounds":[0,0],"winners":[]}`,
		{Kind: game.DoublingBegan, At: 35_000, Seat: game.Nobody}:                  `{"type":"double_points","at":35000}`,
		{Kind: game.SuddenDeathBegan, At: 45_000, Seat: game.Nobody}:               `{"type":"sudden_death","at":45000}`,
		{Kind: game.VictoryLapBegan, Seat: 1}:                                      `{"type":"victory_lap","at":0,"seat":2}`,
		{Kind: game.RoundEnded, Seat: 1}:                                           `{"type":"round_end","at":0,"winner":2,"scores":[0,10],"winners":[2]}`,
		{Kind: game.RoundEnded, Seat: game.Nobody}:                                 `{"type":"round_end","at":0,"winner":0,"scores":[0,10],"winners":[]}`,
		{Kind: game.MatchEnded, Seat: 0}:                                           `{"type":"match_end","at":0,"winner":1,"rounds":[0,0],"winners":[1]}`,
	} {
		var out strings.Builder
		log := New(&out)
		log.Event(event, match)
		if err := log.Flush(); err != nil || out.String() != want+"\n" {
			t.Errorf("got %s%v\nwant %s", &out, err, want)
		}
	}
}

func TestALogThatIsOffAllocatesNothing(t *testing.T) {
	var off *Log
	scribe := Scribe{Log: off, Match: play.New(game.Config{Seats: 2}, seating.Players{})}
	if n := testing.AllocsPerRun(1, func() {
		off.Event(game.Event{Kind: game.Marked, Chain: game.Chain{Length: 1}}, nil)
		scribe.Moved(1000, 0, 7)
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
