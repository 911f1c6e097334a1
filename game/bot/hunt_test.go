package bot

import (
	"testing"

	"numberhunt/game"
)

// nearestRight finds the right cell that is fewest steps away, among those with a power or those without.
func nearestRight(match *game.Match, cursor game.Cell, powered bool) (steps int, found bool) {
	grid := match.Config().Grid()
	for cell := range grid.Cells() {
		if d := distance(grid, cursor, cell); match.IsRight(cell) && (match.Power(cell) != game.NoPower) == powered && (!found || d < steps) {
			steps, found = d, true
		}
	}
	return steps, found
}

func searched(config game.Config) (match *game.Match, b *Bot, cursor game.Cell) {
	config.Rules, config.Seats = game.RulesVersion, 2
	match, b, cursor = game.New(config), New(Normal, 0, config.Seed), config.Start(0)
	match.Apply(0, nil)
	b.skill.slips, b.foundFor = 0, match.Call()
	b.search(match, cursor)
	return match, b, cursor
}

func TestABotGoesUpToThreeStepsOutOfItsWayForAPower(t *testing.T) {
	detours := 0
	for seed := range game.Seed(300) {
		match, b, cursor := searched(game.Config{Mode: game.RushMode, Powers: true, Seed: seed})
		toPlain, _ := nearestRight(match, cursor, false)
		toPower, found := nearestRight(match, cursor, true)
		goes := match.Power(b.target) != game.NoPower
		if goes != (found && toPower <= toPlain+3) {
			t.Fatalf("seed %d: a power is %d steps away and a plain tile %d, and going for the power is %v", seed, toPower, toPlain, goes)
		}
		if goes && toPower > toPlain {
			detours++
		}
	}
	if detours == 0 {
		t.Error("no detour came up")
	}
}

func TestABotInTheDarkAimsOnlyAtWhatIsLit(t *testing.T) {
	var explored, lucky int
	for seed := range game.Seed(400) {
		match, b, _ := searched(game.Config{Mode: game.SprintMode, Table: game.Table{Side: 10}, Twist: game.LightsOut, Seed: seed})
		if match.Lit().Has(b.target) == b.exploring {
			t.Fatalf("seed %d: the target is %d, and exploring is %v", seed, b.target, b.exploring)
		}
		if b.exploring {
			explored++
		}
		if b.exploring && match.IsRight(b.target) {
			lucky++
		}
	}
	if explored < 100 || lucky > explored/10 {
		t.Errorf("%d of %d walks into the dark led straight to the number", lucky, explored)
	}
}

func TestABotFetchesALampThatATapHasCarriedOff(t *testing.T) {
	for seed := range game.Seed(100) {
		config := game.Config{Rules: game.RulesVersion, Mode: game.SprintMode, Table: game.Table{Side: 7}, Twist: game.LightsOut, Seats: 1, Seed: seed}
		match, b, cursor := game.New(config), New(Normal, 0, seed), config.Start(0)
		match.Apply(0, []game.Command{{Verb: game.Tap, Cell: config.Grid().Step(cursor, 3, 3)}})
		for match.Phase() == game.Playing && match.Now() < 3_600_000 {
			match.Apply(max(b.Due(), match.Now()+1), nil)
			if command, ok := b.Command(match, cursor); ok {
				cursor = command.Cell
				match.Apply(match.Now()+1, []game.Command{command})
			}
		}
		if match.Phase() == game.Playing {
			t.Fatalf("seed %d: it stays on %d, in the dark", seed, cursor)
		}
	}
}
