package pixeltest

import (
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

// meterMatch watches a match through to its results.
func meterMatch(t *testing.T, play func(*playtest.Rig), options ...playtest.Option) {
	r := playtest.Match(options...)
	defer r.App.Close()
	meter := metered(r)
	play(r)
	r.Wait(4 * time.Second)
	if meter.judge(t, anyRate); r.Log.Screen() != "results" {
		t.Errorf("it ended on %s", r.Log.Screen())
	}
}

// both has the mouse take a cell after each gap, and for a while the keys take one with it.
func both(gap time.Duration) func(*playtest.Rig) {
	return func(r *playtest.Rig) {
		for turn := 0; len(r.Log.Right()) > 0; turn++ {
			if r.Score(1, gap); turn < 35 && len(r.Log.Right()) > 0 {
				r.Take(2)
			}
		}
	}
}

// High contrast swings furthest, so it is the theme to measure.
func highContrast(c *app.Config) { c.Settings.HighContrast = true }

// oneLongStreak has no rival, so the board is still bright when it starts to shake.
func oneLongStreak(r *playtest.Rig) {
	r.Score(26, 0)
	r.Score(30, 300*ms)
	r.Score(43, 100*ms)
}

func fullSpeedDuel(r *playtest.Rig) {
	for _, marks := range []int{90, 2, 2, 2} {
		r.Turn(marks)
	}
	r.Call(58) // which reaches a streak of 50 on a nearly full sheet
}

// rewatched plays unseen, and then watches the replay at 4×.
func rewatched(play func(*playtest.Rig)) func(*playtest.Rig) {
	return func(r *playtest.Rig) {
		meter := r.OnFrame
		r.OnFrame = nil
		play(r)
		r.UntilScreen("results")
		r.Wait(time.Second)
		r.Keys(input.KeyUp, input.KeyEnter, input.KeyRight, input.KeyEnter, input.KeyEnter)
		r.OnFrame = meter
		r.Until("match_end")
		r.Wait(1500 * ms)
		r.Keys(input.KeyEscape)
	}
}

func TestFastPlayStaysUnderTheFlashLimit(t *testing.T) {
	for name, c := range map[string]struct {
		mode game.Mode
		side int
		play func(*playtest.Rig)
	}{
		"race at 20 presses a second": {game.RaceMode, 0, both(100 * ms)},
		"race with one long streak":   {game.RaceMode, 0, oneLongStreak},
		"sprint 3×3":                  {game.SprintMode, 3, func(r *playtest.Rig) { r.Score(9, 100*ms) }},
		"sprint 7×7":                  {game.SprintMode, 7, func(r *playtest.Rig) { r.Score(49, 200*ms) }},
		"duel at full marking speed":  {game.DuelMode, 0, fullSpeedDuel},
		"replay of a race":            {game.RaceMode, 0, rewatched(both(330 * ms))},
		"replay of a duel": {game.DuelMode, 0, rewatched(func(r *playtest.Rig) {
			for _, marks := range []int{90, 2, 2, 2, 2, 2, 2, 2} {
				r.Turn(marks)
			}
			r.Call(54)
		})},
	} {
		t.Run(name, func(t *testing.T) {
			meterMatch(t, c.play, highContrast, playtest.Mode(c.mode), func(config *app.Config) { config.Settings.Side = c.side })
		})
	}
}
