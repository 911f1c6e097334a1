package main

import (
	"context"
	"time"

	"numberhunt/input"
	"numberhunt/internal/platform/window"
	"numberhunt/render/draw"
)

// A menu rests once nothing has moved or been touched for this long.
const restAfter = time.Second

// runScene is the path of a tap: window, scene, draw list, renderer.
// The scene queues its sounds as it runs, so they never wait for the picture.
func runScene(ctx context.Context, win surface, s scene) {
	var (
		picture lastPicture
		wish    frameWish
		stirred time.Duration
	)
	for !win.ShouldClose() && !s.Done() && ctx.Err() == nil {
		now, events := win.Wait()
		began, report := time.Now(), frameReport{}
		list := s.Frame(now, events, win.Size())
		if win.TakeDamage() || wish.redraw {
			picture.forget()
		}
		// With vsync a driver would queue two or three frames, each a refresh of delay.
		// Asking again, rather than waiting for it, keeps presses timed and heard meanwhile.
		if !win.busy() {
			if report.drawn = picture.outdatedBy(list, win.Framebuffer()); report.drawn {
				report.drawCalls = win.show(list)
			}
		} else if now-stirred < restAfter { // a covered window's frame may never finish
			win.Hurry()
		}
		if report.drawn || len(events) > 0 {
			stirred = now
		}
		report.work, report.stillFor = time.Since(began), now-stirred
		wish = s.next(report)
		win.SetPace(wish.pace)
	}
}

// A surface is a window with a renderer.
type surface interface {
	Wait() (time.Duration, []input.Event)
	SetPace(window.Pace)
	Hurry()
	ShouldClose() bool
	Size() draw.Vec
	Framebuffer() draw.Vec
	TakeDamage() bool
	show(*draw.List) (drawCalls int)
	// busy reports whether the last frame shown is still waiting for the screen.
	busy() bool
}

// A scene is what the loop runs: the game, or the benchmark's board.
type scene interface {
	Frame(now time.Duration, events []input.Event, window draw.Vec) *draw.List
	Done() bool
	// next hears how a frame went, and says what it wants of the next.
	next(last frameReport) frameWish
}

type frameWish struct {
	pace   window.Pace
	redraw bool // even if the picture is the same
}

type frameReport struct {
	drawn     bool
	drawCalls int
	work      time.Duration // from the events to the picture presented
	stillFor  time.Duration // since the last event or drawing
}
