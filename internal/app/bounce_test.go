package app_test

import (
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

// holdWorn is hold, on a switch whose contacts bounce as they close and as they open.
func (b *thumb) holdWorn(d time.Duration) {
	b.rest()
	for i, gap := range []time.Duration{2 * ms, 3 * ms, d, 8 * ms, 2 * ms, 0} {
		b.Send(input.Event{Kind: [...]input.EventKind{input.ControlDown, input.ControlUp}[i%2], Control: b.button})
		b.wait(gap)
	}
	b.letGoAt = b.Now
}

func TestAWornSwitchPressesOnceAndStillHolds(t *testing.T) {
	b := newThumb(t, 'X', withX, smallGames, seats("key1", "bot:easy"))
	b.await(words.Modes[game.SprintMode].Name)
	b.holdWorn(60 * ms)
	b.holdWorn(60 * ms) // takes a seat, and a second press would start
	expectScreen(t, b.Rig, "setup")
	b.press()
	expectScreen(t, b.Rig, "match")
	b.wait(playtest.Countdown)
	b.holdWorn(2100 * ms)
	expectScreen(t, b.Rig, "pause")
}
