package snippet

import (
	"cmp"
	"math"
	"math/rand/v2"
	"strconv"
	"text/template"
	"time"

	"numberhunt/audio"
	"numberhunt/render/juice"
)

// functions are what the templates can call.
var functions = template.FuncMap{
	"number":  func(x float32) string { return rounded(float64(x)) },
	"precise": rounded,
	"percent": func(share float32) string { return rounded(100*float64(share)) + "%" },
	"ms":      func(d time.Duration) string { return rounded(float64(d) / float64(time.Millisecond)) },
	"next":    func(n int) int { return n + 1 },
	"times":   func(a float32, b int) float32 { return a * float32(b) },
	"swings":  swings,
	"pieces":  pieces,
	"glide":   glide,
	"step":    func(tone audio.Tone) float64 { return tone.AtStreak(1).Hz - tone.AtStreak(0).Hz },
}

// rounded has at most three decimals, and no more than it needs.
func rounded(x float64) string { return strconv.FormatFloat(math.Round(1000*x)/1000+0, 'f', -1, 64) }

type swing struct{ At, Slide, Degrees float32 }

// swings are a shake's turning points.
func swings(shake juice.Shake) (all []swing) {
	const steps = 5
	for step := range time.Duration(steps + 1) {
		slide, degrees := shake.At(shake.Length * step / steps)
		all = append(all, swing{float32(step) / steps, slide, degrees})
	}
	return all
}

func pieces(burst juice.Burst, seed uint64) (all []juice.Piece) {
	random := rand.New(rand.NewPCG(seed, 0))
	for number := range burst.Count() {
		all = append(all, burst.Piece(number, random))
	}
	return all
}

// glide is the pitch at a pop's end as a multiple of that at its start.
func glide(tone audio.Tone, streak int) float64 {
	tone = tone.AtStreak(streak)
	return cmp.Or(tone.GlideTo/tone.Hz, 1)
}

// StartsHeld reports a hitstop that skips to the flattest pose.
func (v values) StartsHeld() bool { return v.Hold > 0 }

// HeldLength is how long a squash lasts with its hitstop.
func (v values) HeldLength() time.Duration {
	if !v.StartsHeld() {
		return v.Squash.Length
	}
	return v.Hold + v.Squash.Length - v.Squash.Impact()
}

// HeldKeys are a squash's keys as shares of HeldLength.
func (v values) HeldKeys() []juice.Key {
	if !v.StartsHeld() {
		return v.Squash.Keys
	}
	keys := append([]juice.Key{v.Squash.Keys[1]}, v.Squash.Keys[1:]...)
	for i := range keys {
		keys[i].At = 1 - (1-keys[i].At)*float32(v.Squash.Length)/float32(v.HeldLength())
	}
	keys[0].At = 0
	return keys
}

// Gap is the time between the pops of the subject's chain.
func (v values) Gap() time.Duration { return min(v.ChainGap, v.LongestChain/time.Duration(v.Chain)) }
