//go:build !race

package audio

import (
	"math"
	"math/cmplx"
)

const spectrumSize = 8192

func fourier(signal []complex128) {
	n := len(signal)
	if n == 1 {
		return
	}
	even, odd := make([]complex128, n/2), make([]complex128, n/2)
	for i := range even {
		even[i], odd[i] = signal[2*i], signal[2*i+1]
	}
	fourier(even)
	fourier(odd)
	turn, phasor := cmplx.Rect(1, -2*math.Pi/float64(n)), complex(1, 0)
	for i := range even {
		signal[i], signal[i+n/2] = even[i]+phasor*odd[i], even[i]-phasor*odd[i]
		phasor *= turn
	}
}

// A column of a spectrogram holds the power near each MIDI pitch.
type column [136]float64

func spectrogram(mono []float32, hop int) (columns []column) {
	var window [spectrumSize]float64
	var pitches [spectrumSize / 2]int
	for i := range window {
		window[i] = 1 - math.Cos(2*math.Pi*float64(i)/spectrumSize)
	}
	for bin := 2; bin < len(pitches); bin++ {
		pitches[bin] = min(int(math.Round(69+12*math.Log2(float64(bin)*SampleRate/spectrumSize/440))), len(column{})-1)
	}
	signal := make([]complex128, spectrumSize)
	for at := 0; at+spectrumSize <= len(mono); at += hop {
		for i := range signal {
			signal[i] = complex(float64(mono[at+i])*window[i], 0)
		}
		fourier(signal)
		var c column
		for bin, p := range pitches {
			c[p] += real(signal[bin] * cmplx.Conj(signal[bin]))
		}
		columns = append(columns, c)
	}
	return columns
}

// bandLevel is the mean power between two frequencies, in decibels.
func bandLevel(columns []column, lowHz, highHz float64) float64 {
	sum := 0.0
	for _, c := range columns {
		for p, power := range c {
			if hz := pitch(p).hz(); hz >= lowHz && hz <= highHz {
				sum += power
			}
		}
	}
	return 10 * math.Log10(sum/float64(len(columns)))
}

// closestRepeat is how alike the two most alike stretches of a spectrogram are: 1 for a loop.
func closestRepeat(columns []column, stretch int) (closest float64) {
	shapes := make([]column, len(columns))
	for i, c := range columns {
		total := 0.0
		for _, power := range c {
			total += power
		}
		for p, power := range c {
			shapes[i][p] = math.Sqrt(power / total)
		}
	}
	for lag := stretch; lag < len(shapes); lag++ {
		sums := []float64{0}
		for i := range shapes[lag:] {
			alike := 0.0
			for p := range shapes[i] {
				alike += shapes[i][p] * shapes[i+lag][p]
			}
			if sums = append(sums, sums[i]+alike); i+1 >= stretch {
				closest = max(closest, (sums[i+1]-sums[i+1-stretch])/float64(stretch))
			}
		}
	}
	return closest
}
