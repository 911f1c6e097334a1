package window

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
)

// Pace is how eagerly Wait returns. At any pace a key or a click ends it at once.
type Pace int

// The paces.
const (
	Playing  Pace = iota // every frame
	Browsing             // every frame, with pads read less often
	Resting              // every restPeriod, or at the next frame once anything stirs
	Uncapped             // at once; two calls may share a millisecond, so not for a match
)

const (
	restPeriod = 100 * time.Millisecond
	// Pads cannot wake the loop. In play, reading them this often keeps them level with keys in a tie.
	padPollInPlay = 2 * time.Millisecond
	// Elsewhere it is enough to catch the shortest tap, which lasts over 30 ms.
	padPollInMenus = restPeriod / 4
)

// SetPace applies from the next Wait.
func (w *Window) SetPace(pace Pace) {
	// While it has processors to spare, Go's scheduler checks on a thread that waits
	// in C some sixty times for each wait. At rest that would be most of the game's CPU.
	if pace == Resting && w.pace != Resting {
		w.processors = runtime.GOMAXPROCS(1)
	} else if pace != Resting && w.pace == Resting {
		runtime.GOMAXPROCS(w.processors)
	}
	w.pace = pace
}

// Hurry makes the next frame due in a millisecond.
func (w *Window) Hurry() { w.nextFrame = w.now + time.Millisecond }

// Wait gathers events until the next frame is due, or sooner if something is
// pressed. Pointer moves wait for the frame, as a gaming mouse sends a thousand
// a second. It returns the time, and events that are valid until the next Wait.
func (w *Window) Wait() (time.Duration, []input.Event) {
	last := w.now
	if w.pace != Uncapped {
		// A frame settles its millisecond for good, so no later event may share it.
		time.Sleep(last + time.Millisecond - time.Since(w.started))
	}
	glfw.PollEvents()
	stamped := w.finishPoll(0)
	for !w.urgent {
		wait := w.due(last) - time.Since(w.started)
		if wait <= 0 {
			break
		}
		if w.hasPads() {
			wait = min(wait, w.padPoll())
		}
		glfw.WaitEventsTimeout(wait.Seconds())
		stamped = w.finishPoll(stamped)
	}
	if w.nextFrame += w.period; w.urgent || w.nextFrame < w.now {
		w.nextFrame = w.now + w.period
	}
	if w.pace == Resting && len(w.events) > 0 {
		w.SetPace(Browsing) // whatever they set off must not keep the audio callback from a processor
	}
	events := w.events
	w.events, w.urgent = w.events[:0], false
	return w.now, events
}

// due is when the frame after the one at last should start.
func (w *Window) due(last time.Duration) time.Duration {
	switch {
	case w.pace == Uncapped:
		return 0
	case w.pace == Resting && len(w.events) == 0 && !w.damaged:
		return last + restPeriod
	}
	return w.nextFrame
}

func (w *Window) padPoll() time.Duration {
	if w.pace == Playing {
		return padPollInPlay
	}
	return padPollInMenus
}

// finishPoll reads the pads, and gives all that one poll found the same millisecond.
func (w *Window) finishPoll(stamped int) int {
	w.readPads()
	w.now = time.Since(w.started).Truncate(time.Millisecond)
	for i := stamped; i < len(w.events); i++ {
		w.events[i].At = w.now
	}
	return len(w.events)
}
