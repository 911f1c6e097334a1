package e2e

import (
	"image"
	"image/color"
	"testing"

	"numberhunt/internal/testkit/xprobe"
)

// The X keycode of the X key, which has no use in the game.
const spareKey = 53

var (
	focusColor = color.RGBA{0xFF, 0xB0, 0x2E, 255}
	// These patches are beside the labels.
	leaveButton = image.Rect(436, 470, 440, 474)
	quitButton  = image.Rect(1100, 616, 1104, 620)
)

// pressWhenLit waits for the focus to arrive on a button, so that the press has a whole hop to land in.
func (r rig) pressWhenLit(button image.Rectangle) {
	r.Helper()
	for _, lit := range []bool{false, true} {
		r.until("the focus to step", func() bool {
			seen, err := r.probe.Color(button)
			r.must(err)
			return xprobe.Difference(seen, focusColor) < 16 == lit
		})
	}
	r.run("xdotool", "key", "--delay", "100", "x")
}

func TestOneKeyGoesFromLaunchToQuit(t *testing.T) {
	r := newRig(t)
	g := r.launch("--seed", "5")
	g.until("the focus", func() bool { return g.run("xdotool", "getwindowfocus", "-f") == g.window })
	holdUntil := func(what string, holds func() bool) {
		g.run("xdotool", "keydown", "x")
		g.until(what, holds)
		g.run("xdotool", "keyup", "--delay", "100", "x") // a press any sooner would be a bounce
	}

	holdUntil("one button to be switched on", func() bool { return g.saved().Switch.String() == "key1:X" })
	// Rush, a seat, Start, and Start against a bot. With no gap, X11's presses would pass for key repeat.
	g.keys("--delay", "100", "x", "x", "x", "x")
	g.untilScreen("match")
	g.until("a point", func() bool {
		hop := g.expect("cursor", func() {})
		if g.log().IsOnRightCell(1) && hop.Seat == 1 {
			r.probe.Key(spareKey)
		}
		for _, mark := range g.log().Of("mark") {
			if mark.Seat == 1 {
				return true
			}
		}
		return false
	})

	holdUntil("the pause", func() bool { return g.log().Screen() == "pause" })
	r.pressWhenLit(leaveButton)
	g.keys("--delay", "100", "x") // it asks twice
	g.untilScreen("title")
	r.pressWhenLit(quitButton)
	g.until("the window to close", func() bool { return g.command("xdotool", "getwindowname", g.window).Run() != nil })
	g.must(g.cmd.Wait())
	if g.stderr() != "" {
		t.Errorf("it printed %q", g.stderr())
	}
}
