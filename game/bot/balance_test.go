package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/internal/referee"
)

const matchesPerPairing = 2000

type entrant struct {
	name  string
	agent func(game.Seat, game.Seed) referee.Agent
}

func level(l bot.Level) entrant {
	return entrant{[]string{"easy", "normal", "hard"}[l], func(seat game.Seat, seed game.Seed) referee.Agent { return bot.New(l, seat, seed) }}
}

func pointer(l bot.Level) entrant {
	return entrant{level(l).name + " with a pointer", func(seat game.Seat, seed game.Seed) referee.Agent { return bot.WithPointer(bot.New(l, seat, seed)) }}
}

var random = entrant{"random", func(seat game.Seat, seed game.Seed) referee.Agent {
	return &masher{seat: seat, random: rand.New(rand.NewPCG(uint64(seed), 999))}
}}

// A masher presses six times a second on any open cell, with no travel, and marks at the cap.
type masher struct {
	seat   game.Seat
	random *rand.Rand
	due    game.Millis
}

func (m *masher) Due() game.Millis { return m.due }

func (m *masher) Command(match *game.Match, _ game.Cell) (game.Command, bool) {
	m.due = match.Now() + 167
	if turn := match.Turn(); match.Config().Mode == game.DuelMode && turn.Caller == m.seat {
		return game.Command{Seat: m.seat, Verb: []game.Verb{game.Pick, game.Mark, game.Mark}[turn.Stage], Cell: game.NoCell}, true
	}
	for {
		if cell := game.Cell(m.random.IntN(int(match.Config().Grid().Cells()))); match.Owner(cell) == game.Nobody {
			return game.Command{Seat: m.seat, Cell: cell}, true
		}
	}
}

type blind struct{}

func (blind) Decided(game.Event)                      {}
func (blind) Moved(game.Millis, game.Seat, game.Cell) {}
func (blind) Ignored(game.Command)                    {}

type outcome struct {
	wins, callerMatches, callerRounds, longStreaks float64 // in percent
	medianRound                                    float64 // in seconds
}

// meet plays first-to-two matches. Unequal entrants change seats with each seed.
func meet(mode game.Mode, first, second entrant) (o outcome) {
	var lengths []game.Millis
	for seed := range game.Seed(matchesPerPairing) {
		r := referee.New(game.Config{Mode: mode, Seed: seed, Seats: 2, RoundsToWin: 2, Rules: game.RulesVersion}, blind{})
		match, seat := r.Match, game.Seat(0)
		if first.name != second.name {
			seat = game.Seat(seed % 2)
		}
		r.Agents[seat], r.Agents[1-seat] = first.agent(seat, seed), second.agent(1-seat, seed)
		opener := match.Turn().Caller
		for match.Phase() != game.MatchOver {
			r.Deal()
			start, caller := match.Now(), match.Turn().Caller
			r.PlayThrough(start + 3_600_000)
			lengths = append(lengths, match.Now()-start)
			o.callerRounds += count(match.Player(caller).Score == game.Squares)
		}
		o.wins += count(match.Player(seat).RoundsWon == 2) / matchesPerPairing
		o.callerMatches += count(match.Player(opener).RoundsWon == 2) / matchesPerPairing
		o.longStreaks += count(match.Player(seat).BestStreak >= 50) / matchesPerPairing
	}
	slices.Sort(lengths)
	o.callerRounds /= float64(len(lengths))
	o.medianRound = float64(lengths[len(lengths)/2]) / 1000
	return o
}

func count(happened bool) float64 {
	if happened {
		return 100
	}
	return 0
}

// TestBalance prints the table of docs/balance.md when run with -v.
func TestBalance(t *testing.T) {
	easy, normal, hard := level(bot.Easy), level(bot.Normal), level(bot.Hard)
	pairings := []struct {
		first, second entrant
		least, most   float64
	}{
		{easy, easy, 47, 53}, {normal, normal, 47, 53}, {hard, hard, 47, 53},
		{normal, easy, 75, 95}, {hard, normal, 75, 95}, {random, easy, 0, 25},
		{easy, pointer(bot.Easy), 40, 60}, {normal, pointer(bot.Normal), 40, 60}, {hard, pointer(bot.Hard), 40, 60},
	}
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			var table strings.Builder
			for _, p := range pairings {
				o := meet(mode, p.first, p.second)
				within := func(what string, got, least, most float64) {
					if got < least || got > most {
						t.Errorf("%s against %s: %s is %.1f, outside %v to %v", p.first.name, p.second.name, what, got, least, most)
					}
				}
				within("the share of wins", o.wins, p.least, p.most)
				if mode != game.SprintMode && p.first.name != random.name {
					within("the median round", o.medianRound, 35, 90)
				}
				fmt.Fprintf(&table, "\n| %s | %s | %s | %.1f%% | %.0f s | %.0f%% |", mode, p.first.name, p.second.name, o.wins, o.medianRound, o.longStreaks)
				if mode == game.DuelMode && p.first.name == p.second.name {
					within("the first caller's share of matches", o.callerMatches, 47, 53)
					within("the first caller's share of rounds", o.callerRounds, 47, 53)
					fmt.Fprintf(&table, " %.1f%% of matches, %.1f%% of rounds |", o.callerMatches, o.callerRounds)
				}
			}
			t.Log(table.String())
		})
	}
}
