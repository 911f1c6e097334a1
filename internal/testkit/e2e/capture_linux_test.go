//go:build capture

package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// film records the window while a script plays.
func (g *running) film(path string, play func()) {
	cmd := g.command("ffmpeg", "-v", "error", "-f", "x11grab", "-framerate", "20", "-draw_mouse", "0",
		"-window_id", g.window, "-i", "", "-c:v", "rawvideo", path)
	keys, err := cmd.StdinPipe()
	g.must(err)
	g.must(cmd.Start())
	play()
	_, err = keys.Write([]byte("q"))
	g.must(err)
	g.must(cmd.Wait())
	g.quit()
}

// TestCapture makes the README's picture: the real game, with a script against a bot.
func TestCapture(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "p1_name = Script")
	race, duel := d.path("race.nut"), d.path("duel.nut")

	g := d.launch("--mode", "race", "--p2", "bot:hard", "--seed", "11", "--reduced-motion", "off")
	g.untilPlay()
	claim := func(cells int) {
		for range cells {
			log := g.log()
			cell := log.Board()[log.Right()[0]]
			g.click(cell.X, cell.Y)
			time.Sleep(270 * time.Millisecond)
		}
	}
	claim(17)
	g.film(race, func() { claim(17) })

	g = d.launch("--mode", "duel", "--p2", "bot:easy", "--seed", "5", "--reduced-motion", "off")
	g.until("an offer", func() bool { return g.log().Last("offer").Seat == 1 })
	mash := func(marks int) {
		for g.log().Last("mark").Streak < marks && len(g.log().Of("found")) == 0 {
			g.click(150, 600)
			time.Sleep(150 * time.Millisecond)
		}
	}
	mash(8)
	g.film(duel, func() {
		mash(36)
		time.Sleep(500 * time.Millisecond)
	})

	out, err := filepath.Abs("../../../docs/play.gif")
	d.must(err)
	d.run("ffmpeg", "-v", "error", "-y", "-i", race, "-i", duel, "-filter_complex",
		"concat,fps=20,scale=720:-1:flags=area,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", out)
	if info, err := os.Stat(out); err != nil || info.Size() >= 3_000_000 {
		t.Errorf("the capture must be under 3 MB: %v, %v", info, err)
	}
}
