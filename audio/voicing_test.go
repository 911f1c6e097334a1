package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func voiced(sound Sound, voicing Voicing, milliseconds int) []float32 {
	m := NewMixer(1)
	m.PlayVoiced(sound, voicing)
	return channel(mix(m, milliseconds), 0)
}

func TestAToneReshapesThePopAndNothingElse(t *testing.T) {
	voicing := Voicing{Pop: Tone{Wave: Sine, Hz: 600, Length: 200 * ms}}
	if hz := strongestHz(voiced(Sound{Cue: Pop, Streak: 10}, voicing, 200)); hz != 760 {
		t.Errorf("it pops at %v Hz", hz)
	}
	if !slices.Equal(voiced(Sound{Cue: Click}, voicing, 70), voiced(Sound{Cue: Click}, Voicing{}, 70)) {
		t.Error("the click changed")
	}
	voicing.Pop.GlideTo = 300
	if hz := strongestHz(voiced(Sound{Cue: Pop}, voicing, 200)[48*180:]); math.Abs(hz-312) > 10 {
		t.Errorf("it glides to %v Hz", hz)
	}
}

func TestStretchKeepsThePitch(t *testing.T) {
	slow := voiced(Sound{Cue: Chime}, Voicing{Stretch: 4}, 1200)
	if hz := strongestHz(slow[48*480 : 48*600]); hz != 1320 || loudest(slow[48*1100:]) == 0 || loudest(slow[48*1120:]) != 0 {
		t.Errorf("the last note is at %v Hz, or does not end at 1120 ms", hz)
	}
}

func TestNoDuckingLeavesTheMasterAlone(t *testing.T) {
	m, whole := NewMixer(1), make([]ScopePoint, 1)
	m.PlayVoiced(Sound{Cue: Fanfare}, Voicing{NoDucking: true})
	mix(m, 300)
	if m.Scope(whole, 300*ms); whole[0].Gain != masterGain || whole[0].High < 0.1 {
		t.Errorf("the scope shows %+v", whole[0])
	}
}

func TestNoVoicingClipsOrPoisonsTheMixer(t *testing.T) {
	number := rapid.OneOf(rapid.Float64(), rapid.Float64Range(0, 5000), rapid.SampledFrom([]float64{math.NaN(), math.Inf(1)}))
	rapid.Check(t, func(t *rapid.T) {
		tone := Tone{Waveform(rapid.Int().Draw(t, "wave")), number.Draw(t, "hz"), number.Draw(t, "glide"), number.Draw(t, "detune"), time.Duration(rapid.Int64().Draw(t, "length"))}
		sound := Sound{Pop, rapid.Int().Draw(t, "streak"), float32(number.Draw(t, "pan"))}
		if peak := loudest(voiced(sound, Voicing{Pop: tone, Stretch: rapid.Int().Draw(t, "stretch")}, 40)); !(peak < 0.25) {
			t.Fatalf("the peak is %v", peak)
		}
	})
}
