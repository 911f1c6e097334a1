package play

import (
	"testing"

	"numberhunt/game"
)

func TestGoalsStayWhatTheyWere(t *testing.T) {
	for config, want := range map[game.Config]Goals{
		{Mode: game.RaceMode, Seats: 2}:                     {{Time: 80406}, {Time: 61792}, {Time: 47005}},
		{Mode: game.RushMode, Seats: 4, Numbers: 50}:        {{Score: 172}, {Score: 218}, {Score: 287}},
		{Mode: game.SprintMode, Seats: 3, Twist: game.Sums}: {{Time: 54668}, {Time: 41311}, {Time: 32994}},
	} {
		config.Rules, config.Sides, config.Seed = game.RulesVersion, game.Together, 77
		if got := finish(config, normalBots(config.Seats)).Goals(); got != want {
			t.Errorf("%s has the goals %v", config.Mode, got)
		}
	}
}

func TestAMatchStartsWithoutWaitingForItsGoals(t *testing.T) {
	m := New(game.Config{Rules: game.RulesVersion, Seats: 2, Sides: game.Together}, normalBots(2).Players())
	goals, waits := m.goals, 0
	m.goals = func() Goals {
		waits++
		return goals()
	}
	m.Deal(0)
	if m.Run(beatTime - 1); m.Goals() != (Goals{}) || waits > 0 {
		t.Error("the first beat waited for the goals")
	}
	if m.Run(beatTime); m.Goals() == (Goals{}) {
		t.Error("the second beat has no goals")
	}
}
