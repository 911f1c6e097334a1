package e2e

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"numberhunt/internal/testkit/xprobe"
)

// untilLaidOut waits until the window has the size, and the last board in the log is in the middle of it.
func (g *running) untilLaidOut(width, height int) {
	g.Helper()
	g.untilSize(width, height)
	g.until(fmt.Sprint("a layout that is ", width, " wide"), func() bool {
		board := g.log().Board()
		offCentre := (board[0].X+board[len(board)-1].X)/2 - width/2
		return max(offCentre, -offCentre) <= 1
	})
}

func TestTheLayoutFollowsEveryTripThroughFullscreen(t *testing.T) {
	g := managedDesk(t).launch("--mode", "race", "--size", "900x506")
	g.untilPlay()
	for range 15 {
		g.keys("F11")
		g.untilLaidOut(1600, 900)
		g.keys("F11")
		g.untilLaidOut(900, 506)
	}
	cell := g.log().Board()[g.log().Right()[0]]
	mark := g.expect("mark", func() { g.click(cell.X, cell.Y) })
	if mark.Cell != cell.ID {
		t.Errorf("a click on cell %d hit cell %d", cell.ID, mark.Cell)
	}
}

func TestAStillPictureFollowsTheWindowsSize(t *testing.T) {
	r := probed(managedDesk(t))
	r.recordVitals()
	g := r.launch("--mode", "race", "--size", "900x506", "--reduced-motion", "on")
	g.untilPlay()
	g.keys("Escape")
	g.untilScreen("pause")
	// The canvas has the same shape at all of these sizes, so a part of it keeps its colours.
	quarters := func() (colors [4]color.RGBA) {
		area, err := r.probe.Area(g.window)
		r.must(err)
		size := area.Size().Div(4)
		for i := range colors {
			colors[i], _ = r.probe.Color(image.Rectangle{Max: size}.Add(area.Min.Add(size.Mul(i)))) // it fails if the window has just moved
		}
		return colors
	}
	r.untilAtRest()
	want := quarters()
	for _, step := range []struct {
		command []string
		size    image.Point
	}{
		{[]string{"key", "F11"}, image.Pt(1600, 900)},
		{[]string{"key", "F11"}, image.Pt(900, 506)},
		{[]string{"windowsize", g.window, "1120", "630"}, image.Pt(1120, 630)},
		{[]string{"windowsize", g.window, "640", "360"}, image.Pt(640, 360)},
	} {
		r.run("xdotool", step.command...)
		g.untilSize(step.size.X, step.size.Y)
		r.until(fmt.Sprint("the picture at ", step.size), func() bool {
			got := quarters()
			return slices.EqualFunc(got[:], want[:], func(a, b color.RGBA) bool { return xprobe.Difference(a, b) <= 3 })
		})
	}
}

func TestTheFirstWindowFollowsTheScreensScaleAndAChosenSizeStays(t *testing.T) {
	d := newDesk(t, "-screen", "0", "3840x2160x24")
	d.must(os.WriteFile(d.path("resources"), []byte("Xft.dpi: 192\n"), 0o600))
	d.run("xrdb", "-nocpp", "-merge", d.path("resources"))
	opensAt := func(width, height int, args ...string) *running {
		g := d.launch(args...)
		g.untilSize(width, height)
		return g
	}
	opensAt(1280, 720, "--size", "1280x720").quit()
	opensAt(2560, 1440).quit()
	g := opensAt(2560, 1440)
	g.run("xdotool", "windowsize", g.window, "1000", "600")
	d.until("the size to be saved", func() bool { return d.saved().Width == 1000 })
	g.quit()
	opensAt(1000, 600).quit()
	opensAt(1000, 600).quit()
}

func TestAKeyRemappedToEscapeOrEnterWorksAsThatKey(t *testing.T) {
	const capsLock, escape, muhenkan, rightControl = "66", "9", "102", "105" // X keycodes; GLFW has no name for the third
	d := newDesk(t)
	d.run("setxkbmap", "-option", "caps:swapescape")
	g := d.launch("--mode", "race", "--p1", "mouse", "--p2", "arrows")
	g.untilPlay()
	for _, code := range []string{rightControl, muhenkan} { // while the game runs
		d.run("xmodmap", "-e", "keycode "+code+" = Return")
		g.keyRightCell(2, "Up", "Left", "Down", "Right", code)
	}
	g.keys("0" + escape) // now Caps Lock; xdotool would read a lone 9 as the digit
	g.clickRightCell()
	g.keys(capsLock)
	g.untilScreen("pause")
}

// screenSaver takes the call that a desktop's screen saver does.
type screenSaver chan string

func (s screenSaver) Inhibit(application, _ string) (uint32, *dbus.Error) {
	s <- application
	return 1, nil
}

func TestPlayingOnAPadKeepsTheScreenSaverOff(t *testing.T) {
	const service, delay = "org.freedesktop.ScreenSaver", 2 * time.Second
	r, inhibited := newRig(t), make(screenSaver, 1)
	bus := r.startPortal().bus
	r.must(bus.Export(inhibited, "/org/freedesktop/ScreenSaver", service))
	_, err := bus.RequestName(service, 0)
	r.must(err)
	saving := func() bool {
		on, err := r.probe.ScreenSaverIsOn()
		r.must(err)
		return on
	}
	p := r.plug(0)
	g := r.launch("--mode", "race", "--p1", "pad1", "--p2", "arrows")
	r.run("xset", "s", fmt.Sprint(delay.Seconds()))
	r.until("the screen saver, as nobody is playing", saving)
	if len(inhibited) != 0 {
		t.Error("a pad that nobody touched kept the screen awake")
	}

	g.expectStep(p, 1)
	r.until("the screen to wake", func() bool { return !saving() })
	for start := time.Now(); time.Since(start) < delay*3/2; {
		g.expectStep(p, 1)
		if saving() {
			t.Fatal("the screen saver started in play")
		}
	}
	r.until("the desktop to be told", func() bool { return len(inhibited) == 1 })
}

func TestTheFrameRateFollowsTheMonitorWhenTheWindowMoves(t *testing.T) {
	alone(t)
	d := newDesk(t)
	d.recordVitals()
	g := d.launch("--mode", "race", "--size", "320x180")
	output, _, _ := strings.Cut(strings.Split(d.run("xrandr"), "\n")[1], " ")
	// The clock is in MHz, and a frame is 2000 by 1000 ticks of it.
	d.run("xrandr", "--newmode", "10Hz", "20", "1600", "1700", "1800", "2000", "900", "910", "920", "1000")
	d.run("xrandr", "--addmode", output, "10Hz")
	d.run("xrandr", "--output", output, "--mode", "10Hz")
	g.run("xdotool", "windowmove", g.window, "40", "40")
	last := d.nextVital()
	d.until("ten frames a second", func() bool {
		before := last
		last = d.nextVital()
		return last.Draws > before.Draws && last.Frames-before.Frames <= (last.MS-before.MS)/80
	})
}
