package audio

import "sync/atomic"

// Asleep lets a device stop asking for silence. Once the mixer has been silent
// for over a second, it returns a channel that receives when there may be
// something to mix; otherwise nil. Only the goroutine that calls Mix may call it.
func (m *Mixer) Asleep() <-chan struct{} {
	if !m.scope.blank() {
		return nil
	}
	select {
	case <-m.alarm: // drained before the checks, so nothing that comes after them is missed
	default:
	}
	if !m.queue.empty() || !m.silent() {
		return nil
	}
	return m.alarm
}

// wake takes the channel's lock only for the first sound after a sleep. From then on the channel is full.
func (m *Mixer) wake() {
	select {
	case m.alarm <- struct{}{}:
	default:
	}
}

func (m *Mixer) silent() bool {
	_, musicGain := m.wantedMusic()
	return m.voices.Load() == 0 && musicGain == 0 && m.music.gain == 0 && m.ducker.age == m.ducker.length
}

// set changes one of the mixer's controls.
func (m *Mixer) set(control *atomic.Uint32, word uint32) {
	if control.Swap(word) != word {
		m.wake()
	}
}
