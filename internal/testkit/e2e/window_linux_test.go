package e2e

import (
	"fmt"
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func managedDesk(t testing.TB) *desk {
	d := newDesk(t)
	d.background(d.command("openbox", "--startup", "touch "+d.path("managed")))
	d.until("openbox", func() bool { _, err := os.Stat(d.path("managed")); return err == nil })
	return d
}

func (g *running) untilSize(width, height int) {
	g.Helper()
	g.until(fmt.Sprint("a window of ", image.Pt(width, height)), func() bool {
		return strings.HasSuffix(g.run("xdotool", "getwindowgeometry", g.window), fmt.Sprintf("Geometry: %dx%d", width, height))
	})
}

func TestTheWindowsSizeIsRememberedThroughFullscreen(t *testing.T) {
	d := managedDesk(t)
	g := d.launch("--mode", "race")
	g.untilSize(1280, 720)
	g.untilPlay()
	g.expect("board", func() { g.run("xdotool", "windowsize", g.window, "900", "700") })
	g.clickRightCell()
	g.keys("F11")
	g.untilSize(1600, 900)
	g.quit()

	g = d.launch()
	g.untilSize(1600, 900)
	g.keys("alt+Return")
	g.untilSize(900, 700)
	if g.quit(); d.saved().Width != 900 || d.saved().Fullscreen || g.log().Screen() != "title" {
		t.Errorf("saved %+v, on the %s screen", d.saved(), g.log().Screen())
	}
}

func TestASizeFromALargerScreenReopensOnThisOne(t *testing.T) {
	d := newDesk(t)
	d.writeConfig("settings.toml", "window_width = 3840\nwindow_height = 2160")
	g := d.launch()
	if geometry := g.run("xdotool", "getwindowgeometry", g.window); !strings.Contains(geometry, "Position: 0,0") || !strings.Contains(geometry, "1600x900") {
		t.Error(geometry)
	}
}

func TestMinimisingOrAStallPauses(t *testing.T) {
	g := managedDesk(t).launch("--mode", "race")
	g.untilPlay()
	g.run("xdotool", "windowminimize", "--sync", g.window)
	g.untilScreen("pause")
	g.run("xdotool", "windowactivate", "--sync", g.window)
	g.expect("play", func() { g.keys("Escape") })
	g.clickRightCell()

	stall := 300 * time.Millisecond
	g.until("a stall long enough to pause the match", func() bool {
		stall *= 2
		g.must(g.cmd.Process.Signal(syscall.SIGSTOP))
		time.Sleep(stall)
		g.must(g.cmd.Process.Signal(syscall.SIGCONT))
		return g.soon(func() bool { return g.log().Screen() == "pause" })
	})
}

func TestAnUnreadableFileNeverStopsPlay(t *testing.T) {
	const broken = "\x00\x01 not settings"
	d := newDesk(t)
	d.writeConfig("settings.toml", broken)
	g := d.launch("--mode", "race")
	g.untilPlay()
	g.clickRightCell()
	g.quit()
	if kept, err := os.ReadFile(d.config().Path("settings.toml.unreadable-1")); err != nil || string(kept) != broken || !strings.Contains(g.stderr(), "using the defaults") {
		t.Errorf("kept %q, %v; printed %q", kept, err, g.stderr())
	}
}

func TestFullscreenRemembersItsMonitorEvenWhileThatIsUnplugged(t *testing.T) {
	const unplugged = "HDMI-9 at 1600,0"
	d := managedDesk(t)
	d.writeConfig("settings.toml", "fullscreen = true\nmonitor = \""+unplugged+`"`)
	g := d.launch()
	g.untilSize(1600, 900)
	g.keys("F11")
	d.until("the window to be saved", func() bool { return !d.saved().Fullscreen })
	if got := d.saved().Monitor; got != unplugged {
		t.Errorf("the monitor has become %q", got)
	}
	g.keys("F11")
	d.until("this monitor to be saved", func() bool { return d.saved().Monitor == "screen at 0,0" })
}
