package app_test

import (
	"testing"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

func firstLaunch(c *app.Config) { c.Settings, c.FirstRun = setting.Defaults(), true }

func TestTwoFriendsStartARushWithPowersInFourPressesOnAFirstLaunch(t *testing.T) {
	for _, both := range [][2]input.Device{{arrows, mouse}, {wasd, arrows}, {pad1, pad2}, {pad1, arrows}} {
		r := playtest.Title(firstLaunch)
		plug(r, 0, 1)
		r.PressWith(both[0], both[0], both[1], both[0])
		expectScreen(t, r, "match")
		expect(t, "the mode", r.Settings.Mode, game.RushMode)
		expect(t, "powers", r.Settings.Powers, true)
	}
}

func TestTheLabOpensOnItsTourOnlyTheFirstTimeAndNeverByItsCommand(t *testing.T) {
	r := playtest.Title(firstLaunch, func(c *app.Config) { c.OpenLab = true })
	expect(t, "the tour, by the command", isOnScreen(r, words.TourSkip.String()), false)
	r.Keys(esc)
	r.ClickOn("lab")
	expect(t, "the tour, from the title", isOnScreen(r, words.TourSkip.String()), true)
	r.Keys(esc)
	expect(t, "the Lab, after the tour", isOnScreen(r, words.SaveFeel.String()), true)

	saved := r.Settings
	r = playtest.Title(func(c *app.Config) { c.Settings = saved })
	r.ClickOn("lab")
	expect(t, "the Lab, on the next launch", isOnScreen(r, words.SaveFeel.String()), true)
}

func TestHowToPlayExplainsPowersAndTheDarkWhenTheyAreOn(t *testing.T) {
	for _, c := range []struct {
		powers bool
		twist  game.Twist
	}{{true, game.NoTwist}, {false, game.LightsOut}} {
		r := playtest.Title(func(config *app.Config) { config.Settings.Powers, config.Settings.Twist = c.powers, c.twist })
		r.ClickOn("rush", "how-to")
		for _, power := range game.Powers() {
			expect(t, power.String(), isOnScreen(r, words.Powers[power].Name.String()), c.powers)
		}
		expect(t, "Lights out", isOnScreen(r, words.Twists[game.LightsOut].Name.String()), c.twist == game.LightsOut)
	}
}
