package e2e

import (
	"testing"

	"numberhunt/internal/testkit/browser"
)

func TestWebKitPlaysASprintAndADuel(t *testing.T) {
	g := newDesk(t).launchForPhones(phoneSprint...)
	ann := thumb{g, browser.WebKit(t, browser.Size{Width: 450, Height: 800})}
	ann.phone.Open(g.address())
	ann.pressGo("join")
	ann.playFor(6, "mark")
	ann.phone.Reload()
	ann.winSprint()
	g.verifiedReplay()
	g.quit()
	playDuelTurns(g.desk, ann.phone, func(address string) string { return address })
}
