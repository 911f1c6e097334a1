package effects

import (
	"testing"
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
