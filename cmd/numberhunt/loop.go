package main

import (
	"context"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/present"
	"numberhunt/internal/platform/window"
	"numberhunt/render/draw"
)

// A menu rests once nothing has moved or been touched for this long.
const restAfter = time.Second

// A patch ends in the gap between tiles, where its edge does not show.
const tileGap = 3

// runScene is the path of a tap: window, scene, draw list, presenter. The scene queues its sounds
// as it runs, and the presenter draws on another thread, so nothing here waits for the screen.
func runScene(ctx context.Context, win eventSource, presenter *present.Presenter, s scene) {
	l := frameLoop{window: win, presenter: presenter, scene: s}
	win.SetScreen(presenter)
	win.WhileHeld(l.frame)
	for !win.ShouldClose() && !s.Done() && ctx.Err() == nil {
		l.frame(win.Wait())
	}
}

type frameLoop struct {
	window    eventSource
	presenter *present.Presenter
	scene     scene

	picture lastPicture
	wish    frameWish
	stirred time.Duration // when something last happened
}

func (l *frameLoop) frame(now time.Duration, events []input.Event) {
	began, report := time.Now(), frameReport{}
	list := l.scene.Frame(now, events, l.window.Size())
	if l.window.TakeDamage() || l.wish.redraw {
		l.picture.forget()
	}
	framebuffer, display := l.window.Framebuffer(), l.window.Display()
	switch {
	case l.presenter.Busy():
		// A frame that waited in a queue would be stale. A fresh one is made when the screen is free.
		l.window.Hurry()
		if tile := l.scene.Tapped(); tile.W > 0 {
			l.presenter.Patch(list, tile.Grow(tileGap))
		}
	case l.picture.outdatedBy(list, framebuffer):
		cost := l.presenter.Show(list, present.Target{Framebuffer: framebuffer, VSync: display.VSync, Fullscreen: display.Fullscreen})
		report = frameReport{drawn: true, drawCalls: cost.DrawCalls, work: time.Since(began) + cost.Took}
	}
	if report.drawn || len(events) > 0 {
		l.stirred = now
	}
	report.stillFor = now - l.stirred
	l.wish = l.scene.next(report)
	l.window.SetPace(l.wish.pace)
}

// An eventSource is the window, as the game's thread uses it.
type eventSource interface {
	Wait() (time.Duration, []input.Event)
	SetScreen(window.Screen)
	WhileHeld(window.FrameFunc)
	SetPace(window.Pace)
	Hurry()
	ShouldClose() bool
	Size() draw.Vec
	Framebuffer() draw.Vec
	Display() window.Display
	TakeDamage() bool
}

// A scene is what the loop runs: the game, or the benchmark's board.
type scene interface {
	Frame(now time.Duration, events []input.Event, window draw.Vec) *draw.List
	// Tapped is the tile that the latest frame answered a tap on, or empty.
	Tapped() draw.Rect
	Done() bool
	// next hears how a frame went, and says what it wants of the next.
	next(last frameReport) frameWish
}

type frameWish struct {
	pace   window.Pace
	redraw bool // even if the picture is the same
}

// In a frameReport, the presenter's share of the figures is that of the frame before.
type frameReport struct {
	drawn     bool // handed to the presenter
	drawCalls int
	work      time.Duration // from the events to the picture presented
	stillFor  time.Duration // since the last event or drawing
}
