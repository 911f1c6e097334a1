//go:build dist

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// A wineDesk has a Windows of its own, with the download unpacked.
type wineDesk struct {
	*desk
	exe, helper string
}

func newWineDesk(t *testing.T, xvfbArgs ...string) wineDesk {
	d := wineDesk{desk: newDesk(t, xvfbArgs...)}
	d.exe, d.helper = d.path("Número Hunt/numberhunt.exe"), d.path("windows.exe")
	d.run("unzip", "-q", d.download("_windows_amd64.zip"), "-d", filepath.Dir(d.exe))

	// No Mono or Gecko: Wine would ask to download them.
	d.env = append(d.env, "WINEPREFIX="+d.path("wine"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	d.must(os.Mkdir(d.path("wine"), 0o700))
	// Wine's own processes outlive a command, and must not hold its pipes open.
	d.must(d.command("wineserver", "--persistent").Run())
	t.Cleanup(func() { d.must(d.command("sh", "-c", "wineserver --kill; wineserver --wait").Run()) })
	d.must(d.command("wineboot", "--init").Run())

	d.onHost("x86_64-w64-mingw32-gcc", "-Wall", "-o", d.helper, "testdata/windows.c")
	// Every Windows that Go supports has this library, and Wine 8 has not.
	random := d.path("wine/drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(random); err != nil {
		d.onHost("x86_64-w64-mingw32-gcc", "-Wall", "-shared", "-o", random, "testdata/bcryptprimitives.c")
	}
	return d
}

func (d wineDesk) launch(args ...string) *running {
	d.Helper()
	logPath := filepath.Join(d.TempDir(), "events.jsonl")
	return d.watch(d.command("wine", append([]string{d.exe, "--event-log", logPath}, args...)...), logPath)
}

func (d wineDesk) close(g *running) {
	d.Helper()
	g.keys("alt+F4")
	d.must(g.cmd.Wait())
}

func TestDist3TheExePlaysSoundsAndFollowsWindowsUnderWine(t *testing.T) {
	d := newWineDesk(t)
	d.startPulse()
	d.background(d.command("openbox"))

	// A run for each state: under Wine a program reads the setting only once.
	start := func(animations string) *running {
		d.run("wine", d.helper, "animations", animations)
		g := d.launch(oneRoundForTwo...)
		g.untilPlay() // by when the system has answered
		if line := g.log().Last("motion"); line.Reduced != (animations == "off") || line.Source != "system" {
			t.Errorf("with animations %s: %+v", animations, line)
		}
		return g
	}
	d.close(start("off"))
	g := start("on")

	tap := d.listen("speakers", g.clickRightCell)
	g.keys("m")
	muted := d.listen("speakers", g.clickRightCell)
	if t.Logf("a tap is %+v", tap); tap.left < 0.04 || muted.left != 0 {
		t.Errorf("muted, it is %+v", muted)
	}

	g.playToTheEnd()
	d.close(g)
	d.expectText(d.output("wine", d.exe, "doctor"), `AppData\Roaming\numberhunt\numberhunt.log`+"\n", "muted = true", "Animation effects", "shaders compile")
}

func TestDistTheExeSpeaksWithAndWithoutATerminal(t *testing.T) {
	d := newWineDesk(t, "-extension", "GLX")
	d.expectText(d.output("wine", d.exe, "--version"), releasedVersion())
	d.expectText(d.output("wine", d.helper, "terminal", d.exe, "--version"), "numberhunt "+fromMake("VERSION"))
	d.expectText(d.output("wine", d.helper, "terminal", d.exe, "dance"), "there is no command")

	doubleClick := d.command("wine", d.helper, "double-click", d.exe)
	d.background(doubleClick)
	d.until("the box", func() bool {
		return d.command("xdotool", "search", "--onlyvisible", "--name", "^Number Hunt has stopped$").Run() == nil
	})
	d.expectText(d.output("wine", d.helper, "dismiss", "Number Hunt has stopped"), "OpenGL 4.1 is not available; update your graphics driver")
	if _ = doubleClick.Wait(); doubleClick.ProcessState.ExitCode() != 1 {
		t.Errorf("it ended with %v", doubleClick.ProcessState)
	}
}
