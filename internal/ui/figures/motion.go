package figures

import (
	"math"
	"time"
)

// cycle counts the whole turns of something that repeats at a rate in hertz, and says how far the current one is.
func cycle(now time.Duration, hertz, phase float32) (turn int, share float32) {
	turns := now.Seconds()*float64(hertz) + float64(phase)
	whole := math.Floor(turns)
	return int(whole), float32(turns - whole)
}

// wave swings from -1 to 1. Its phase is in turns.
func wave(now time.Duration, hertz, phase float32) float32 {
	_, share := cycle(now, hertz, phase)
	return sine(share)
}

func sine(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }

// dice stands in for random numbers, which would need state: a seed and a question always give the same answer.
type dice uint32

func (d dice) with(n int) dice {
	x := (uint32(d)^uint32(n))*0x9E3779B1 + 0x7F4A7C15
	x = (x ^ x>>15) * 0x85EBCA77
	return dice(x ^ x>>13)
}

// roll is from 0 up to 1.
func (d dice) roll(question int) float32 { return float32(d.with(question)>>8) / (1 << 24) }

func (d dice) between(question int, low, high float32) float32 {
	return mix(low, high, d.roll(question))
}

func mix(from, to, share float32) float32 { return from + (to-from)*share }

func clamp(v, low, high float32) float32 { return min(max(v, low), high) }

// ramp rises from 0 to 1 as v goes from start to end.
func ramp(v, start, end float32) float32 { return clamp((v-start)/(end-start), 0, 1) }
