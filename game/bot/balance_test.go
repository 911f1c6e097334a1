package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
)

type bounds struct{ least, most float64 }

var fair, lucky = bounds{47, 53}, bounds{0, 25}

// A mode with no row in these three tables has the usual bounds.
var (
	cursorAgainstPointer = map[game.Mode]bounds{game.RushMode: {35, 65}}
	medianRounds         = map[game.Mode]bounds{game.RaceMode: {35, 90}, game.DuelMode: {35, 90}, game.RushMode: {35, 90}}
	// The least share of its matches in which a normal bot reaches a tier against its equal.
	leastReaches = map[game.Mode][game.TopTier + 1]float64{game.RaceMode: {2: 50, 3: 18}, game.RushMode: {3: 60, 4: 22}}
)

type pairing struct {
	first, second entrant
	wins          bounds
}

// pairings sets a cursor against a pointer only in the plain game, as the pointer's times are guesses.
func pairings(config game.Config) []pairing {
	easy, normal, hard := level(bot.Easy), level(bot.Normal), level(bot.Hard)
	all := []pairing{
		{easy, easy, fair}, {normal, normal, fair}, {hard, hard, fair},
		{normal, easy, bounds{75, 95}}, {hard, normal, bounds{75, 95}}, {random, easy, lucky},
	}
	if config.Powers || config.Twist != game.NoTwist {
		return all
	}
	hands, ok := cursorAgainstPointer[config.Mode]
	if !ok {
		hands = bounds{40, 60}
	}
	return append(all, pairing{easy, pointer(bot.Easy), hands}, pairing{normal, pointer(bot.Normal), hands}, pairing{hard, pointer(bot.Hard), hands})
}

// TestBalance prints the figures that docs/balance.md sums up when run with -v.
func TestBalance(t *testing.T) {
	games := map[string]game.Config{}
	for _, mode := range game.Modes() {
		games[mode.String()] = game.Config{Mode: mode}
		if mode.HasPowers() {
			games[mode.String()+" with powers"] = game.Config{Mode: mode, Powers: true}
		}
		if game.LightsOut.Suits(mode) {
			games[mode.String()+" in the dark"] = game.Config{Mode: mode, Twist: game.LightsOut}
		}
	}
	for name, config := range games {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var table strings.Builder
			for _, p := range pairings(config) {
				table.WriteString("\n" + p.check(t, config, matchesPerPairing))
			}
			t.Log(table.String())
		})
	}
}

func TestBalanceOfRandomPressesOnEachBoard(t *testing.T) {
	boards := map[string]game.Config{}
	for _, numbers := range game.NumberChoices() {
		boards["race of "+numbers.Text()] = game.Config{Mode: game.RaceMode, Numbers: numbers}
		boards["rush of "+numbers.Text()] = game.Config{Mode: game.RushMode, Numbers: numbers}
		boards["rush with powers of "+numbers.Text()] = game.Config{Mode: game.RushMode, Numbers: numbers, Powers: true}
	}
	for side := game.SmallestSide; side <= game.LargestSide; side++ {
		boards[fmt.Sprint("sprint of side ", side)] = game.Config{Mode: game.SprintMode, Table: game.Table{Side: side}}
	}
	for name, config := range boards {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, masher := range []entrant{random, randomInTime} {
				t.Log(pairing{masher, level(bot.Easy), lucky}.check(t, config, 100))
			}
		})
	}
}

// check returns the pairing's row of the table.
func (p pairing) check(t *testing.T, config game.Config, matches game.Seed) string {
	mode, o := config.Mode, meet(config, p.first, p.second, matches)
	within := func(what string, got float64, want bounds) {
		if got < want.least || got > want.most {
			t.Errorf("%s against %s: %s is %.1f, outside %v to %v", p.first.name, p.second.name, what, got, want.least, want.most)
		}
	}
	row := fmt.Sprintf("| %s | %s | %s | %.1f%% | %.0f s | %.0f%% | %.0f%% | %.0f%% |",
		mode, p.first.name, p.second.name, o.wins, o.medianRound, o.reaches[2], o.reaches[3], o.reaches[4])
	within("the share of wins", o.wins, p.wins)
	if want, ok := medianRounds[mode]; ok && p.wins != lucky && config.Twist == game.NoTwist {
		within("the median round", o.medianRound, want)
	}
	if p.first.name != p.second.name || config.Twist != game.NoTwist {
		return row
	}
	for tier, least := range leastReaches[mode] {
		if least > 0 && p.first.name == level(bot.Normal).name {
			within(fmt.Sprint("the share of matches with tier ", tier), o.reaches[tier], bounds{least, 100})
		}
	}
	if mode.UsesMarks() {
		within("the first caller's share of matches", o.callerMatches, fair)
		within("the first caller's share of rounds", o.callerRounds, fair)
		row += fmt.Sprintf(" %.1f%% of matches, %.1f%% of rounds |", o.callerMatches, o.callerRounds)
	}
	return row
}
