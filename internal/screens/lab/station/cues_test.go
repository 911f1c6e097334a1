package station

import (
	"testing"

	"numberhunt/audio"
	"numberhunt/internal/text/words"
)

func TestEveryCueHasAWordInTheLab(t *testing.T) {
	for _, cue := range audio.Cues() {
		if words.LabCue(string(cue)) == string(cue) {
			t.Errorf("%s has none", cue)
		}
	}
}
