package main

import (
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/internal/platform/window"
	"numberhunt/render"
	"numberhunt/render/draw"
)

// glSurface is the real surface.
type glSurface struct {
	*window.Window
	renderer *render.Renderer
	warm     bool
	queued   uintptr // a fence behind the last frame, until the driver has passed it
}

func openSurface(config window.Config) (*glSurface, error) {
	win, err := window.Open(config)
	if err != nil {
		return nil, err
	}
	renderer, err := render.New()
	if err != nil {
		win.Close()
		return nil, fmt.Errorf("%w: %w", window.ErrNoOpenGL, err)
	}
	return &glSurface{Window: win, renderer: renderer}, nil
}

func (s *glSurface) show(list *draw.List) (drawCalls int) {
	drawCalls = s.renderer.Draw(list, s.Framebuffer())
	s.Present()
	if s.VSync() {
		s.queued = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
	}
	if !s.warm { // after the first picture, so as not to delay it
		s.warm = true
		s.renderer.WarmUp()
	}
	return drawCalls
}

func (s *glSurface) busy() bool {
	if s.queued != 0 && gl.ClientWaitSync(s.queued, gl.SYNC_FLUSH_COMMANDS_BIT, 0) != gl.TIMEOUT_EXPIRED {
		gl.DeleteSync(s.queued)
		s.queued = 0
	}
	return s.queued != 0
}
