//go:build capture

package e2e

import (
	"os"
	"path/filepath"
	"slices"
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

// TestCapture makes the README's picture: a real Rush with powers, in which a script plays three bots.
func TestCapture(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "p1_name = Script")
	g := d.launch("--mode", "rush", "--powers", "on", "--rounds", "1", "--seed", "11", "--reduced-motion", "off",
		"--p1", "mouse", "--p2", "bot:hard", "--p3", "bot:normal", "--p4", "bot:normal")
	g.untilPlay()
	tap := func(times int) {
		for range times {
			board, right := g.log().Board(), g.log().Right()
			cell := board[right[len(right)/2]]
			if i := slices.IndexFunc(right, func(cell int) bool { return hasPower(board[cell]) }); i >= 0 {
				cell = board[right[i]]
			}
			g.click(cell.X, cell.Y)
			time.Sleep(850 * time.Millisecond)
		}
	}
	tap(14)
	film := d.path("rush.nut")
	g.film(film, func() { tap(10) })

	out, err := filepath.Abs("../../../docs/play.gif")
	d.must(err)
	d.run("ffmpeg", "-v", "error", "-y", "-i", film, "-filter_complex",
		"fps=12.5,scale=640:-1:flags=area,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle", out)
	info, err := os.Stat(out)
	if err != nil || info.Size() >= 4_000_000 {
		t.Errorf("the capture must be under 4 MB: %v, %v", info, err)
	}
}
