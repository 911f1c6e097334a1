package pixeltest

import (
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/testkit/playtest"
)

func afterPassing(board int) *playtest.Rig {
	r := playtest.Title(asFlagsSay, playtest.Seats("mouse", "none"), playtest.SavedRun(board-1, playtest.SevenPerks[:board-1]...))
	r.GoOn()
	r.PassBoard()
	return r
}

// waver moves the focus back and forth between two cards.
func waver(r *playtest.Rig, times int, gap time.Duration) {
	for range times {
		for _, key := range []input.Control{input.KeyRight, input.KeyLeft} {
			r.Keys(key)
			r.Wait(gap)
		}
	}
}

func TestWaveringOverLargeCardsStaysUnderTheFlashLimit(t *testing.T) {
	t.Run("perks", func(t *testing.T) {
		r := afterPassing(3)
		meter := metered(r)
		r.Until("perk_offer")
		waver(r, 6, 100*ms)
		r.Keys(input.KeyEnter)
		r.Wait(600 * ms)
		if meter.judge(t, humanRate); len(r.Log.Of("perk")) != 1 {
			t.Error("nothing was picked")
		}
	})
	t.Run("the title", func(t *testing.T) {
		r := playtest.Title(asFlagsSay, playtest.Expedition)
		meter := metered(r)
		waver(r, 7, 100*ms)
		meter.judge(t, humanRate)
	})
}

func TestAFinishedExpeditionStaysUnderTheFlashLimit(t *testing.T) {
	r := afterPassing(8)
	meter := metered(r)
	r.Wait(2500 * ms)
	if meter.judge(t, humanRate); r.Log.Screen() != "summary" {
		t.Errorf("it is on %s", r.Log.Screen())
	}
}
