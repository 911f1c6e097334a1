//go:build !race

package audio

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func playedOn(timbre Timbre, sound Sound) []float32 {
	m := NewMixer(1)
	m.PlayVoiced(sound, Voicing{Timbre: timbre})
	return mix(m, 500)
}

func TestATimbreKeepsACuesLengthAndLevelAndStaysInBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sound := Sound{Cue: rapid.SampledFrom([]Cue{Pop, Chain, Thud, Tap, Chime, Lost}).Draw(t, "cue"), Streak: rapid.IntRange(-1, 40).Draw(t, "streak")}
		plain, played := playedOn(Plain, sound), playedOn(Timbre(rapid.IntRange(int(Glass), int(Wood)).Draw(t, "timbre")), sound)
		gap, end := energy(played)-energy(plain), 2*int(sound.score().length())
		if slices.Equal(played, plain) || math.Abs(gap) > 3 || loudest(played) >= limiterKnee || loudest(played[end:]) > 0 {
			t.Fatalf("%.1f dB more, a peak of %v, and %v after its end", gap, loudest(played), loudest(played[end:]))
		}
	})
}

func TestSharedCuesAndUnknownTimbresPlayPlain(t *testing.T) {
	for cue, timbre := range map[Cue]Timbre{Click: Glass, Fanfare: Wood, Pop: Wood + 1} {
		if !slices.Equal(playedOn(timbre, Sound{Cue: cue}), playedOn(Plain, Sound{Cue: cue})) {
			t.Errorf("%s on timbre %d is not plain", cue, timbre)
		}
	}
}
