package main

import "github.com/go-gl/gl/v4.1-core/gl"

// frameQueue keeps at most one frame waiting for the screen. Left alone, a driver
// with vsync on queues two or three, and each adds a refresh to every tap.
// It asks rather than waits, so that presses are timed and heard meanwhile.
type frameQueue struct{ fence uintptr }

// add marks the frame just presented.
func (q *frameQueue) add() {
	q.fence = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
}

// full reports whether the driver is still at work on that frame.
func (q *frameQueue) full() bool {
	if q.fence == 0 {
		return false
	}
	if gl.ClientWaitSync(q.fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) == gl.TIMEOUT_EXPIRED {
		return true
	}
	gl.DeleteSync(q.fence)
	q.fence = 0
	return false
}
