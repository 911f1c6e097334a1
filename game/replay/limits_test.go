package replay

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"numberhunt/game"
)

// record plays a match in which next gives each millisecond's commands, after how long a wait.
func record(config game.Config, next func(*game.Match) (game.Millis, []game.Command)) *Replay {
	m := game.New(config)
	recorder := NewRecorder(m.Config())
	for m.Phase() != game.MatchOver {
		m.Deal()
		recorder.Deal(m)
		recorder.Note(m.Now(), nil, m.Apply(m.Now(), nil))
		for m.Phase() == game.Playing {
			wait, commands := next(m)
			at := m.Now() + wait
			recorder.Note(at, nil, m.Apply(at, nil))
			if m.Phase() == game.Playing {
				recorder.Note(at, commands, m.Apply(at, commands))
			}
		}
	}
	r := recorder.Replay()
	r.Players = make([]Player, m.Seats())
	return &r
}

func rightTap(m *game.Match, seat game.Seat) []game.Command {
	cell := game.Cell(0)
	for !m.Call().Cells.Has(cell) || m.Owner(cell) != game.Nobody {
		cell++
	}
	return []game.Command{{Seat: seat, Cell: cell}}
}

// drawnRounds is a true match whose rounds are all drawn but the last.
func drawnRounds(rounds int) []byte {
	config := game.Config{Mode: game.SprintMode, Seats: 2, RoundsToWin: 1, Table: game.Table{Side: 3}, Handicaps: [2]game.Handicap{{HeadStart: 10}}}
	return record(config, func(m *game.Match) (game.Millis, []game.Command) {
		if m.Round() < rounds && m.Player(1).Score < 5 {
			return 1, rightTap(m, 1)
		}
		return 1, rightTap(m, 0)
	}).Encode()
}

// idleTaps is a true match that begins with so many taps on empty space, as crowded as they may be.
func idleTaps(taps int) []byte {
	return record(game.Config{Mode: game.SprintMode, Table: game.Table{Side: 3}}, func(m *game.Match) (game.Millis, []game.Command) {
		now := min(taps, mostAtOnce)
		if taps -= now; now > 0 {
			return 1, slices.Repeat([]game.Command{{Cell: game.NoCell}}, now)
		}
		return 1, rightTap(m, 0)
	}).Encode()
}

// flatOutRush has a good tap in every millisecond.
func flatOutRush(rounds int) []byte {
	config := game.Config{Mode: game.RushMode, Seats: 2, RoundsToWin: rounds, Calls: game.Maths}
	return record(config, func(m *game.Match) (game.Millis, []game.Command) { return 1, rightTap(m, 0) }).Encode()
}

// longSuddenDeath is a Rush that nobody plays until just before a time.
func longSuddenDeath(until game.Millis) []byte {
	config := game.Config{Mode: game.RushMode, Seats: 2, RoundsToWin: 1, Calls: game.Maths}
	return record(config, func(m *game.Match) (game.Millis, []game.Command) {
		if m.Now() == 0 {
			return until - 2, nil
		}
		return 1, rightTap(m, 0)
	}).Encode()
}

func listOf(field, entry string, length int) []byte {
	return fmt.Appendf(nil, `{"version": 1, "rules": 1, `+field+`}`, "["+strings.Repeat(entry+",", length-1)+entry+"]")
}

// extremes are files at each limit and past it, with the cause of their refusal.
var extremes = []struct {
	name, cause string
	file        func() []byte
}{
	{"most rounds", "", func() []byte { return drawnRounds(mostRounds) }},
	{"a round too many", "over 1000 rounds", func() []byte { return drawnRounds(mostRounds + 1) }},
	{"18,000 rounds", "over 1000 rounds", func() []byte { return drawnRounds(18_000) }},
	{"most commands", "", func() []byte { return idleTaps(mostCommands - 9) }},
	{"a command too many", "320000 commands", func() []byte { return idleTaps(mostCommands - 8) }},
	{"a day of sudden death", "", func() []byte { return longSuddenDeath(longestMatch) }},
	{"over a day of sudden death", "24 hours", func() []byte { return longSuddenDeath(longestMatch + 2) }},
	{"a Rush of a thousand taps a second", "", func() []byte { return flatOutRush(1) }},
	{"five rounds of that", "over 400000 events", func() []byte { return flatOutRush(5) }},
	{"5 MB of empty rounds", "over 1000 rounds", func() []byte { return listOf(`"rounds": %s`, "0", 2_600_000) }},
	{"5 MB of empty commands", "320000 commands", func() []byte { return listOf(`"rounds": [{"commands": %s}]`, `""`, 1_700_000) }},
	{"rounds under a repeated key", "over 1000 rounds", func() []byte { return listOf(`"rounds": %s, "rounds": []`, "{}", 1_700_000) }},
	{"as many rounds as commands", "over 1000 rounds", func() []byte { return listOf(`"rounds": %s`, "{}", mostCommands) }},
	{"as many seats as commands", "too many players", func() []byte { return listOf(`"seats": %s`, "{}", mostCommands) }},
}

// It counts all that is allocated, garbage too, so the most that is held at once is less.
func TestFilesAtTheLimitsOpenAndThosePastThemAreRefusedInLittleMemory(t *testing.T) {
	for _, c := range extremes {
		data := c.file()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := open(data)
		runtime.ReadMemStats(&after)
		if (err == nil) != (c.cause == "") || err != nil && !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.cause)
		}
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 100 {
			t.Errorf("%s took %d MB", c.name, megabytes)
		}
	}
}

func TestTheGameCannotWriteMoreThanTheMostCommandsIn5MB(t *testing.T) {
	shortest := Replay{Rounds: []Round{{Commands: make([]Timed, mostCommands)}}}
	if size := len(shortest.Encode()); size <= 5<<20 {
		t.Errorf("they take only %d bytes", size)
	}
}

func BenchmarkOpeningExtremeFiles(b *testing.B) {
	for _, c := range extremes {
		b.Run(c.name, func(b *testing.B) {
			data := c.file()
			b.ReportAllocs()
			for b.Loop() {
				_, _ = open(data)
			}
		})
	}
}
