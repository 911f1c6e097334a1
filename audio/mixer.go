package audio

import (
	"math"
	"math/rand/v2"
	"sync/atomic"
)

const (
	poolSize    = 64
	blockFrames = 128
)

// Mixer turns sounds into stereo samples. One goroutine may call Play and
// another Mix and Clear; neither locks or allocates.
type Mixer struct {
	detune *rand.Rand // Play's alone

	queue       queue
	target      atomic.Uint32 // the volume's float32 bits
	mono        atomic.Bool
	musicTarget atomic.Uint32
	mood        atomic.Uint32

	voices atomic.Int32
	scope  scope

	// The rest is Mix's alone.
	pool    [poolSize]voice
	ducker  ducker
	limiter limiter
	volume  float32
}

// NewMixer returns a mixer at full volume. The seed decides its random detune.
func NewMixer(seed uint64) *Mixer {
	wavetables() // built now, not at the first tap
	m := &Mixer{detune: rand.New(rand.NewPCG(seed, 0)), volume: 1}
	m.SetVolume(1)
	return m
}

// Play starts a sound.
func (m *Mixer) Play(sound Sound) { m.play(sound.score(), sound.Pan) }

// PlayWithoutDucking starts a sound that leaves the master gain alone.
func (m *Mixer) PlayWithoutDucking(sound Sound) { m.play(score{notes: sound.score().notes}, sound.Pan) }

// PlayTone starts one voice in the middle.
func (m *Mixer) PlayTone(tone Tone) { m.play(score{notes: chord{tone.note()}}, 0) }

func (m *Mixer) play(cue score, pan float32) {
	for _, n := range cue.notes {
		if n.length > 0 {
			v := newVoice(n, 1+n.detune*(2*m.detune.Float64()-1))
			v.pan, v.dip = pan, cue.dip
			m.queue.push(v)
		}
	}
}

// SetVolume ramps to a volume from 0 to 1. The gain is its square, which the
// ear hears as about even steps.
func (m *Mixer) SetVolume(volume float32) {
	volume = min(max(volume, 0), 1)
	m.target.Store(math.Float32bits(volume * volume))
}

// SetMono puts every sound in the middle.
func (m *Mixer) SetMono(mono bool) { m.mono.Store(mono) }

// Voices counts the voices that the last Mix left sounding, the music's among them.
func (m *Mixer) Voices() int { return int(m.voices.Load()) }

// Clear forgets every sound, so that a device that comes back does not play a backlog.
func (m *Mixer) Clear() {
	for _, ok := m.queue.pop(); ok; _, ok = m.queue.pop() {
		continue
	}
	clear(m.pool[:])
	m.volume = math.Float32frombits(m.target.Load())
}

// Mix fills out with interleaved left and right samples.
func (m *Mixer) Mix(out []float32) {
	for v, ok := m.queue.pop(); ok; v, ok = m.queue.pop() {
		m.admit(v)
	}
	for len(out) >= 2 {
		frames := min(len(out)/2, blockFrames)
		m.mixBlock(out[:2*frames])
		out = out[2*frames:]
	}
	var live int32
	for i := range m.pool {
		if m.pool[i].remaining > 0 {
			live++
		}
	}
	m.voices.Store(live)
}

// admit gives a voice the quietest slot, which is a free one if there is any.
func (m *Mixer) admit(v voice) {
	quietest := &m.pool[0]
	for i := range m.pool {
		if m.pool[i].loudness() < quietest.loudness() {
			quietest = &m.pool[i]
		}
	}
	*quietest = v
	if v.dip.length > 0 {
		m.ducker.start(v.dip)
	}
}

func (m *Mixer) mixBlock(out []float32) {
	// A cue that dips the master has a bus of its own, or it would duck itself.
	var ducked, direct [2 * blockFrames]float32
	mono := m.mono.Load()
	for i := range m.pool {
		v, bus := &m.pool[i], &ducked
		if v.dip.length > 0 {
			bus = &direct
		}
		left, right := min(1-v.pan, 1), min(1+v.pan, 1)
		if mono {
			left, right = 1, 1
		}
		for at := 0; at < len(out) && v.remaining > 0; at += 2 {
			sample := v.next()
			bus[at] += sample * left
			bus[at+1] += sample * right
		}
	}
	target := math.Float32frombits(m.target.Load())
	for at := 0; at < len(out); at += 2 {
		duck := m.ducker.next()
		left := ducked[at]*duck + direct[at]*masterGain
		right := ducked[at+1]*duck + direct[at+1]*masterGain
		m.volume = ramp(m.volume, target)
		gain := m.limiter.gainFor(left, right)
		m.scope.record((left+right)/2*gain, duck)
		gain *= m.volume
		out[at], out[at+1] = left*gain, right*gain
	}
	m.scope.publish()
}
