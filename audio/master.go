package audio

import "time"

const (
	masterGain = 0.9
	dipAttack  = 30 * ms
	volumeRamp = 20 * ms // for the whole range, so that mute does not click

	limiterKnee    = 0.6
	limiterCeiling = 0.97
	limiterRelease = 0.9998 // a sample, which is about 100 ms
)

// A dip asks for the master gain to fall to gain and be back after length.
type dip struct {
	gain   float32
	length time.Duration
}

// A ducker is the master gain over time.
type ducker struct {
	from, floor float32
	age, length samples
}

func (d *ducker) gain() float32 {
	attack := samplesIn(dipAttack)
	switch {
	case d.age >= d.length:
		return masterGain
	case d.age < attack:
		return d.from + (d.floor-d.from)*float32(d.age)/float32(attack)
	}
	return d.floor + (masterGain-d.floor)*float32(d.age-attack)/float32(d.length-attack)
}

// start sets out from the present gain, and never cuts a running dip short.
func (d *ducker) start(to dip) {
	from := d.gain()
	*d = ducker{from: from, floor: min(to.gain, from), length: max(samplesIn(to.length), d.length-d.age)}
}

func (d *ducker) next() float32 {
	gain := d.gain()
	d.age = min(d.age+1, d.length)
	return gain
}

// A limiter follows the signal's peak. It passes anything under the knee
// untouched and bends the rest toward the ceiling, which it never reaches.
type limiter struct{ peak float32 }

func (l *limiter) gainFor(left, right float32) float32 {
	l.peak = max(l.peak*limiterRelease, left, -left, right, -right, limiterKnee)
	const room = limiterCeiling - limiterKnee
	over := l.peak - limiterKnee
	return (limiterKnee + room*over/(room+over)) / l.peak
}

// ramp moves a volume one sample's worth toward its target, at a pace that crosses the whole range in length.
func ramp(volume, target float32, length time.Duration) float32 {
	step := float32(time.Second) / float32(length) / SampleRate
	return min(max(target, volume-step), volume+step)
}
