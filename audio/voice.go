package audio

import (
	"cmp"
	"math"
	"time"
)

// samples is audio time.
type samples int

func samplesIn(d time.Duration) samples { return samples(d * SampleRate / time.Second) }

const (
	attackTime = 12 * ms
	silence    = 0.0001 // an exponential envelope cannot start or end at 0
	glideEvery = 16     // samples
	fullCycle  = 1 << 32
)

// A note is the recipe for one voice.
type note struct {
	wave          Waveform
	hz, glideTo   float64
	detune        float64 // the largest random change of pitch, as a fraction
	delay, length time.Duration
	peak          float64

	// Most notes snap to their peak and die away. One may instead rise in a straight line, and stay there.
	swell, hold time.Duration
}

// A voice is a sounding note. Pitch and level change by multiplication
// alone; the powers behind those factors are worked out once.
type voice struct {
	table       *wavetable
	phase       uint32 // wraps once a cycle
	step, glide float64
	untilGlide  samples

	wait, attack, hold, remaining samples
	level, peak, rise, lift, fall float32

	pan float32
	dip dip // set on every voice of a cue that ducks the others
}

func newVoice(n note, detune float64) voice {
	length, attack, hold := samplesIn(n.length), samplesIn(cmp.Or(n.swell, attackTime)), samplesIn(n.hold)
	from, to := n.hz*detune, cmp.Or(n.glideTo, n.hz)*detune
	v := voice{
		table:      n.wave.table(max(from, to)),
		step:       from / SampleRate * fullCycle,
		glide:      math.Pow(to/from, glideEvery/float64(length)),
		untilGlide: length,
		wait:       samplesIn(n.delay),
		attack:     attack,
		hold:       hold,
		remaining:  length,
		level:      silence,
		peak:       float32(n.peak),
		rise:       factorFor(n.peak/silence, attack),
		fall:       factorFor(silence/n.peak, length-attack-hold),
	}
	if from != to {
		v.untilGlide = glideEvery / 2
	}
	if n.swell > 0 {
		// A quiet note must fall as far under its peak as a loud one, or its end would click.
		const tail = 0.002
		v.level, v.rise, v.lift = 0, 1, v.peak/float32(attack)
		v.fall = factorFor(tail, length-attack-hold)
	}
	return v
}

// factorFor is what to multiply by at each sample, to change by ratio in all.
func factorFor(ratio float64, length samples) float32 {
	return float32(math.Pow(ratio, 1/float64(length)))
}

// addTo adds the voice's next samples to a bus, a stage of its envelope at a time.
func (v *voice) addTo(b bus, mono bool) {
	// The near side plays at full strength, so only the far one needs a gain.
	if v.pan > 0 {
		b.left, b.right = b.right, b.left
	}
	far := 1 - max(v.pan, -v.pan)
	if mono {
		far = 1
	}
	b.take(&v.wait)
	attack, hold := b.take(&v.attack), b.take(&v.hold)
	v.remaining -= attack.length() + hold.length()
	v.playStage(attack, far, v.rise, v.lift)
	v.playStage(hold, far, 1, 0)
	v.playStage(b.take(&v.remaining), far, v.fall, 0)
}

// playStage glides in steps too small to hear, which keeps that out of the inner loop.
func (v *voice) playStage(b bus, far, factor, lift float32) {
	for b.length() > 0 {
		v.oscillate(b.take(&v.untilGlide), far, factor, lift)
		if v.untilGlide == 0 {
			v.step, v.untilGlide = v.step*v.glide, glideEvery
		}
	}
}

// oscillate is the mixer's inner loop. It works on locals so that they stay in registers.
func (v *voice) oscillate(b bus, far, factor, lift float32) {
	values, slopes, left, right := v.table.values[:], v.table.slopes[:], b.left, b.right[:len(b.left)]
	phase, step, level := v.phase, uint32(v.step), v.level
	for i := range left {
		at := phase >> fractionBits
		sample := (values[at] + slopes[at]*float32(phase&(1<<fractionBits-1))) * level
		left[i] += sample
		right[i] += sample * far
		phase += step
		level = level*factor + lift
	}
	v.phase, v.level = phase, level
}

// loudness is the most that will still be heard of the voice.
func (v *voice) loudness() float32 {
	switch {
	case v.remaining == 0:
		return 0
	case v.attack > 0:
		return v.peak
	}
	return v.level
}

func countSounding(voices []voice) (count int) {
	for i := range voices {
		if voices[i].remaining > 0 {
			count++
		}
	}
	return count
}
