// Package present shows frames from a thread of its own. Showing one can block until the screen's
// next refresh, or for longer, and input, rules and sound must not wait for that.
//
// The two threads take turns with one copy of the frame: the game's fills it while the presenter
// is idle, and the presenter's reads it while busy. Frames made in between are not shown.
// The presenter also says when to make the next one, so that it is ready just in time: see schedule.go.
package present

import (
	"runtime"
	"sync/atomic"
	"time"

	"numberhunt/render/draw"
)

// A Target is what a frame is drawn into.
type Target struct {
	Framebuffer       draw.Vec
	VSync, Fullscreen bool
	Period            time.Duration // about that of the screen's refreshes
}

// A Screen is a window with a renderer. Its methods, but for Clock and RecallsRefresh, are called on the presenter's thread.
type Screen interface {
	// Serve makes the OpenGL context current, calls frames, and releases the context.
	Serve(frames func())
	// Show draws a frame, and returns once the driver has finished it. Just before it swaps
	// it calls lastCall, which may wait for a refresh, and gives it the frame's patches.
	Show(frame *draw.List, target Target, lastCall func() []Patch) (drawCalls int)
	// AwaitRefresh returns once the latest swap is on the screen. It reports false, at once, where that cannot be known.
	AwaitRefresh() (at time.Duration, known bool)
	// RecallsRefresh reports whether AwaitRefresh may be asked late. Otherwise it would wait for one more.
	RecallsRefresh() bool
	Clock() time.Duration
	// Wake tells the game's thread that the presenter is idle again.
	Wake()
}

// Cost is what a frame took, from when it was to start until the driver had finished it.
type Cost struct {
	DrawCalls int
	Took      time.Duration
}

// A Presenter is used from one goroutine, the one that fills the lists.
type Presenter struct {
	screen   Screen
	busy     atomic.Bool
	bell     Bell
	stopped  chan struct{}
	patches  patches
	schedule schedule
	unheard  bool // the schedule has yet to learn of the latest frame

	// These belong to the presenter's thread while it is busy.
	frame           snapshot
	target          Target
	outcome, before outcome // of this frame, and of the one before it
}

// Start gives the screen a thread.
func Start(screen Screen, bell Bell) *Presenter {
	p := &Presenter{screen: screen, bell: bell, stopped: make(chan struct{})}
	p.schedule.canOverlap = screen.RecallsRefresh()
	go func() {
		runtime.LockOSThread() // a context is current on one thread
		defer runtime.UnlockOSThread()
		screen.Serve(p.showAll)
		close(p.stopped)
	}()
	return p
}

func (p *Presenter) showAll() {
	lastCall := p.lastCall
	for p.bell.Await() && p.busy.Load() { // the load also makes the frame visible to this thread
		p.outcome.drawCalls = p.screen.Show(&p.frame.list, p.target, lastCall)
		p.outcome.ready = p.screen.Clock()
		if p.outcome.wait == afterItsSwap {
			p.outcome.refresh = p.awaitRefresh()
		}
		p.busy.Store(false)
		p.screen.Wake()
	}
}

func (p *Presenter) lastCall() []Patch {
	if p.before.wait == beforeNextSwap {
		began := p.screen.Clock()
		p.before.refresh = p.awaitRefresh()
		p.outcome.held = p.screen.Clock() - began
	}
	return p.patches.take()
}

func (p *Presenter) awaitRefresh() time.Duration {
	if at, known := p.screen.AwaitRefresh(); known {
		return at
	}
	return 0
}

// Busy reports whether a frame is still on its way to the screen. Only Show makes it true.
func (p *Presenter) Busy() bool { return p.busy.Load() }

// NextSlot is the turn of the next frame. Where the refreshes are not known, that starts now and has no Shown.
func (p *Presenter) NextSlot() Slot {
	p.hear()
	if !p.target.VSync {
		return Slot{Start: p.screen.Clock()}
	}
	return p.schedule.next(p.screen.Clock())
}

// NextStart is NextSlot for the window, which has a limiter to fall back on.
func (p *Presenter) NextStart() (at time.Duration, known bool) {
	slot := p.NextSlot()
	return slot.Start, slot.Shown > 0
}

func (p *Presenter) hear() {
	if p.unheard && !p.Busy() {
		p.unheard = false
		p.schedule.learn(p.before, p.outcome)
	}
}

// Pass lets a slot go by with no new picture.
func (p *Presenter) Pass(slot Slot) { p.schedule.taken = slot.Shown }

// Show hands a copy of the list over, and reports what the frame before it cost.
// The presenter must not be busy.
func (p *Presenter) Show(list *draw.List, target Target, slot Slot) (previous Cost) {
	p.hear()
	previous = Cost{p.outcome.drawCalls, p.outcome.cost(p.before)}
	p.schedule.screen.expect(target.Period)
	p.schedule.taken = slot.Shown
	p.frame.take(list)
	p.target, p.before, p.outcome, p.unheard = target, p.outcome, outcome{slot: slot}, true
	if target.VSync {
		p.outcome.wait = p.schedule.waitFor(slot)
	}
	p.patches.reopen()
	p.busy.Store(true)
	p.bell.Ring()
	return previous
}

// Patch offers an area of a newer list for the frame that is being drawn. If it comes too late, nothing happens.
func (p *Presenter) Patch(newer *draw.List, area draw.Rect) {
	p.patches.add(&p.frame.list, newer, area)
}

// Stop ends the thread. It reports false if the driver still holds it when patience runs out.
func (p *Presenter) Stop(patience time.Duration) (stopped bool) {
	p.bell.Close()
	select {
	case <-p.stopped:
		return true
	case <-time.After(patience):
		return false
	}
}
