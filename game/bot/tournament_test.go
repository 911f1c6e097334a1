package bot_test

import (
	"math/rand/v2"
	"slices"

	"numberhunt/game"
	"numberhunt/game/bot"
)

const matchesPerPairing = 2000

// An agent plays a seat by itself.
type agent interface {
	Due() game.Millis
	Command(match *game.Match, cursor game.Cell) (game.Command, bool)
}

type entrant struct {
	name string
	sit  func(game.Seat, game.Seed) agent
}

func level(l bot.Level) entrant {
	return entrant{[]string{"easy", "normal", "hard"}[l], func(seat game.Seat, seed game.Seed) agent { return bot.New(l, seat, seed) }}
}

func pointer(l bot.Level) entrant {
	return entrant{level(l).name + " with a pointer", func(seat game.Seat, seed game.Seed) agent { return bot.WithPointer(bot.New(l, seat, seed)) }}
}

var random = entrant{"random", func(seat game.Seat, seed game.Seed) agent {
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
	if turn := match.Turn(); match.Config().Mode.UsesMarks() && turn.Caller == m.seat {
		return game.Command{Seat: m.seat, Verb: []game.Verb{game.Pick, game.Mark, game.Mark}[turn.Stage], Cell: game.NoCell}, true
	}
	for {
		cell := game.Cell(m.random.IntN(int(match.Config().Grid().Cells())))
		if match.Owner(cell) == game.Nobody {
			return game.Command{Seat: m.seat, Cell: cell}, true
		}
	}
}

// playRound has no recording and no watcher, which would take a third of the test's time.
// The cursors start where the game starts them.
func playRound(match *game.Match, agents [2]agent) {
	grid := match.Config().Grid()
	middleRow, left := (grid.Rows-1)/2*grid.Columns, grid.Columns*3/10
	cursors := [...]game.Cell{game.Cell(middleRow + left), game.Cell(middleRow + grid.Columns - 1 - left)}
	commands := make([]game.Command, 0, len(agents))
	for {
		match.Apply(min(agents[0].Due(), agents[1].Due()), nil)
		if match.Phase() != game.Playing {
			return
		}
		commands = commands[:0]
		for seat, a := range agents {
			if a.Due() > match.Now() {
				continue
			}
			switch command, ok := a.Command(match, cursors[seat]); {
			case ok && command.Verb == game.Move:
				cursors[seat] = command.Cell
			case ok:
				commands = append(commands, command)
			}
		}
		if len(commands) > 0 {
			match.Apply(match.Now(), commands)
		}
	}
}

// An outcome's shares are in percent, and are the first entrant's.
type outcome struct {
	wins, callerMatches, callerRounds float64
	reaches                           [game.TopTier + 1]float64
	medianRound                       float64 // in seconds
}

// meet plays first-to-two matches. Unequal entrants change seats with each seed.
func meet(config game.Config, first, second entrant) (o outcome) {
	var lengths []game.Millis
	config.Seats, config.RoundsToWin = 2, 2
	for config.Seed = range game.Seed(matchesPerPairing) {
		match, seat := game.New(config), game.Seat(0)
		if first.name != second.name {
			seat = game.Seat(config.Seed % 2)
		}
		var agents [2]agent
		agents[seat], agents[1-seat] = first.sit(seat, config.Seed), second.sit(1-seat, config.Seed)
		opener := match.Turn().Caller
		for match.Phase() != game.MatchOver {
			match.Deal()
			start, caller := match.Now(), match.Turn().Caller
			playRound(match, agents)
			lengths = append(lengths, match.Now()-start)
			o.callerRounds += percentIf(match.Player(caller).Score == game.Squares)
		}
		o.wins += percentIf(match.Player(seat).RoundsWon == 2) / matchesPerPairing
		o.callerMatches += percentIf(match.Player(opener).RoundsWon == 2) / matchesPerPairing
		for tier := range match.Player(seat).BestStreak.Tier() + 1 {
			o.reaches[tier] += 100.0 / matchesPerPairing
		}
	}
	slices.Sort(lengths)
	o.callerRounds /= float64(len(lengths))
	o.medianRound = float64(lengths[len(lengths)/2]) / 1000
	return o
}

func percentIf(happened bool) float64 {
	if happened {
		return 100
	}
	return 0
}
