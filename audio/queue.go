package audio

import "sync/atomic"

const queueSize = 256

// A queue hands voices from one goroutine to the audio thread without a lock.
type queue struct {
	slots         [queueSize]voice
	written, read atomic.Uint32
}

// push drops the voice when the queue is full: a frame never waits for sound.
func (q *queue) push(v voice) bool {
	written := q.written.Load()
	if written-q.read.Load() == queueSize {
		return false
	}
	q.slots[written%queueSize] = v
	q.written.Store(written + 1)
	return true
}

func (q *queue) empty() bool { return q.read.Load() == q.written.Load() }

func (q *queue) pop() (voice, bool) {
	read := q.read.Load()
	if read == q.written.Load() {
		return voice{}, false
	}
	v := q.slots[read%queueSize]
	q.read.Store(read + 1)
	return v, true
}
