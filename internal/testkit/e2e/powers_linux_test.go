package e2e

import (
	"slices"
	"testing"

	"numberhunt/internal/save"
	"numberhunt/internal/testkit/playtest"
)

func hasPower(place playtest.Place) bool { return place.Power != "" }

func TestARushFromTheMenusHasPowersAndLogsThem(t *testing.T) {
	d := newDesk(t)
	d.writeConfig(save.SettingsName, "mode = rush\nnumbers = 20\nrounds = 1\np2_head_start = 50") // so that a magnet finds points
	g := d.launch("--seed", "3")
	g.keys("Return")
	g.untilScreen("setup")
	g.click(6, 6)
	g.keys("Return", "Return")
	g.untilFirstCall()
	boards := g.log().Of("board")
	if slices.ContainsFunc(boards[0].Places, hasPower) || !slices.ContainsFunc(g.log().Board(), hasPower) {
		t.Fatalf("the first call did not bring the powers: %+v", boards)
	}

	first := map[string]playtest.Line{}
	for len(first) < 3 {
		g.untilPlay()
		board, right := g.log().Board(), g.log().Right()
		tile := board[right[max(slices.IndexFunc(right, func(cell int) bool { return hasPower(board[cell]) }), 0)]]
		if mark := g.expect("mark", func() { g.click(tile.X, tile.Y) }); mark.Scored == 0 {
			t.Fatalf("%+v scored nothing", mark)
		}
		for _, used := range slices.Backward(g.log().Of("power")) {
			first[used.Name] = used
		}
	}
	bomb, ice, magnet := first["bomb"], first["ice"], first["magnet"]
	if bomb.Seat != 1 || bomb.Targets != nil || !slices.Equal(ice.Targets, []int{2}) ||
		!slices.Equal(magnet.Targets, []int{2}) || magnet.Scored < 5 || magnet.Scores[1] != 10-magnet.Scored {
		t.Errorf("%+v", first)
	}

	for len(g.log().Of("double_points")) == 0 { // the round outlasts any one wait
		lines := len(g.log())
		g.until("another line", func() bool { return len(g.log()) > lines })
	}
	g.verifiedReplay()
	g.quit()
	d.expectText(d.readConfig(save.RecordsName), `"powers":true`)
}

func TestAPartyFromAFlagAnnouncesItsGameAndHasPowersOnlyIfAsked(t *testing.T) {
	d := newDesk(t)
	for flag, want := range map[string]bool{"--mute": false, "--powers=on": true} {
		g := d.launch("--mode", "party", flag)
		g.untilFirstCall()
		if start := g.log().Last("party_game"); start.Kind != "rush" || start.Double || slices.ContainsFunc(g.log().Board(), hasPower) != want {
			t.Errorf("with %s: %+v, on %+v", flag, start, g.log().Board())
		}
		g.quit()
	}
	if !d.saved().Powers {
		t.Error("the flags changed the saved setting")
	}
}
