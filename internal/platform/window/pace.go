package window

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
	"numberhunt/render/draw"
)

// Pace is how eagerly Wait returns. At any pace a key or a click ends it at once.
type Pace int

// The paces.
const (
	Playing  Pace = iota // every frame
	Browsing             // every frame, with pads read less often
	Resting              // every restPeriod, or at the next frame once anything stirs
	Uncapped             // whenever the screen is free; two calls may share a millisecond, so not for a match
)

const (
	restPeriod = 8 * padPollInMenus
	// Pads cannot wake the loop. In play, reading them this often keeps them level with keys in a tie.
	padPollInPlay = 2 * time.Millisecond
	// Elsewhere it is enough to catch the shortest tap, which lasts over 30 ms.
	padPollInMenus = 30 * time.Millisecond

	// The game, the screen and the sound each have a thread that spends its time in C. Go lets
	// such a thread keep its processor for up to 10 ms, and none of them may wait that long for one.
	fewestProcessors = 4
	// When Go does take a processor back, it then checks on every thread some sixty times in a row,
	// which costs as much as the rest of a frame. A thread that yields this often is left alone.
	yieldEvery = 8 * time.Millisecond
)

// A Screen shows the window's frames from another thread, and calls Wake after each.
type Screen interface {
	Busy() bool
	// NextStart is when by Clock the next frame should begin, if the screen knows better than the limiter.
	NextStart() (at time.Duration, known bool)
}

// A FrameFunc makes a frame from what Wait would return.
type FrameFunc func(now time.Duration, events []input.Event)

// A pacer is the window's clock.
type pacer struct {
	started    time.Time
	now        time.Duration
	nextFrame  time.Duration
	period     time.Duration
	pace       Pace
	hurried    bool
	yielded    time.Duration
	processors int // to go back to after a rest
	stamped    int // how many of the events have their time
	roused     atomic.Bool

	screen    Screen
	refresh   refreshSource // the presenter's thread has it
	polling   bool
	whileHeld FrameFunc
}

func (w *Window) startClock() {
	w.started, w.processors = time.Now(), max(runtime.GOMAXPROCS(0), fewestProcessors)
	w.setResting(false)
}

// Clock is the time since the window was shown, not rounded. Any thread may read it.
func (w *Window) Clock() time.Duration { return time.Since(w.started) }

// FramePeriod is the least time between frames: about the monitor's refresh, or the player's cap.
func (w *Window) FramePeriod() time.Duration { return w.period }

// SetPace applies from the next Wait.
func (w *Window) SetPace(pace Pace) {
	if (pace == Resting) != (w.pace == Resting) {
		w.setResting(pace == Resting)
	}
	w.pace = pace
}

func (w *Window) setResting(resting bool) {
	setFineTimers(!resting)
	// While it has processors to spare, Go's scheduler checks on a thread that waits
	// in C some sixty times for each wait. At rest that would be most of the game's CPU.
	if resting {
		runtime.GOMAXPROCS(1)
	} else {
		runtime.GOMAXPROCS(w.processors)
	}
}

// SetScreen is for a window whose frames another thread shows.
func (w *Window) SetScreen(screen Screen) { w.screen = screen }

// Hurry makes the next frame due as soon as the screen can take it, if that is sooner.
func (w *Window) Hurry() { w.hurried = true }

// Rouse ends Wait as a key does, for a player whose input does not come through the window. Any goroutine may call it until Close.
func (w *Window) Rouse() {
	w.roused.Store(true)
	glfw.PostEmptyEvent()
	w.Wake() // as pollBesideScreen may not be listening to GLFW
}

// WhileHeld names the function that makes frames while the system will not let Wait return.
// Windows does that for as long as the window is dragged, and macOS while it is resized.
func (w *Window) WhileHeld(frame FrameFunc) { w.whileHeld = frame }

// Wait gathers events until the next frame is due, or sooner if something is
// pressed. Pointer moves wait for the frame, as a gaming mouse sends a thousand
// a second. It returns the time, and events that are valid until the next Wait.
func (w *Window) Wait() (time.Duration, []input.Event) {
	last := w.now
	if w.pace != Uncapped {
		w.leaveMillisecond()
	}
	w.poll(0)
	for !w.urgent {
		busy := w.screen != nil && w.screen.Busy()
		due := w.due(last, busy)
		wait := due - w.Clock()
		if wait <= 0 {
			if due != w.nextFrame {
				w.nextFrame = w.now // the limiter falls into step
			}
			break
		}
		if w.hasPads() && w.Framebuffer() != (draw.Vec{}) { // nobody taps at a minimised window
			wait = min(wait, w.padPoll())
		}
		if w.pace != Resting {
			wait = min(wait, w.yield())
		}
		if busy {
			w.pollBesideScreen(wait)
		} else {
			w.poll(wait)
		}
	}
	return w.now, w.takeEvents()
}

// leaveMillisecond is for after a frame, which settles its millisecond for good: no later event may share it.
func (w *Window) leaveMillisecond() { w.SleepUntil(w.now + time.Millisecond) }

// SleepUntil is for the game's thread and the screen's. Go's own timers can be 10 ms late while those two are in C.
func (w *Window) SleepUntil(until time.Duration) {
	for left := until - w.Clock(); left > 0; left = until - w.Clock() {
		nap(left)
	}
}

// yield passes through Go's scheduler if it is time to, and reports how long it is until the next time.
func (w *Window) yield() time.Duration {
	if w.now-w.yielded >= yieldEvery {
		runtime.Gosched()
		w.yielded = w.now
	}
	return w.yielded + yieldEvery - w.now
}

// due is when the frame after the one at last should start.
func (w *Window) due(last time.Duration, busy bool) time.Duration {
	idle := w.pace == Resting && len(w.events) == 0 && !w.damaged
	if !busy && w.screen != nil && (w.hurried || !idle) {
		if start, known := w.screen.NextStart(); known {
			return start
		}
	}
	switch {
	case !busy && (w.hurried || w.pace == Uncapped):
		return 0
	case idle || w.pace == Uncapped:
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

func (w *Window) poll(wait time.Duration) {
	w.polling = true
	if wait > 0 {
		glfw.WaitEventsTimeout((wait + waitRounding).Seconds())
	} else {
		glfw.PollEvents()
	}
	w.polling = false
	w.finishPoll()
}

// finishPoll reads the pads, and gives all that one poll found the same millisecond.
func (w *Window) finishPoll() {
	w.readPads()
	if w.roused.Swap(false) {
		w.urgent, w.usedRemotely = true, true
	}
	w.now = w.Clock().Truncate(time.Millisecond)
	for ; w.stamped < len(w.events); w.stamped++ {
		w.events[w.stamped].At = w.now
	}
}

// takeEvents begins a frame.
func (w *Window) takeEvents() []input.Event {
	w.followMonitor()
	w.keepAwake()
	w.nextFrame += w.period
	if w.urgent || w.nextFrame < w.now {
		w.nextFrame = w.now + w.period
	}
	if w.pace == Resting && (len(w.events) > 0 || w.damaged || w.urgent) {
		w.SetPace(Browsing) // whatever they set off must not keep the screen or the sound from a processor
	}
	events := w.events
	w.events, w.stamped, w.urgent, w.hurried = w.events[:0], 0, false, false
	return events
}
