package game_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
)

// testdata/events-v1.txt is what the rules and bots of 0.2.0 gave for this file, which uses only
// what they exported. It must never be edited: a difference means that old replays would break.
func TestAConfigOfVersion1GivesTheReleasedEvents(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/events-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	want, got := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r", "")), "\n"), releasedDigests()
	if len(got) != len(want) {
		t.Fatalf("%d cases, and %d digests", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("got  %s\nwant %s", got[i], want[i])
		}
	}
}

// releasedDigests has a line for each mode, twist and handicap.
func releasedDigests() (lines []string) {
	handicaps := []game.Handicap{{}, {HeadStart: 30}, {ShortLockout: true}, {HoldToMark: true}}
	var seed game.Seed
	for _, mode := range []game.Mode{game.RaceMode, game.DuelMode, game.SprintMode} {
		for twist := game.NoTwist; twist <= game.AnyTwist; twist++ {
			for _, handicap := range handicaps {
				digest := sha256.New()
				for seats := 1; seats <= 3; seats++ {
					seed++
					config := game.Config{
						Seed: seed, Seats: seats, RoundsToWin: 2, Mode: mode, Twist: twist,
						Calls: game.CallSet(seed / 3 % 3), Table: game.Table{Side: int(seed % 11), Reverse: seed%2 == 0},
					}
					config.Handicaps[seed%2] = handicap
					describeMatch(digest, config, scramble(seed))
					describeMatch(digest, config, bots(seed))
				}
				lines = append(lines, fmt.Sprintf("%s %s {%v %v %v} %.12x", mode, twist, handicap.HeadStart, handicap.ShortLockout, handicap.HoldToMark, digest.Sum(nil)))
			}
		}
	}
	return lines
}

// A crowd says when it next acts, and then what it does.
type crowd struct {
	due func(*game.Match) game.Millis
	act func(*game.Match) []game.Command
}

// scramble sends right taps, wrong ones, contests and every other verb, around each of the rules' durations.
func scramble(seed game.Seed) crowd {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	waits := []game.Millis{1, 1, 90, 90, 167, 167, 300, 499, 500, 700, 1599, 1600, 2400, 10_000}
	return crowd{
		due: func(m *game.Match) game.Millis { return m.Now() + waits[random.IntN(len(waits))] },
		act: func(m *game.Match) (commands []game.Command) {
			cells := m.Config().Grid().Cells()
			cell := game.Cell(random.IntN(int(cells)))
			for range 1 + random.IntN(4) {
				if random.IntN(2) == 0 {
					cell = game.Cell(random.IntN(int(cells)))
				}
				for tries := cells * game.Cell(min(random.IntN(8), 1)); tries > 0 && !m.Call().Cells.Has(cell); tries-- {
					cell = (cell + 1) % cells
				}
				verbs := []game.Verb{game.Tap, game.Tap, game.Tap, game.Mark, game.Mark, game.Pick, game.Highlight, game.Move}
				commands = append(commands, game.Command{Seat: game.Seat(random.IntN(int(m.Seats()))), Verb: verbs[random.IntN(len(verbs))], Cell: cell})
			}
			return commands
		},
	}
}

func bots(seed game.Seed) crowd {
	all := []*bot.Bot{bot.New(bot.Normal, 0, seed), bot.New(bot.Hard, 1, seed), bot.New(bot.Easy, 2, seed)}
	cursors := make([]game.Cell, len(all))
	return crowd{
		due: func(m *game.Match) game.Millis {
			due := all[0].Due()
			for seat := range m.Seats() {
				due = min(due, all[seat].Due())
			}
			return due
		},
		act: func(m *game.Match) (commands []game.Command) {
			for seat := range m.Seats() {
				if all[seat].Due() > m.Now() {
					continue
				}
				command, ok := all[seat].Command(m, cursors[seat])
				if ok && command.Verb == game.Move {
					cursors[seat] = command.Cell
				}
				if ok {
					commands = append(commands, command)
				}
			}
			return commands
		},
	}
}

func describeMatch(w io.Writer, config game.Config, players crowd) {
	m := game.New(config)
	for m.Phase() != game.MatchOver {
		chooser, offer := m.TwistChoice()
		m.ChooseTwist(offer[2])
		m.Deal()
		_, _ = fmt.Fprintln(w, chooser, offer, m.Twist())
		describeBoard(w, m)
		for m.Phase() == game.Playing {
			describeEvents(w, m, m.Apply(players.due(m), nil))
			if m.Phase() == game.Playing {
				describeEvents(w, m, m.Apply(m.Now(), players.act(m)))
			}
		}
		describeBoard(w, m)
	}
}

func describeBoard(w io.Writer, m *game.Match) {
	for cell := range m.Config().Grid().Cells() {
		_, _ = fmt.Fprintln(w, m.Number(cell), m.Label(cell), m.Owner(cell))
	}
	for seat := range m.Seats() {
		p := m.Player(seat)
		_, _ = fmt.Fprintln(w, p.Score, p.RoundsWon, p.Hits, p.Misses, p.Streak, p.BestStreak, p.StreakEnds, p.LockedUntil, p.Finds)
	}
}

func describeEvents(w io.Writer, m *game.Match, events []game.Event) {
	for _, e := range events {
		_, _ = fmt.Fprintln(w, e.Kind, e.At, e.Seat, e.Cell, e.Score, e.Streak, e.Offer, e.Call.Text, e.Call.Since)
		for cell := range m.Config().Grid().Cells() {
			if e.Call.Cells.Has(cell) {
				_, _ = fmt.Fprintln(w, cell)
			}
		}
	}
}
