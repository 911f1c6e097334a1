//go:build dist

package e2e

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"numberhunt/internal/testkit/playtest"
)

// A wineDesk has a Windows of its own, with the download unpacked.
type wineDesk struct {
	*desk
	exe, helper string
}

func (d *desk) withWine() wineDesk {
	w := wineDesk{d, d.path("Número Hunt/numberhunt.exe"), d.path("windows.exe")}
	d.run("unzip", "-q", d.download("_windows_amd64.zip"), "-d", filepath.Dir(w.exe))

	// No Mono or Gecko: Wine would ask to download them.
	d.env = append(d.env, "WINEPREFIX="+d.path("wine"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	d.must(os.Mkdir(d.path("wine"), 0o700))
	// Wine's own processes outlive a command, and must not hold its pipes open.
	d.must(d.command("wineserver", "--persistent").Run())
	d.Cleanup(func() { d.must(d.command("sh", "-c", "wineserver --kill; wineserver --wait").Run()) })
	d.must(d.command("wineboot", "--init").Run())

	d.onHost("x86_64-w64-mingw32-gcc", "-Wall", "-o", w.helper, "testdata/windows.c")
	// Every Windows that Go supports has this library, and Wine 8 has not.
	random := d.path("wine/drive_c/windows/system32/bcryptprimitives.dll")
	if _, err := os.Stat(random); err != nil {
		d.onHost("x86_64-w64-mingw32-gcc", "-Wall", "-shared", "-o", random, "testdata/bcryptprimitives.c")
	}
	return w
}

func (d wineDesk) launch(args ...string) *running {
	d.Helper()
	logPath := filepath.Join(d.TempDir(), "events.jsonl")
	return d.watch(d.command("wine", append([]string{d.exe, "--event-log", logPath}, args...)...), logPath)
}

func (d wineDesk) close(g *running) {
	d.Helper()
	g.keys("alt+F4")
	// No code means a signal: Wine kills a process that has exited but is slow to go.
	if err := g.cmd.Wait(); g.cmd.ProcessState.ExitCode() > 0 {
		d.Fatal(err)
	}
}

func TestDist3TheExePlaysSoundsAndFollowsWindowsUnderWine(t *testing.T) {
	host := managedDesk(t)
	host.startPulse()
	d := host.withWine()

	// A run for each state: under Wine a program reads the setting only once.
	start := func(animations string) *running {
		d.run("wine", d.helper, "animations", animations)
		g := d.launch(oneRoundForTwo...)
		g.untilFirstCall() // by when the system has answered
		if line := g.log().Last("motion"); line.Reduced != (animations == "off") || line.Source != "system" {
			t.Errorf("with animations %s: %+v", animations, line)
		}
		return g
	}
	d.close(start("off"))
	config := d.matching(d.path("wine/drive_c/users/*/AppData/Roaming/numberhunt"))[0]
	d.must(os.WriteFile(filepath.Join(config, "settings.toml"), []byte("music_volume = 0\r\n"), 0o600))
	g := start("on")

	tap := d.listen("speakers", g.clickRightCell)
	g.keys("m")
	muted := d.listen("speakers", g.clickRightCell)
	if t.Logf("a tap is %+v", tap); tap.left < 0.04 || muted.left != 0 {
		t.Errorf("muted, it is %+v", muted)
	}

	g.playToTheEnd()
	if d.close(g); strings.Contains(g.stderr(), "numberhunt:") {
		t.Errorf("it printed %q", g.stderr())
	}
	// What Windows recorded, Linux agrees with.
	verdict := d.output(d.unpackLinux("amd64", d.dir), "replay", d.matching(filepath.Join(config, "replays/*.json"))[0], "--verify")
	if want := g.log().Of("match_end"); !reflect.DeepEqual(playtest.ParseLog([]byte(verdict)), want) {
		t.Errorf("the match ended with %+v, and its replay with %s", want, verdict)
	}
	d.expectText(d.output("wine", d.exe, "doctor"), `AppData\Roaming\numberhunt\numberhunt.log`+"\n", "muted = true", "Animation effects", "shaders compile")
}

func TestDistTheExeSpeaksWithAndWithoutATerminal(t *testing.T) {
	d := newDesk(t, "-extension", "GLX").withWine()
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
