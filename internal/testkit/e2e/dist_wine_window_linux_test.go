//go:build dist

package e2e

import (
	"image"
	"strings"
	"testing"
)

func TestDistTheExeGoesOnWhileItsWindowIsDragged(t *testing.T) {
	r := newRig(t) // with no window manager, Wine moves windows as Windows does
	d := r.withWine()
	g := d.launch(append(botMatch, "--size", "640x360")...)
	g.untilFirstCall()
	d.run("wine", d.helper, "drag")
	area, err := r.probe.Area(g.window)
	d.must(err)
	board := image.Rect(220, 100, 420, 300).Add(area.Min)
	for range 3 {
		before, err := r.probe.Color(board)
		d.must(err)
		g.expect("mark", func() {})
		d.until("a new picture", func() bool { shown, err := r.probe.Color(board); return err == nil && shown != before })
	}
	d.run("wine", d.helper, "held")
}

func TestDistTheExeFollowsTheScaleTheKeymapAndAltTab(t *testing.T) {
	host := managedDesk(t)
	host.run("setxkbmap", "-option", "caps:escape")
	d := host.withWine()
	d.run("wine", "reg", "add", `HKCU\Control Panel\Desktop`, "/v", "LogPixels", "/t", "REG_DWORD", "/d", "108", "/f")
	d.env = append(d.env, "WINEDEBUG=-all,+imm")
	g := d.launch(oneRoundForTwo...)
	g.untilSize(1440, 810)
	g.untilFirstCall()
	if !strings.Contains(g.stderr(), "ImmAssociateContextEx") {
		t.Error("the input method was not detached")
	}
	g.keys("66") // Caps Lock
	g.untilScreen("pause")

	g.keys("F11")
	g.untilLaidOut(1600, 900)
	d.background(d.command("wine", "notepad"))
	d.until("the game to get out of the way", func() bool {
		return d.command("xdotool", "search", "--onlyvisible", "--name", "^Number Hunt$").Run() != nil
	})
}
