package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/game/bot"
)

type bounds struct{ least, most float64 }

var fair = bounds{47, 53}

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

func pairings(mode game.Mode) []pairing {
	easy, normal, hard := level(bot.Easy), level(bot.Normal), level(bot.Hard)
	hands, ok := cursorAgainstPointer[mode]
	if !ok {
		hands = bounds{40, 60}
	}
	return []pairing{
		{easy, easy, fair}, {normal, normal, fair}, {hard, hard, fair},
		{normal, easy, bounds{75, 95}}, {hard, normal, bounds{75, 95}}, {random, easy, bounds{0, 25}},
		{easy, pointer(bot.Easy), hands}, {normal, pointer(bot.Normal), hands}, {hard, pointer(bot.Hard), hands},
	}
}

// TestBalance prints the figures that docs/balance.md sums up when run with -v.
func TestBalance(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			t.Parallel()
			var table strings.Builder
			for _, p := range pairings(mode) {
				table.WriteString("\n" + p.check(t, mode))
			}
			t.Log(table.String())
		})
	}
}

// check returns the pairing's row of the table.
func (p pairing) check(t *testing.T, mode game.Mode) string {
	o := meet(game.Config{Mode: mode, Rules: game.RulesVersion}, p.first, p.second)
	within := func(what string, got float64, want bounds) {
		if got < want.least || got > want.most {
			t.Errorf("%s against %s: %s is %.1f, outside %v to %v", p.first.name, p.second.name, what, got, want.least, want.most)
		}
	}
	row := fmt.Sprintf("| %s | %s | %s | %.1f%% | %.0f s | %.0f%% | %.0f%% | %.0f%% |",
		mode, p.first.name, p.second.name, o.wins, o.medianRound, o.reaches[2], o.reaches[3], o.reaches[4])
	within("the share of wins", o.wins, p.wins)
	if want, ok := medianRounds[mode]; ok && p.first.name != random.name {
		within("the median round", o.medianRound, want)
	}
	if p.first.name != p.second.name {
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
