// Package loop is the frame loop: it takes a window's events to a scene, and the scene's pictures to a presenter.
package loop

import (
	"context"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/present"
	"numberhunt/internal/platform/window"
	"numberhunt/render/draw"
)

// A Window is the window, as the game's thread uses it.
type Window interface {
	Wait() (time.Duration, []input.Event)
	Clock() time.Duration
	SetScreen(window.Screen)
	WhileHeld(window.FrameFunc)
	SetPace(window.Pace)
	Hurry()
	ShouldClose() bool
	Size() draw.Vec
	Framebuffer() draw.Vec
	Display() window.Display
	FramePeriod() time.Duration
	TakeDamage() bool
}

// A Scene is what the loop runs: the game, or the benchmark's board.
type Scene interface {
	// AnimateFor says when the next frame will be seen. That may be earlier than it said before.
	AnimateFor(shown time.Duration)
	Frame(now time.Duration, events []input.Event, window draw.Vec) *draw.List
	// Tapped is the tile that the latest frame answered a tap on, or empty.
	Tapped() draw.Rect
	Done() bool
	// Next hears how a frame went, and says what it wants of the next.
	Next(last Report) Wish
}

// A Wish is what a scene wants of its next frame.
type Wish struct {
	Pace   window.Pace
	Redraw bool // even if the picture is the same
}

// A Report is how a frame went.
type Report struct {
	Drawn    bool          // handed to the presenter
	Cost     present.Cost  // of the frame that was drawn before it
	StillFor time.Duration // since the last event or drawing
}

// A patch ends in the gap between tiles, where its edge does not show.
const tileGap = 3

// Run is the path of a tap: window, scene, draw list, presenter. The scene queues its sounds
// as it runs, and the presenter draws on another thread, so nothing here waits for the screen.
func Run(ctx context.Context, win Window, presenter *present.Presenter, scene Scene) {
	l := frameLoop{window: win, presenter: presenter, scene: scene}
	win.SetScreen(presenter)
	win.WhileHeld(l.frame)
	for !win.ShouldClose() && !scene.Done() && ctx.Err() == nil {
		l.frame(win.Wait())
	}
}

type frameLoop struct {
	window    Window
	presenter *present.Presenter
	scene     Scene

	picture lastPicture
	wish    Wish
	stirred time.Duration // when something last happened
}

func (l *frameLoop) frame(now time.Duration, events []input.Event) {
	busy, slot, report := l.presenter.Busy(), l.presenter.NextSlot(), Report{}
	l.scene.AnimateFor(slot.Shown)
	list := l.scene.Frame(now, events, l.window.Size())
	if l.window.TakeDamage() || l.wish.Redraw {
		l.picture.forget()
	}
	framebuffer, display := l.window.Framebuffer(), l.window.Display()
	switch {
	case busy || l.window.Clock() < slot.Start:
		// A press has been judged and heard, but a picture of it would go stale. A fresh one is made when its turn comes.
		l.window.Hurry()
		if tile := l.scene.Tapped(); tile.W > 0 {
			l.presenter.Patch(list, tile.Grow(tileGap))
		}
	case l.picture.outdatedBy(list, framebuffer):
		target := present.Target{Framebuffer: framebuffer, VSync: display.VSync, Fullscreen: display.Fullscreen, Period: l.window.FramePeriod()}
		report = Report{Drawn: true, Cost: l.presenter.Show(list, target, slot)}
	default:
		l.presenter.Pass(slot)
	}
	if report.Drawn || len(events) > 0 {
		l.stirred = now
	}
	report.StillFor = now - l.stirred
	l.wish = l.scene.Next(report)
	l.window.SetPace(l.wish.Pace)
}
