package app_test

import (
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

// Deadlines fall between frames: a call that times out, a Duel's next turn, a mark that the cap held back.
func TestNoLineOfTheLogDependsOnTheFrameRate(t *testing.T) {
	const resizeAt, end = 7 * time.Second, 140 * time.Second
	for _, mode := range game.Modes() {
		logAt := func(gap time.Duration) playtest.Log {
			r := playtest.Title(playtest.SkipMenus, playtest.Mode(mode), seats("bot:hard", "bot:easy"), func(c *app.Config) { c.Settings.Twist = game.Reshuffle })
			r.Unwatched = true
			for r.Now < end && r.Log.Screen() == "match" {
				if r.Now+gap == resizeAt {
					r.Window = draw.Vec{X: 800, Y: 600}
				}
				r.Frame(r.Now+gap, nil)
			}
			return r.Log
		}
		slow := logAt(700 * ms)
		expect(t, mode.String()+": a reshuffle came as well as the resize", len(slow.Of("board")) > 2, true)
		expect(t, mode.String()+": the log", logAt(35*ms), slow)
	}
}
