package pixeltest

import (
	"testing"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

func TestAPartysScreensStayUnderTheFlashLimitWhileEveryoneMashes(t *testing.T) {
	for name, games := range map[string]int{"standings": 1, "podium": 5} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title(asFlagsSay, playtest.SkipMenus, playtest.Party, playtest.Seats("mouse", "wasd", "key1", "key2"), playtest.Sides(game.Pairs))
			r.PlayGames(games, (*playtest.Rig).ClickThroughGame)
			if name == "podium" {
				r.Wait(2 * second) // most of the drumroll
			}
			meter := metered(r)
			for end := r.Now + 4*second; r.Now < end; r.Wait(60 * ms) {
				r.ClickOnNothing()
				r.Keys(input.KeySpace, 'G', 'P')
			}
			meter.judge(t, humanRate)
			if r.Log.Screen() != name {
				t.Errorf("it is on %s", r.Log.Screen())
			}
		})
	}
}

func TestADrawsFinaleStaysUnderTheFlashLimit(t *testing.T) {
	r := playtest.Title(asFlagsSay, playtest.SkipMenus, playtest.Party, playtest.Seats("mouse", "key1", "wasd"), func(c *app.Config) { c.Settings.Numbers = 20 })
	r.DrawSecondGame()
	meter := metered(r)
	r.Wait(3 * second)
	meter.judge(t, humanRate)
}
