package main

import (
	"context"
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save/setting"
	"numberhunt/render/draw"
)

// loop runs the game until it is closed.
func loop(ctx context.Context, d *desktop, game *app.App, win *surface) {
	vitals := openVitals(win.screen)
	defer vitals.close()
	runScene(ctx, win, win.presenter, &gameScene{App: game, desktop: d, size: d.WindowedSize(), vitals: vitals})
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
	resized := g.desktop.WindowedSize()
	if resized != g.size {
		g.size = resized
		g.RememberSize(setting.Pixels(resized.Width), setting.Pixels(resized.Height))
	}
	fullscreen := g.desktop.Display().Fullscreen
	if fullscreen != g.desktop.settings.Fullscreen {
		g.RememberFullscreen(fullscreen)
	}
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
