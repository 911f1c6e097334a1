package effects

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"numberhunt/audio"
	"numberhunt/game"
)

// A hearing is what a listener gets from one sound.
type hearing struct {
	place, level, loudness float64   // in decibels: right against left, both together, and that A-weighted
	bands                  []float64 // the share of its power in each third of an octave
}

func decibels(powerRatio float64) float64 { return 10 * math.Log10(powerRatio) }

// aWeight is the ear's sensitivity to power at a frequency, by the A curve.
func aWeight(hz float64) float64 {
	f := hz * hz
	amplitude := 12194 * 12194 * f * f / ((f + 20.6*20.6) * math.Sqrt((f+107.7*107.7)*(f+737.9*737.9)) * (f + 12194*12194))
	return amplitude * amplitude
}

func fourier(signal []complex128) []complex128 {
	half := len(signal) / 2
	if half == 0 {
		return signal
	}
	even, odd := make([]complex128, half), make([]complex128, half)
	for i := range half {
		even[i], odd[i] = signal[2*i], signal[2*i+1]
	}
	even, odd = fourier(even), fourier(odd)
	for i := range half {
		turned := odd[i] * cmplx.Rect(1, -math.Pi*float64(i)/float64(half))
		signal[i], signal[i+half] = even[i]+turned, even[i]-turned
	}
	return signal
}

// hear plays a seat's cue through a real mixer.
func hear(seat game.Seat, cue audio.Cue, streak game.Streak, feel Feel) hearing {
	const frames, lowestHz = 1 << 13, 40
	mixer, out := audio.NewMixer(1), make([]float32, 2*frames)
	e := New(mixer, 1)
	e.SetFeel(feel)
	e.SoundFrom(seat, cue, streak)
	mixer.Mix(out)

	var left, right, all, weighted float64
	signal := make([]complex128, frames)
	for i := range signal {
		l, r := float64(out[2*i]), float64(out[2*i+1])
		left, right, signal[i] = left+l*l, right+r*r, complex(l+r, 0)
	}
	bands := make([]float64, 30)
	for bin, value := range fourier(signal)[:frames/2] {
		hz, power := max(float64(bin)*audio.SampleRate/frames, lowestHz), real(value*cmplx.Conj(value))
		bands[int(3*math.Log2(hz/lowestHz))] += power
		all, weighted = all+power, weighted+power*aWeight(hz)
	}
	for i := range bands {
		bands[i] /= all
	}
	return hearing{decibels(right / left), decibels(left + right), decibels((left + right) * weighted / all), bands}
}

// unlike is the share of one sound's power that would have to change bands to match the other's.
func (h hearing) unlike(other hearing) (share float64) {
	for i := range h.bands {
		share += math.Abs(h.bands[i]-other.bands[i]) / 2
	}
	return share
}

func TestEachSeatHasItsOwnPlaceAndTimbreAtALikeLevel(t *testing.T) {
	sine := GameFeel()
	sine.Dials[PopWave] = int(audio.Sine)
	for _, c := range []struct {
		cue      audio.Cue
		streak   game.Streak
		feel     Feel
		loudness float64 // the widest gap allowed. The A curve is steep under a thud and a tap, so overtones count for a lot.
	}{
		{audio.Pop, 0, GameFeel(), 3}, {audio.Pop, 24, GameFeel(), 3}, {audio.Pop, 10, sine, 4},
		{audio.Chain, 1, GameFeel(), 4}, {audio.Chain, 10, GameFeel(), 4}, {audio.Chime, 0, GameFeel(), 3},
		{audio.Lost, 0, GameFeel(), 4}, {audio.Tap, 0, GameFeel(), 6}, {audio.Thud, 0, GameFeel(), 10},
	} {
		var heard []hearing
		var places, unlikes, levels, loudnesses []float64
		for seat := range game.Seat(game.MaxSeats) {
			h := hear(seat, c.cue, c.streak, c.feel)
			if isOnRight := seat%2 == 1; isOnRight != (h.place > 0) {
				t.Errorf("%s: seat %d is not heard on its panel's side", c.cue, seat+1)
			}
			for _, other := range heard {
				places, unlikes = append(places, math.Abs(h.place-other.place)), append(unlikes, h.unlike(other))
				levels, loudnesses = append(levels, math.Abs(h.level-other.level)), append(loudnesses, math.Abs(h.loudness-other.loudness))
			}
			heard = append(heard, h)
		}
		place, unlike, level, loudness := slices.Min(places), slices.Min(unlikes), slices.Max(levels), slices.Max(loudnesses)
		t.Logf("%s %d: places %.1f dB apart, spectra %.0f%% unlike, levels within %.1f dB, and %.1f dB(A)", c.cue, c.streak, place, 100*unlike, level, loudness)
		if place < 6 || unlike < 0.3 || level > 3 || loudness > c.loudness {
			t.Errorf("%s %d: two seats are too alike, or too unequal", c.cue, c.streak)
		}
	}
}

func TestSomeoneAloneSoundsPlainFromTheMiddle(t *testing.T) {
	want := audio.Render(audio.Sound{Cue: audio.Pop, Streak: 3}, 1).Samples
	mixer, heard := audio.NewMixer(1), make([]float32, len(want))
	e := New(mixer, 1)
	e.Configure(fullStrength, Stage{Solo: true})
	e.SoundFrom(0, audio.Pop, 3)
	mixer.Mix(heard)
	if !slices.Equal(heard, want) {
		t.Error("it is not the reference pop")
	}
}
