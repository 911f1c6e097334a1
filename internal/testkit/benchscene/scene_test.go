package benchscene

import (
	"testing"
	"time"

	"numberhunt/render/draw"
)

func TestTheParticlesCountedAreThoseOnScreenAtAnyFrameRate(t *testing.T) {
	for _, step := range []time.Duration{time.Millisecond, 17 * time.Millisecond, 130 * time.Millisecond, 3 * time.Second} {
		scene := New(2000)
		var ring *draw.Particles
		for now := time.Duration(0); now <= 6*time.Second; now += step {
			ring = scene.Frame(now, nil, draw.Vec{X: draw.Width, Y: draw.Height}).Particles
		}
		shown := 0
		for n := ring.Retired; n < ring.Born; n++ {
			if p := ring.Slots()[n%uint64(len(ring.Slots()))]; ring.Now[0] > p.Birth && ring.Now[0]-p.Birth < p.Life {
				shown++
			}
		}
		if shown != scene.Alive() || shown < 2000-burstSize || shown > 2000+burstSize {
			t.Errorf("at %v a frame, %d are shown and %d counted", step, shown, scene.Alive())
		}
	}
}
