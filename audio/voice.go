package audio

import (
	"math"
	"time"
)

// samples is audio time.
type samples int

func samplesIn(d time.Duration) samples { return samples(d * SampleRate / time.Second) }

const (
	attackTime = 12 * ms
	silence    = 0.0001 // an exponential envelope cannot start or end at 0
	fullCycle  = 1 << 32
)

// A voice is a sounding note. Pitch and level each change by one multiplication
// a sample; the powers behind those factors are worked out once, off the audio thread.
type voice struct {
	table       *wavetable
	phase       uint32 // wraps once a cycle
	step, glide float64

	wait, attack, remaining samples
	level, peak, rise, fall float64

	pan float32
	dip dip // set on every voice of a cue that ducks the others
}

func newVoice(n note, pitch float64) voice {
	length, attack := samplesIn(n.length), samplesIn(attackTime)
	from, to := n.hz*pitch, n.hz*pitch
	if n.glideTo > 0 {
		to = n.glideTo * pitch
	}
	return voice{
		table:     n.wave.table(max(from, to)),
		step:      from / SampleRate * fullCycle,
		glide:     math.Pow(to/from, 1/float64(length)),
		wait:      samplesIn(n.delay),
		attack:    attack,
		remaining: length,
		level:     silence,
		peak:      n.peak,
		rise:      math.Pow(n.peak/silence, 1/float64(attack)),
		fall:      math.Pow(silence/n.peak, 1/float64(length-attack)),
	}
}

// next returns one sample. Call it only while the voice has samples remaining.
func (v *voice) next() float32 {
	if v.wait > 0 {
		v.wait--
		return 0
	}
	const fractionBits = 32 - tableBits
	index := v.phase >> fractionBits
	fraction := float32(v.phase&(1<<fractionBits-1)) / (1 << fractionBits)
	sample := (v.table[index] + (v.table[index+1]-v.table[index])*fraction) * float32(v.level)

	v.phase += uint32(v.step)
	v.step *= v.glide
	v.remaining--
	if v.attack > 0 {
		v.attack--
		v.level *= v.rise
	} else {
		v.level *= v.fall
	}
	return sample
}

// loudness is the most that will still be heard of the voice.
func (v *voice) loudness() float64 {
	switch {
	case v.remaining == 0:
		return 0
	case v.attack > 0:
		return v.peak
	}
	return v.level
}
