package pads

import (
	"slices"
	"testing"
	"time"

	"numberhunt/internal/text/words"
)

// chatter counts in binary on eight buttons, as a Switch Pro pad's timer does when it is misread.
func chatter(b *table, buttons []byte) {
	for count := range 200 {
		for i := range 8 {
			buttons[i] = byte(count >> i & 1)
		}
		b.wait(pollEvery)
	}
	clear(buttons)
}

func TestAPadThatChattersIsMutedAndNamedUntilItCalmsDown(t *testing.T) {
	b := newTable(t, Hidden{})
	pad := b.plug(0, sony())
	chatter(b, pad.Buttons)
	if last := len(b.heard) - 1; last > 6 || b.heard[last] != "0 removed" {
		t.Errorf("the game heard %q", b.heard)
	}
	b.expectWarnings(words.PadChatters("Wireless Controller"))
	b.heard = nil
	b.wait(calmTime)
	tap(b, &pad.Buttons[0], 1)
	b.expect("0 added", "0 A")
}

func TestASwitchProPadOnWindowsIsNotHeardUntilItHasBeenStill(t *testing.T) {
	b := newTable(t, Hidden{})
	b.library.goos = "windows"
	pad := b.plug(0, device("Pro", "030000007e0500000920000000000000", 16, 1, 0, 0, 0, 0))
	chatter(b, pad.Buttons)
	b.expect()
	b.expectWarnings(words.PadChatters("Pro"))
}

func TestTheFastestThumbsAreNotChatter(t *testing.T) {
	b := newTable(t, Hidden{})
	pad := b.plug(0, sony())
	want := []string{"0 added"}
	for poll := range 600 { // a step every 60 ms, and a press every 120
		pad.Hats[0], pad.Buttons[0] = byte(poll/3%2), byte(poll/6%2)
		b.wait(pollEvery)
	}
	want = append(want, slices.Repeat([]string{"0 D-pad up", "0 A", "0 D-pad up"}, 50)...)
	b.expect(want...)
	b.wait(time.Second)
	b.expectWarnings()
}
