package pixeltest

import (
	"testing"

	"numberhunt/input"
	"numberhunt/internal/testkit/playtest"
)

func TestAnExpeditionsScreensStayUnderTheFlashLimit(t *testing.T) {
	for _, c := range []struct {
		name, endsOn string
		perks        int
		seen         step
	}{
		{"a perk is dealt, wavered over at ten presses a second, and picked", "perks", 5, func(r *playtest.Rig) {
			r.Until("perk_offer")
			for range 20 {
				r.Keys(input.KeyRight)
				r.Wait(100 * ms)
			}
			r.Keys(input.KeyEnter)
			r.Wait(second)
		}},
		{"a finished run is celebrated", "summary", 7, waiting(3 * second)},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := playtest.Title(asFlagsSay, playtest.Seats("mouse", "none"), playtest.SavedRun(c.perks, playtest.SevenPerks[:c.perks]...))
			r.GoOn()
			r.PassBoard()
			meter := metered(r)
			c.seen(r)
			meter.judge(t, humanRate)
			if r.Log.Screen() != c.endsOn {
				t.Errorf("it is on %s", r.Log.Screen())
			}
		})
	}
}
