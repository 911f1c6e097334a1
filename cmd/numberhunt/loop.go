package main

import (
	"context"
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/store"
	"numberhunt/internal/window"
	"numberhunt/render"
	"numberhunt/render/draw"
)

// A menu rests once nothing has moved or been touched for this long.
const restAfter = time.Second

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

// runScene is the path of a tap: window, scene, draw list, renderer.
// The scene queues its sounds as it runs, so they never wait for the picture.
func runScene(ctx context.Context, win *window.Window, renderer *render.Renderer, s scene) {
	var (
		picture lastPicture
		queue   frameQueue
		stirred time.Duration
		wish    frameWish
		warm    bool
	)
	for !win.ShouldClose() && !s.Done() && ctx.Err() == nil {
		now, events := win.Wait()
		began, report := time.Now(), frameReport{}
		list := s.Frame(now, events, win.Size())
		if win.TakeDamage() || wish.redraw {
			picture.forget()
		}
		if queue.full() {
			win.Hurry()
		} else if picture.outdatedBy(list, win.Framebuffer()) {
			report.drawn, report.drawCalls = true, renderer.Draw(list, win.Framebuffer())
			if win.Present(); win.VSync() {
				queue.add()
			}
			if !warm { // after the first picture, so as not to delay it
				warm = true
				renderer.WarmUp()
			}
		}
		if report.drawn || len(events) > 0 {
			stirred = now
		}
		report.work, report.stillFor = time.Since(began), now-stirred
		wish = s.next(report)
		win.SetPace(wish.pace)
	}
}

// loop runs the game until it is closed.
func loop(ctx context.Context, d *desktop, game *app.App, renderer *render.Renderer) {
	vitals := openVitals()
	defer vitals.close()
	runScene(ctx, d.Window, renderer, &gameScene{App: game, desktop: d, size: d.WindowedSize(), vitals: vitals})
}

// gameScene is the game on a real desktop.
type gameScene struct {
	*app.App
	desktop *desktop
	size    window.Size
	overlay overlay
	vitals  *vitals
}

func (g *gameScene) Frame(now time.Duration, events []input.Event, size draw.Vec) *draw.List {
	if slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.FocusGained }) {
		g.desktop.motion.Recheck()
	}
	if resized := g.desktop.WindowedSize(); resized != g.size {
		g.size = resized
		g.RememberSize(store.Pixels(resized.Width), store.Pixels(resized.Height))
	}
	list := g.App.Frame(now, events, size)
	if g.ShowsOverlay() {
		g.overlay.draw(list, now, g.desktop.mixer.Voices())
	} else {
		g.overlay = overlay{}
	}
	return list
}

func (g *gameScene) next(last frameReport) frameWish {
	g.overlay.count(last)
	g.vitals.count(last)
	minimised := g.desktop.Framebuffer() == draw.Vec{}
	switch {
	case g.Live() && !minimised:
		return frameWish{pace: window.Playing}
	case last.stillFor < restAfter:
		return frameWish{pace: window.Browsing}
	}
	return frameWish{pace: window.Resting}
}
