package main

import (
	"context"
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/loop"
	"numberhunt/internal/platform/surface"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save/setting"
	"numberhunt/render/draw"
)

// A menu rests once nothing has moved or been touched for this long.
const restAfter = time.Second

// runGame returns when the game is closed.
func runGame(ctx context.Context, d *desktop, game *app.App, win *surface.Surface) {
	vitals := openVitals(win)
	defer vitals.close()
	loop.Run(ctx, win, win.Presenter, &gameScene{App: game, desktop: d, size: d.WindowedSize(), monitor: d.FullscreenMonitor(), vitals: vitals})
}

// gameScene is the game on a real desktop.
type gameScene struct {
	*app.App
	desktop *desktop
	size    window.Size
	monitor window.Monitor
	overlay overlay
	vitals  *vitals
}

func (g *gameScene) Frame(now time.Duration, events []input.Event, size draw.Vec) *draw.List {
	g.followDesktop(events)
	g.SetHidden(g.desktop.Framebuffer() == draw.Vec{})
	list := g.App.Frame(now, events, size)
	g.desktop.SetTakesText(g.TakesText())
	if g.ShowsOverlay() {
		g.overlay.draw(list, now, g.desktop.mixer.Voices())
	} else {
		g.overlay = overlay{}
	}
	return list
}

// followDesktop tells the game what the player has changed outside it.
func (g *gameScene) followDesktop(events []input.Event) {
	if slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.FocusGained }) {
		g.desktop.motion.Recheck()
		g.desktop.saver.Check() // the player may be back from an editor
		g.CheckFiles()
	}
	if path := g.desktop.TakeDrop(); path != "" {
		g.Drop(path)
	}
	resized := g.desktop.WindowedSize()
	if resized != g.size {
		g.size = resized
		g.RememberSize(setting.Pixels(resized.Width), setting.Pixels(resized.Height))
	}
	fullscreen := g.desktop.Display().Fullscreen
	if fullscreen != g.desktop.settings.Fullscreen {
		g.RememberFullscreen(fullscreen)
	}
	monitor := g.desktop.FullscreenMonitor()
	if monitor != g.monitor && monitor != "" {
		g.RememberMonitor(string(monitor))
	}
	g.monitor = monitor
}

func (g *gameScene) Next(last loop.Report) loop.Wish {
	g.overlay.count(last)
	g.vitals.count(last)
	minimised := g.desktop.Framebuffer() == draw.Vec{}
	switch {
	case g.Live() && (!minimised || g.HasPhones()):
		return loop.Wish{Pace: window.Playing}
	case last.StillFor < restAfter:
		return loop.Wish{Pace: window.Browsing}
	}
	return loop.Wish{Pace: window.Resting}
}
