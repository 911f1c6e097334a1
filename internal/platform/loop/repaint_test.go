package loop

import (
	"testing"
	"time"

	"numberhunt/input"
	"numberhunt/internal/testkit/playtest"
)

func TestOnlyChangingPicturesAreDrawn(t *testing.T) {
	var picture lastPicture
	r, drawn := playtest.Match(), 0
	r.OnFrame = func() {
		if picture.outdatedBy(r.List, r.Window) {
			drawn++
		}
	}
	inNextSecond := func() int {
		drawn = 0
		r.Wait(time.Second)
		return drawn
	}
	r.Score(1, 0)
	playing := inNextSecond()
	r.Keys(input.KeyEscape)
	if paused := inNextSecond(); playing != 63 || paused != 0 {
		t.Errorf("of 63 frames, %d drawn in play and %d in pause", playing, paused)
	}
}
