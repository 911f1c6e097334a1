package e2e

import (
	"image"
	"os"
	"testing"

	"numberhunt/internal/save/setting"
)

// stickSwaps lets a test hold up the screen of the next game that it launches.
func (d *desk) stickSwaps() {
	d.env = append(d.env, "LD_AUDIT="+stuckSwap, "STUCK_SWAP="+d.path("swap"))
}

// holdScreen returns once the game is blocked in a swap.
func (d *desk) holdScreen() (release func()) {
	d.Helper()
	d.must(os.WriteFile(d.path("swap"), nil, 0o600))
	d.until("a swap to block", func() bool { _, err := os.Stat(d.path("swap.held")); return err == nil })
	return func() { d.must(os.Remove(d.path("swap.held"))) }
}

func TestTwoPeoplePlayAMatchToItsResultsWhileTheScreenStopsAndStarts(t *testing.T) {
	r := newRig(t)
	r.startPulse()
	r.stickSwaps()
	r.writeConfig("settings.toml", "music_volume = 0\nsprint_size = 4")
	g := r.launch("--mode", "sprint", "--p1", "mouse", "--p2", "arrows", "--rounds", "1", "--seed", "7")
	g.untilPlay()
	g.take(2, "mark")

	release := r.holdScreen()
	tap := r.listen("speakers", g.clickRightCell)
	if tap.left == 0 {
		t.Error("a tap made no sound while the screen was stuck")
	}
	for turn := range 6 {
		g.take(1+turn%2, "mark")
	}
	marks := g.log().Of("mark")
	for i := 1; i < len(marks); i++ {
		if marks[i].At <= marks[i-1].At {
			t.Errorf("%+v came after %+v", marks[i], marks[i-1])
		}
	}
	last := g.log().Board()[marks[len(marks)-1].Cell]
	tile := image.Rect(-15, 22, 15, 23).Add(image.Pt(last.X, last.Y))
	unclaimed, err := r.probe.Color(tile)
	r.must(err)
	release()
	r.until("the picture to catch up", func() bool { shown, err := r.probe.Color(tile); return err == nil && shown != unclaimed })

	for len(g.log().Of("match_end")) == 0 {
		g.clickRightCell()
	}
	g.verifiedReplay()
	round, match := g.log().Last("round_end"), g.log().Last("match_end")
	if round.Scores[0] != 12 || round.Scores[1] != 4 || match.Winner != 1 {
		t.Errorf("%+v, then %+v", round, match)
	}
}

func TestTheGameQuitsCleanlyWithItsScreenStuck(t *testing.T) {
	d := newDesk(t)
	d.stickSwaps()
	g := d.launch("--mode", "race")
	d.holdScreen()
	g.expect("motion", func() { g.keys("F2") })
	g.quit()
	if g.stderr() != "" || d.saved().ReducedMotion == setting.Defaults().ReducedMotion {
		t.Errorf("it printed %q, and saved %+v", g.stderr(), d.saved())
	}
}
