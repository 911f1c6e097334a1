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
	fullCycle  = 1 << 32
)

// A note is the recipe for one voice.
type note struct {
	wave          Waveform
	hz, glideTo   float64
	detune        float64 // the largest random change of pitch, as a fraction
	delay, length time.Duration
	peak          float64

	// A cue snaps to its peak and dies away. Music may rise in a straight line, and stay there.
	swell, hold time.Duration
}

// A voice is a sounding note. Pitch and level each change by one multiplication
// a sample; the powers behind those factors are worked out once.
type voice struct {
	table       *wavetable
	phase       uint32 // wraps once a cycle
	step, glide float64

	wait, attack, hold, remaining samples
	level, peak, rise, lift, fall float64

	pan float32
	dip dip // set on every voice of a cue that ducks the others
}

func newVoice(n note, detune float64) voice {
	length, attack, hold := samplesIn(n.length), samplesIn(cmp.Or(n.swell, attackTime)), samplesIn(n.hold)
	from, to := n.hz*detune, cmp.Or(n.glideTo, n.hz)*detune
	v := voice{
		table:     n.wave.table(max(from, to)),
		step:      from / SampleRate * fullCycle,
		glide:     math.Pow(to/from, 1/float64(length)),
		wait:      samplesIn(n.delay),
		attack:    attack,
		hold:      hold,
		remaining: length,
		level:     silence,
		peak:      n.peak,
		rise:      math.Pow(n.peak/silence, 1/float64(attack)),
		fall:      math.Pow(silence/n.peak, 1/float64(length-attack-hold)),
	}
	if n.swell > 0 {
		// A quiet note must fall as far under its peak as a loud one, or its end would click.
		const tail = 0.002
		v.level, v.rise, v.lift = 0, 1, n.peak/float64(attack)
		v.fall = math.Pow(tail, 1/float64(length-attack-hold))
	}
	return v
}

// A frame is one sample for each side.
type frame struct{ left, right float32 }

func (f frame) times(gain float32) frame { return frame{f.left * gain, f.right * gain} }

// addTo adds the voice's next samples to a bus, a stage of its envelope at a time.
func (v *voice) addTo(bus []frame, mono bool) {
	gain := frame{min(1-v.pan, 1), min(1+v.pan, 1)}
	if mono {
		gain = frame{1, 1}
	}
	take := func(stage *samples) []frame {
		part := bus[:min(*stage, samples(len(bus)))]
		bus, *stage = bus[len(part):], *stage-samples(len(part))
		return part
	}
	take(&v.wait)
	attack, hold := take(&v.attack), take(&v.hold)
	v.remaining -= samples(len(attack) + len(hold))
	v.oscillate(attack, gain, v.rise, v.lift)
	v.oscillate(hold, gain, 1, 0)
	v.oscillate(take(&v.remaining), gain, v.fall, 0)
}

// oscillate is the mixer's inner loop. It works on locals so that they stay in registers.
func (v *voice) oscillate(bus []frame, gain frame, factor, lift float64) {
	const fractionBits = 32 - tableBits
	table, phase, step, glide, level := v.table, v.phase, v.step, v.glide, v.level
	for i := range bus {
		index := phase >> fractionBits
		fraction := float32(phase&(1<<fractionBits-1)) * (1.0 / (1 << fractionBits))
		sample := (table[index] + (table[index+1]-table[index])*fraction) * float32(level)
		bus[i].left += sample * gain.left
		bus[i].right += sample * gain.right
		phase += uint32(step)
		step *= glide
		level = level*factor + lift
	}
	v.phase, v.step, v.level = phase, step, level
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

func countSounding(voices []voice) (count int) {
	for i := range voices {
		if voices[i].remaining > 0 {
			count++
		}
	}
	return count
}
