package main

import (
	"context"
	"slices"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/store"
	"numberhunt/render"
)

// loop is the path of a tap: window, app, draw list, renderer.
func loop(ctx context.Context, d *desktop, game *app.App, renderer *render.Renderer) {
	var picture lastPicture
	size := d.WindowedSize()
	for !d.ShouldClose() && !game.Done() && ctx.Err() == nil {
		now, events := d.Wait()
		if slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.FocusGained }) {
			d.motion.Recheck()
		}
		if resized := d.WindowedSize(); resized != size {
			size = resized
			game.RememberSize(store.Pixels(size.Width), store.Pixels(size.Height))
		}
		if list := game.Frame(now, events, d.Size()); picture.outdatedBy(list, d.Framebuffer(), now) {
			renderer.Draw(list, d.Framebuffer())
			d.Present()
		}
	}
}
