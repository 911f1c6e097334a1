package bench

import (
	"testing"

	"numberhunt/internal/effects"
)

func TestEachPresetIsKnownAgainAndSitsOnItsSlidersNotches(t *testing.T) {
	for preset := range presetCount {
		feel := preset.Feel()
		for other := range preset {
			if other.Feel() == feel {
				t.Errorf("preset %d is taken for %d", preset, other)
			}
		}
		for dial, value := range feel.Dials {
			if r := effects.Dial(dial).Range(); value < r.Low || value > r.High || (value-r.Low)%r.Step != 0 {
				t.Errorf("preset %d sets dial %d to %d", preset, dial, value)
			}
		}
	}
	if Ours.Feel() != effects.GameFeel() {
		t.Error("ours is not the game's own feel")
	}
}
