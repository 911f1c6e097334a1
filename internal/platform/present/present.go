// Package present shows frames from a thread of its own. Showing one can block until the screen's
// next refresh, or for longer, and input, rules and sound must not wait for that.
//
// The two threads take turns with one copy of the frame: the game's fills it while the presenter
// is idle, and the presenter's reads it while busy. Frames made in between are not shown.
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
}

// A Screen is a window with a renderer. All of its methods are called on the presenter's thread.
type Screen interface {
	// Serve makes the OpenGL context current, calls frames, and releases the context.
	Serve(frames func())
	// Show draws a frame, and returns once the screen can take another. It may ask for the
	// frame's patches once, as late as it can.
	Show(frame *draw.List, target Target, patches func() []Patch) (drawCalls int)
	// Wake tells the game's thread that the presenter is idle again.
	Wake()
}

// Cost is what showing a frame took.
type Cost struct {
	DrawCalls int
	Took      time.Duration
}

// A Presenter is used from one goroutine, the one that fills the lists.
type Presenter struct {
	busy    atomic.Bool
	bell    Bell
	stopped chan struct{}
	patches patches

	// These belong to the presenter's thread while it is busy.
	frame  snapshot
	target Target
	cost   Cost
}

// Start gives the screen a thread.
func Start(screen Screen, bell Bell) *Presenter {
	p := &Presenter{bell: bell, stopped: make(chan struct{})}
	go func() {
		runtime.LockOSThread() // a context is current on one thread
		defer runtime.UnlockOSThread()
		screen.Serve(func() { p.showAll(screen) })
		close(p.stopped)
	}()
	return p
}

func (p *Presenter) showAll(screen Screen) {
	takePatches := p.patches.take
	for p.bell.Await() && p.busy.Load() { // the load also makes the frame visible to this thread
		began := time.Now()
		drawCalls := screen.Show(&p.frame.list, p.target, takePatches)
		p.cost = Cost{drawCalls, time.Since(began)}
		p.busy.Store(false)
		screen.Wake()
	}
}

// Busy reports whether a frame is still being shown. Only Show makes it true.
func (p *Presenter) Busy() bool { return p.busy.Load() }

// Show hands a copy of the list over, and reports what the frame before it cost.
// The presenter must not be busy.
func (p *Presenter) Show(list *draw.List, target Target) (previous Cost) {
	previous = p.cost
	p.frame.take(list)
	p.target = target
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
