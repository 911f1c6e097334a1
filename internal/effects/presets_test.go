package effects

import (
	"testing"

	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

func TestEachPresetIsKnownAgainAndSitsOnItsSlidersNotches(t *testing.T) {
	for preset := range presetCount {
		feel := preset.Feel()
		if got, found := feel.Preset(); !found || got != preset {
			t.Errorf("preset %d is taken for %d", preset, got)
		}
		for dial, r := range ranges {
			if value := feel.Dials[dial]; value < r.Low || value > r.High || (value-r.Low)%r.Step != 0 {
				t.Errorf("preset %d sets dial %d to %d", preset, dial, value)
			}
		}
	}
	if Ours.Feel() != GameFeel() {
		t.Error("ours is not the game's own feel")
	}
}

func TestOnABareStageRefusedDebrisFliesDim(t *testing.T) {
	b := newBench()
	b.stage.Bare = true
	b.SetFeel(TooMuch.Feel())
	bright := func() (count int) {
		b.particles.Clear()
		first := b.particles.Born
		b.trials.Burst(draw.Vec{X: 600, Y: 300}, 0, 1)
		if thrown := b.particles.Born - first; thrown != 100 {
			t.Fatalf("%d pieces", thrown)
		}
		for _, piece := range b.particles.Slots()[first:b.particles.Born] {
			if luminance(piece.Color) >= juice.FlashStep {
				count++
			}
		}
		return count
	}
	rested := bright()
	for range 8 {
		bright()
	}
	if spent := bright(); rested < 10 || rested > 40 || spent != 0 {
		t.Errorf("%d bright pieces after a rest, and %d with the budget spent", rested, spent)
	}
}

func TestOnlyABareStageTakesAllOfAWildShake(t *testing.T) {
	for bare, want := range map[bool]float32{false: 7, true: 24} {
		b := newBench()
		b.stage.Bare = bare
		b.SetFeel(TooMuch.Feel())
		b.hit(0, 31)
		b.wait(80 * ms)
		if slide := b.camera.pose(BoardGroup).Slide.X; !near(-slide, want, want/2) {
			t.Errorf("bare %v: the board slides %v", bare, slide)
		}
	}
}
