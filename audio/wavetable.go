package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// Waveform is the shape of a voice's wave.
type Waveform int

// The waveforms.
const (
	Sine Waveform = iota
	Square
	Triangle
	Saw
	mellow // the music's: a saw with its edge taken off
	waveforms
	hiss // not a wave but noise, when played near hissHz
)

const (
	tableBits    = 11
	tableSize    = 1 << tableBits
	fractionBits = 32 - tableBits // of a phase
	octaves      = 9              // table k holds 2^k harmonics
)

type cycle [tableSize]float32

// A wavetable is one cycle as straight lines, each with its slope for one unit of phase.
type wavetable struct {
	values, slopes cycle
	power          float64 // the mean of its squares
}

func (t *wavetable) draw(c *cycle, scale float32) {
	for i, value := range c {
		t.values[i], t.slopes[i] = scale*value, scale*(c[(i+1)%tableSize]-value)/(1<<fractionBits)
		t.power += float64(t.values[i]*t.values[i]) / tableSize
	}
}

// harmonic is the amplitude of the nth sine in the waveform's Fourier series.
func (w Waveform) harmonic(n int) float64 {
	switch {
	case n == 1:
		return 1
	case w == mellow && n <= 8:
		return 1.4 / float64(n*n)
	case w == Saw:
		return math.Pow(-1, float64(n+1)) / float64(n)
	case w == Square && n%2 == 1:
		return 1 / float64(n)
	case w == Triangle && n%2 == 1:
		return math.Pow(-1, float64(n/2)) / float64(n*n)
	}
	return 0
}

// table returns the richest cycle whose harmonics all stay under half the
// sample rate at hz. Any higher would fold back as noise.
func (w Waveform) table(hz float64) *wavetable {
	if w == hiss {
		return &hissTable
	}
	octave := int(math.Log2(SampleRate / 2 / hz))
	return &wavetables()[w][min(max(octave, 0), octaves-1)]
}

var wavetables = sync.OnceValue(func() *[waveforms][octaves]wavetable {
	var sines [tableSize]float64
	for i := range sines {
		sines[i] = math.Sin(2 * math.Pi * float64(i) / tableSize)
	}
	all := new([waveforms][octaves]wavetable)
	for w := range waveforms {
		var cycles [octaves]cycle
		for octave := range cycles {
			if octave > 0 {
				cycles[octave] = cycles[octave-1]
			}
			for n := 1<<octave/2 + 1; n <= 1<<octave; n++ {
				amplitude := w.harmonic(n)
				for i := 0; i < tableSize && amplitude != 0; i++ {
					cycles[octave][i] += float32(amplitude * sines[i*n%tableSize])
				}
			}
		}
		// The richest cycle peaks at 1, as in Web Audio. The others take the same
		// scale, so loudness does not step between octaves.
		scale := 1 / slices.Max(cycles[octaves-1][:])
		for octave := range cycles {
			all[w][octave].draw(&cycles[octave], scale)
		}
	}
	return all
})

// hissHz reads a table at half speed, so a short note ends before the noise repeats.
const hissHz = SampleRate / 2.0 / tableSize

// hissTable is the differences of random numbers, which have no rumble in them.
var hissTable = func() (table wavetable) {
	random := rand.New(rand.NewPCG(0, 0))
	var noise cycle
	for i, last := 0, float32(0.5); i < tableSize; i++ {
		next := random.Float32()
		noise[i], last = next-last, next
	}
	table.draw(&noise, 1)
	return table
}()
