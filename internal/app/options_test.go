package app_test

import (
	"testing"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
)

func inOptions(options ...playtest.Option) *playtest.Rig {
	r := inLobby(options...)
	r.ClickOn("options")
	return r
}

func controlNames(r *playtest.Rig) (names []string) {
	for _, control := range r.Controls() {
		names = append(names, control.String())
	}
	return names
}

func TestOptionsHasOnlyTheRowsThatApply(t *testing.T) {
	rush := playtest.Mode(game.RushMode)
	for name, c := range map[string]struct {
		options []playtest.Option
		rows    []string
	}{
		"Rush":          {[]playtest.Option{rush}, []string{"powers", "twists", "sides", "calls", "rounds", "numbers", "done"}},
		"Rush together": {[]playtest.Option{rush, playtest.Sides(game.Together)}, []string{"twists", "sides", "calls", "numbers", "done"}},
		"Race":          {nil, []string{"twists", "sides", "calls", "rounds", "numbers", "done"}},
		"Duel":          {[]playtest.Option{asDuel}, []string{"twists", "rounds", "done"}},
		"Sprint":        {[]playtest.Option{asSprint}, []string{"twists", "sides", "table", "rounds", "size", "done"}},
		"Party":         {[]playtest.Option{playtest.Party}, []string{"powers", "sides", "calls", "numbers", "done"}},
	} {
		r := inOptions(c.options...)
		expectScreen(t, r, "options")
		expect(t, name, controlNames(r), c.rows)
	}
}

func TestTheOptionsButtonSaysWhatIsSet(t *testing.T) {
	r := inLobby(playtest.Mode(game.RushMode), playtest.Powers)
	expectShown(t, r, "Powers · First to 1 · 1 to 99")
	r.ClickOn("options", "powers", "rounds", "done")
	expect(t, "powers", r.Settings.Powers, false)
	expectShown(t, r, "No powers · First to 2 · 1 to 99")
	r.ClickOn("options", "sides", "calls", "done")
	expectShown(t, r, "No powers · Pairs · Mixed calls · …")
}

func TestLightsOutIsAmongTheTwistsOfEachModeThatItSuits(t *testing.T) {
	for _, mode := range game.Modes() {
		r, offered := inOptions(playtest.Mode(mode)), false
		for range len(game.Twists()) + 2 {
			r.ClickOn("twists")
			offered = offered || r.Settings.Twist == game.LightsOut
		}
		expect(t, mode.String(), offered, mode != game.DuelMode)
	}
}

func TestCallsAndTablesShowASample(t *testing.T) {
	expectShown(t, inOptions(), "Over 15, Has a 7")
	expectShown(t, inOptions(asSprint, func(c *app.Config) { c.Settings.Order = setting.Reverse }), "25, 24, 23")
}
