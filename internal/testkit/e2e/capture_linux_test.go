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
	cmd := g.command("ffmpeg", "-v", "error", "-f", "x11grab", "-framerate", "15", "-draw_mouse", "0",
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

// TestCapture makes the README's picture: a real Rush, in which a script plays a bot.
func TestCapture(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "p1_name = Script")
	g := d.launch("--mode", "rush", "--rounds", "1", "--p1", "mouse", "--p2", "bot:hard", "--seed", "11", "--reduced-motion", "off")
	g.untilPlay()
	streak := 0
	tapUntil := func(goal int) {
		for streak < goal {
			log := g.log()
			cell := log.Board()[log.Right()[len(log.Right())/2]]
			g.click(cell.X, cell.Y)
			time.Sleep(720 * time.Millisecond)
			for _, mark := range g.log().Of("mark") {
				if mark.Seat == 1 {
					streak = mark.Streak
				}
			}
		}
	}
	tapUntil(28)
	film := d.path("rush.nut")
	g.film(film, func() { tapUntil(64) })

	out, err := filepath.Abs("../../../docs/play.gif")
	d.must(err)
	d.run("ffmpeg", "-v", "error", "-y", "-i", film, "-filter_complex",
		"fps=12.5,scale=640:-1:flags=area,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", out)
	info, err := os.Stat(out)
	if err != nil || info.Size() >= 4_000_000 {
		t.Errorf("the capture must be under 4 MB: %v, %v", info, err)
	}
}
