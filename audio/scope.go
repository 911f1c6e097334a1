package audio

import (
	"math"
	"sync/atomic"
	"time"
)

const (
	longestScope = 1200 * ms
	// The spare 165 ms keep Mix from writing over what Scope is reading.
	scopeFrames = 1 << 16
)

// ScopePoint is one column of an oscilloscope.
type ScopePoint struct {
	Low, High float32 // the extremes of the signal, from -1 to 1
	Gain      float32 // the master gain at its lowest, which is 0.9 unless a cue ducks it
}

// Scope spreads the last span of sound, at most 1.2 s, over points, oldest first.
// It shows the mean of both sides before the volume, so it also works muted.
// Any goroutine may call it; it neither locks nor allocates.
func (m *Mixer) Scope(points []ScopePoint, span time.Duration) {
	frames := int(samplesIn(clamp(span, ms, longestScope)))
	start := m.scope.published.Load() - uint32(frames)
	for i := range points {
		from, to := i*frames/len(points), (i+1)*frames/len(points)
		point := m.scope.at(start + uint32(from))
		for at := from + 1; at < to; at++ {
			next := m.scope.at(start + uint32(at))
			point = ScopePoint{min(point.Low, next.Low), max(point.High, next.High), min(point.Gain, next.Gain)}
		}
		points[i] = point
	}
}

// A scope is a ring of recent frames. Each is one word, so none is ever read
// half written: 16 bits of signal, and 16 of how far the gain is ducked.
type scope struct {
	frames    [scopeFrames]atomic.Uint32
	published atomic.Uint32

	// Mix's alone.
	written uint32
	quiet   int // how many of the latest frames recordSilence wrote
}

func (s *scope) record(sample, gain float32) {
	word := uint32(int16(sample*math.MaxInt16))<<16 | uint32(max(masterGain-gain, 0)*math.MaxInt16)
	s.frames[s.written%scopeFrames].Store(word)
	s.written++
	s.quiet = 0
}

// recordSilence does nothing once the ring holds nothing else.
func (s *scope) recordSilence(frames int) {
	for range min(frames, scopeFrames-s.quiet) {
		s.frames[s.written%scopeFrames].Store(0)
		s.written++
		s.quiet++
	}
	s.publish()
}

func (s *scope) blank() bool { return s.quiet == scopeFrames }

func (s *scope) publish() { s.published.Store(s.written) }

func (s *scope) at(index uint32) ScopePoint {
	word := s.frames[index%scopeFrames].Load()
	sample := float32(int16(word>>16)) / math.MaxInt16
	return ScopePoint{Low: sample, High: sample, Gain: masterGain - float32(uint16(word))/math.MaxInt16}
}
