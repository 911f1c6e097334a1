package audio

import (
	"math"
	"math/rand/v2"
	"sync/atomic"
)

const (
	poolSize    = 64
	blockFrames = 512
)

// Mixer turns sounds and music into stereo samples. One goroutine may play sounds and
// another call Mix and Clear; neither waits or allocates.
type Mixer struct {
	detune *rand.Rand // Play's alone

	queue       queue
	target      atomic.Uint32 // the volume's float32 bits
	mono        atomic.Bool
	musicTarget atomic.Uint32
	mood        atomic.Uint32
	speaking    atomic.Bool
	alarm       chan struct{}

	voices atomic.Int32
	scope  scope

	// The rest is Mix's alone.
	pool    [poolSize]voice
	music   music
	ducker  ducker
	limiter limiter
	volume  float32
}

// NewMixer returns a mixer at full volume. The seed decides its random detune and its music.
func NewMixer(seed uint64) *Mixer {
	wavetables() // built now, not at the first tap
	m := &Mixer{
		detune: rand.New(rand.NewPCG(seed, 0)),
		alarm:  make(chan struct{}, 1),
		music:  music{composer: newComposer(seed)},
		volume: 1,
	}
	m.SetVolume(1)
	return m
}

// Play starts a sound.
func (m *Mixer) Play(sound Sound) { m.PlayVoiced(sound, Voicing{}) }

// PlayVoiced starts a sound, changed by a voicing.
func (m *Mixer) PlayVoiced(sound Sound, voicing Voicing) {
	cue, instrument := voicing.score(sound), voicing.Timbre.instrumentFor(sound.Cue)
	for _, written := range cue.notes {
		if written.length == 0 {
			continue
		}
		detune := 1 + written.detune*(2*m.detune.Float64()-1)
		for _, n := range instrument.play(written, &cue) {
			if n.length > 0 {
				v := newVoice(n, detune)
				v.pan, v.dip = clamp(sound.Pan, -1, 1), cue.dip
				m.queue.push(v)
			}
		}
	}
	m.wake()
}

// SetVolume ramps to a volume from 0 to 1. The gain is its square, which the
// ear hears as about even steps.
func (m *Mixer) SetVolume(volume float32) {
	volume = clamp(volume, 0, 1)
	m.set(&m.target, math.Float32bits(volume*volume))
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
	m.music.stop()
	m.voices.Store(0)
	m.volume = math.Float32frombits(m.target.Load())
}

// Mix fills out with interleaved left and right samples.
func (m *Mixer) Mix(out []float32) {
	for v, ok := m.queue.pop(); ok; v, ok = m.queue.pop() {
		m.admit(v)
	}
	if m.silent() {
		clear(out)
		m.scope.recordSilence(len(out) / 2)
		m.volume, m.limiter = math.Float32frombits(m.target.Load()), limiter{}
		return
	}
	for len(out) >= 2 {
		frames := min(len(out)/2, blockFrames)
		m.mixBlock(out[:2*frames])
		out = out[2*frames:]
	}
	m.voices.Store(int32(countSounding(m.pool[:]) + countSounding(m.music.pool[:])))
}

// admit gives a voice the quietest slot, which is a free one if there is any.
func (m *Mixer) admit(v voice) {
	quietest := &m.pool[0]
	for i := range m.pool {
		if m.pool[i].loudness() < quietest.loudness() {
			quietest = &m.pool[i]
		}
	}
	if quietest.remaining == 0 {
		m.voices.Add(1)
	}
	*quietest = v
	if v.dip.length > 0 {
		m.ducker.start(v.dip)
	}
}

func (m *Mixer) mixBlock(out []float32) {
	// A cue that dips the master has a bus of its own, or it would duck itself.
	var blocks [3]block
	frames := len(out) / 2
	ducked, direct, music := blocks[0].bus(frames), blocks[1].bus(frames), blocks[2].bus(frames)
	mono := m.mono.Load()
	for i := range m.pool {
		switch v := &m.pool[i]; {
		case v.remaining == 0:
		case v.dip.length > 0:
			v.addTo(direct, mono)
		default:
			v.addTo(ducked, mono)
		}
	}
	mood, musicGain := m.wantedMusic()
	m.music.addTo(music, mood, musicGain, mono)

	target := math.Float32frombits(m.target.Load())
	for i := range frames {
		duck := m.ducker.next()
		musicDuck := duck * duck / masterGain // twice as many decibels
		left := ducked.left[i]*duck + direct.left[i]*masterGain + music.left[i]*musicDuck
		right := ducked.right[i]*duck + direct.right[i]*masterGain + music.right[i]*musicDuck
		gain := m.limiter.gainFor(left, right)
		m.scope.record((left+right)/2*gain, duck)
		m.volume = ramp(m.volume, target, volumeRamp)
		gain *= m.volume
		out[2*i], out[2*i+1] = left*gain, right*gain
	}
	m.scope.publish()
}
