package e2e

import (
	"reflect"
	"strings"
	"testing"

	"numberhunt/internal/testkit/playtest"
)

func TestAChallengeGoesThroughTheClipboardAndBack(t *testing.T) {
	d := newDesk(t)
	code := playtest.FriendsSprint.Code()
	d.expectOneLine(2, "no challenge code", "--challenge", "")
	d.expectOneLine(2, "damaged", "--challenge", code[:40])
	d.expectOneLine(2, "leave out", "--challenge", code, "--mode", "race")
	g := d.launch("--challenge", "Beat this: "+code, "--size", "640x360")
	g.untilFirstCall()
	board := g.log().Board()
	for range board {
		g.clickRightCell()
	}
	g.untilScreen("results")
	d.until("the copy", func() bool {
		g.keys("c")
		return d.pasted() != ""
	})
	message := d.pasted()
	if lines := strings.Split(message, "\n"); len(lines) != 3 || !strings.Contains(lines[0], "Sprint 3×3") || !strings.Contains(lines[1], "⬜") {
		t.Fatalf("%q was copied", message)
	}

	g.keys("Escape")
	g.untilScreen("title")
	cut := len(message) - 20
	d.copyElsewhere(strings.ToLower(message[:cut] + "\r\n" + message[cut:] + "\r\nYour turn!"))
	g.expect("board", func() { g.keys("ctrl+v") })
	if again := g.log().Board(); !reflect.DeepEqual(again, board) {
		t.Errorf("the board was %v, and is now %v", board, again)
	}
}
