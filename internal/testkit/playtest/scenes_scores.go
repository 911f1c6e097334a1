package playtest

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
)

func daily(c *app.Config) { c.Settings.Daily = true }

// scores plays Rush alone once for each number of taps, and stays on the last results.
func scores(taps ...int) func(*Rig) {
	return func(r *Rig) {
		for run, count := range taps {
			if run > 0 {
				r.Keys(enter)
			}
			r.Wait(Countdown)
			r.Score(count, 600*ms)
			for r.Log.Screen() != "results" {
				r.Frame(r.Now+900*ms, nil)
			}
			r.Wait(3 * time.Second)
		}
	}
}

// scoreScenes are what playing for a score leaves behind.
var scoreScenes = []Scene{
	{"setup-daily", "setup", with(asRush, daily, crowded), keys(enter)},
	{"results-score", "results", with(SkipMenus, asRush, daily, solo, func(c *app.Config) { c.Settings.Names[0] = "Maximilianne" }), scores(3, 1)},
	{"results-powers", "results", with(SkipMenus, asRush, Powers, twoRounds, Seats("bot:hard", "bot:normal")), after(results, wait(2*time.Second))},
	{"results-powers-four", "results", with(SkipMenus, asRush, Powers, fourBots), after(results, wait(2*time.Second))},
	{"results-powers-pairs", "results", with(SkipMenus, asRush, Powers, fourPeople, longNames, Sides(game.Pairs)), after((*Rig).ClickThroughGame, wait(3*time.Second))},
	{"records-powers", "records", with(SkipMenus, asRush, Powers), after((*Rig).ClickThroughGame, wait(time.Second), clicks("records"), keys())},
}
