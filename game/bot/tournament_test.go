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

var (
	random = mashing("random", false)
	// This one has learned that a press in a lockout is wasted.
	randomInTime = mashing("random after each lockout", true)
)

func mashing(name string, waits bool) entrant {
	return entrant{name, func(seat game.Seat, seed game.Seed) agent {
		return &masher{seat: seat, waits: waits, random: rand.New(rand.NewPCG(uint64(seed), 999))}
	}}
}

// A masher presses six times a second on any open cell, with no travel, and marks at the cap.
type masher struct {
	seat   game.Seat
	random *rand.Rand
	due    game.Millis
	waits  bool
}

func (m *masher) Due() game.Millis { return m.due }

func (m *masher) Command(match *game.Match, _ game.Cell) (game.Command, bool) {
	m.due = match.Now() + 167
	if left, _ := match.LockoutLeft(m.seat); m.waits && left > 0 {
		m.due += left
		return game.Command{}, false
	}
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
func playRound(match *game.Match, agents [2]agent) {
	cursors := [...]game.Cell{match.Config().Start(0), match.Config().Start(1)}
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
			command, ok := a.Command(match, cursors[seat])
			if ok && command.Verb == game.Move {
				cursors[seat] = command.Cell
			}
			if ok && (command.Verb != game.Move || match.Twist() == game.LightsOut) {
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

// meet plays first-to-two matches, or single rounds of a twist, as the next round would have another.
// Unequal entrants change seats with each seed.
func meet(config game.Config, first, second entrant, matches game.Seed) (o outcome) {
	var lengths []game.Millis
	config.Rules, config.Seats, config.RoundsToWin = game.RulesVersion, 2, 2
	if config.Twist != game.NoTwist {
		config.RoundsToWin = 1
	}
	for config.Seed = range matches {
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
		o.wins += percentIf(match.Player(seat).RoundsWon == config.RoundsToWin) / float64(matches)
		o.callerMatches += percentIf(match.Player(opener).RoundsWon == config.RoundsToWin) / float64(matches)
		for tier := range match.Player(seat).BestStreak.Tier() + 1 {
			o.reaches[tier] += 100.0 / float64(matches)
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
