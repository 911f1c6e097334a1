package e2e

import (
	"slices"
	"strings"
	"testing"

	"numberhunt/internal/save"
)

func TestFourGoFromTheLobbyToTheResults(t *testing.T) {
	d := newDesk(t)
	d.writeConfig(save.SettingsName, "mode = sprint\nsprint_size = 3\nrounds = 1")
	pad := d.plug(0)
	g := d.launch("--seed", "2")
	pad.untilKnown()
	g.keys("Return")
	g.untilScreen("setup")
	g.click(6, 6)
	g.keys("Return", "space", "F7")
	g.run("xdotool", "type", "Cy")
	g.keys("Return")
	g.until("a name", func() bool { return g.saved().Names[2] == "Cy" })
	pad.tap(keyEvent, buttonA, 1)
	pad.tap(keyEvent, buttonA, 1)

	g.untilFirstCall()
	g.keyRightCell(2, arrowKeys...)
	g.expect("mark", func() {
		for _, move := range g.route(4, "up", "left", "down", "right", "press") {
			control := map[string][3]int32{
				"up": {axisEvent, hatY, -1}, "left": {axisEvent, hatX, -1}, "down": {axisEvent, hatY, 1}, "right": {axisEvent, hatX, 1}, "press": {keyEvent, buttonA, 1},
			}[move]
			pad.tap(uint16(control[0]), uint16(control[1]), control[2])
		}
	})
	g.clickRightCell()
	for range 6 {
		g.keyRightCell(3, "w", "a", "s", "d", "space")
	}
	g.verifiedReplay()
	if end := g.log().Last("round_end"); !slices.Equal(end.Scores, []int{1, 1, 6, 1}) || !slices.Equal(end.Winners, []int{3}) {
		t.Errorf("%+v", end)
	}
	g.quit()
	d.expectText(d.readConfig(save.RosterName), `"Cy", "plain", "wasd"`)
	d.expectText(d.readConfig(save.RecordsName), `{"name":"Cy","bot":false,"rounds":1`)
}

func TestFlagsThatCannotWorkTogetherExitWithTheCause(t *testing.T) {
	d := bareDesk(t)
	for flags, cause := range map[string]string{
		"--p1 pad1 --p3 pad1":                           "--p1 and --p3 cannot both be pad1",
		"--mode rush --p3 key1 --p4 key1":               "--p3 and --p4 cannot both be key1",
		"--mode race --p3 wasd --sides pairs":           "needs four players, not three",
		"--mode duel --p3 wasd --p4 bot:easy":           "for two players, not four",
		"--mode race --p4 wasd":                         "--p4 needs a player in p3",
		"--mode race --p2 none --sides together":        "needs two or more players",
		"--mode duel --twist lights_out":                "a duel cannot have --twist lights_out; use off, tilted, lookalikes, sums, reshuffle or any",
		"simulate --twist lookalikes":                   "a race cannot have --twist lookalikes",
		"--mode party --twist tilted":                   "a party deals its own twists",
		"--twist dark":                                  "lights_out",
		"--powers yes":                                  "use on or off",
		"--mode party --sides together":                 "cannot be played together",
		"simulate --mode duel --p3 bot:easy":            "for two players, not three",
		"--p1 wasd --p2 arrows --p3 key1 --sides pairs": "needs four players, not three",
	} {
		d.expectOneLine(2, cause, strings.Fields(flags)...)
	}
}
