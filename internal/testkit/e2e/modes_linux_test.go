package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// take has a seat press a right cell: the mouse for seat 1, the arrow keys for seat 2.
func (g *running) take(seat int, kind string) {
	g.Helper()
	log := g.log()
	if cell := log.Board()[log.Right()[0]]; seat == 1 {
		g.expect(kind, func() { g.click(cell.X, cell.Y) })
	} else {
		g.expect(kind, func() { g.keys(g.route(2, arrowKeys...)...) })
	}
}

// verifiedReplay checks that the match just played was saved, and reruns to the same end.
func (g *running) verifiedReplay() (path string) {
	g.Helper()
	g.untilScreen("results")
	g.until("a replay", func() bool {
		files, _ := filepath.Glob(g.config().Path("replays/*.json"))
		path = slices.Max(append(files, ""))
		return path != ""
	})
	data, err := os.ReadFile(g.logPath)
	g.must(err)
	if line := g.run(binary, "replay", path, "--verify"); !strings.Contains(line, `"match_end"`) || !strings.Contains(string(data), line+"\n") {
		g.Errorf("--verify printed %s, and the match ended %+v", line, g.log().Last("match_end"))
	}
	return path
}

func TestAWholeDuelByMouseAndKeys(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "p1_head_start = 50\np2_head_start = 50\np2_hold_to_mark = true\np1_name = Zoë")
	g := d.launch("--mode", "duel", "--seed", "5", "--rounds", "1")
	for turn := 1; len(g.log().Of("match_end")) == 0; turn++ {
		g.until("an offer", func() bool { return len(g.log().Of("offer")) == turn })
		caller, marks := g.log().Last("offer").Seat, len(g.log().Of("mark"))
		press := func() { g.click(150, 400) }
		if caller == 2 {
			press = func() { g.run("xdotool", "keydown", "Return") }
		}
		g.expect("call", press)
		g.until("30 marks", func() bool {
			if caller == 1 {
				press()
			}
			return len(g.log().Of("mark")) >= marks+30 || len(g.log().Of("match_end")) > 0
		})
		if g.run("xdotool", "keyup", "Return"); len(g.log().Of("match_end")) == 0 && turn < 3 {
			g.take(3-caller, "found")
		} else {
			g.until("a full sheet", func() bool { press(); return len(g.log().Of("match_end")) > 0 })
		}
	}
	if end := g.log().Last("round_end"); end.Scores[end.Winner-1] != 150 || len(g.log().Of("found")) != 2 {
		t.Errorf("%+v, after %d finds", end, len(g.log().Of("found")))
	}
	g.verifiedReplay()
}

func TestASprintIsRecordedAndCanBeWatched(t *testing.T) {
	d := newDesk(t)
	g := d.launch("--mode", "sprint", "--p2", "none")
	g.untilPlay()
	for range 25 {
		g.take(1, "mark")
	}
	path, played := g.verifiedReplay(), g.log().Of("mark", "match_end")
	g.quit()
	if saved, err := os.ReadFile(d.config().Path("records.json")); err != nil || !strings.Contains(string(saved), filepath.Base(path)) {
		t.Errorf("records.json: %v\n%s", err, saved)
	}

	g = d.launch("replay", path)
	g.untilScreen("replay")
	g.until("the replay's end", func() bool { return len(g.log().Of("match_end")) > 0 })
	for i, line := range g.log().Of("mark", "match_end") {
		if line.At != played[i].At || line.Cell != played[i].Cell {
			t.Fatalf("watched %+v, played %+v", line, played[i])
		}
	}
	g.keys("Escape")
	g.untilScreen("title")
}

func TestATwistedSprintForTwo(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "twist = reshuffle\nsprint_size = 3\nsprint_order = reverse")
	g := d.launch("--mode", "sprint", "--seed", "3")
	for round := 1; round <= 2; round++ {
		g.untilPlay()
		for turn := range 9 {
			g.take(1+turn%3/2, "mark")
		}
		if round == 1 {
			g.until("the choice of twists", func() bool { return len(g.log().Of("twist_offer")) > 0 })
			g.keys("Left")
			got := g.enterUntil("twist")
			if got.Name != g.log().Last("twist_offer").Names[0] {
				t.Errorf("picked %s from %+v", got.Name, g.log().Last("twist_offer"))
			}
		}
	}
	g.verifiedReplay()
}
