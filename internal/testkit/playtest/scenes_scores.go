package playtest

import (
	"time"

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
}
