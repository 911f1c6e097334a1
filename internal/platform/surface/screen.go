package surface

import (
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/internal/platform/present"
	"numberhunt/internal/platform/window"
	"numberhunt/render"
	"numberhunt/render/draw"
)

// glScreen is the real present.Screen. Its methods run on the presenter's thread.
type glScreen struct {
	*window.Window
	renderer *render.Renderer
	last     present.Target
	atCrash  func()

	// The game's thread asks for a count, and the next frame makes it.
	countWanted atomic.Bool
	objects     atomic.Uint64
}

func (s *glScreen) Serve(frames func()) {
	defer s.atCrash()
	s.TakeContext()
	s.Paint(s.rehearse)
	frames()
	s.ReleaseContext()
}

// rehearse draws a scrap that is never shown. The driver then starts its compiler
// while the game's thread is still opening the window and laying out the first frame.
func (s *glScreen) rehearse() {
	scrap := new(draw.List)
	scrap.Box(draw.Rect{W: 8, H: 8}, 0, draw.Hex(0))
	s.renderer.Draw(scrap, draw.Vec{X: draw.Width, Y: draw.Height})
	gl.Finish()
}

func (s *glScreen) Show(list *draw.List, target present.Target, lastCall func() []present.Patch) (drawCalls int) {
	first := s.last == present.Target{}
	if target != s.last {
		s.SetVSync(target.VSync, target.Fullscreen)
	}
	s.last = target
	s.Paint(func() {
		drawCalls = s.renderer.Draw(list, target.Framebuffer)
		if s.renderer.IsSoftware() {
			drawCalls += s.drawPatches(lastCall, target.Framebuffer)
		} else {
			lastCall()
		}
	})
	s.Present()
	if target.VSync {
		s.waitForDriver()
	}
	if first { // after the first picture, so as not to delay it
		s.Paint(s.renderer.WarmUp)
		debug.SetGCPercent(heapGrowthPercent)
		keepFreedMemory()
	}
	if s.countWanted.Swap(false) {
		s.objects.Store(countGLObjects())
	}
	return drawCalls
}

// drawPatches gets the taps that were made while a software driver was drawing into the same frame.
// A GPU would gain nothing, as it is still drawing after the swap, and some of their drivers spin in glFinish.
func (s *glScreen) drawPatches(lastCall func() []present.Patch, framebuffer draw.Vec) (drawCalls int) {
	gl.Finish()
	late := lastCall()
	for i := range late {
		drawCalls += s.renderer.DrawArea(&late[i].List, framebuffer, late[i].Area)
	}
	return drawCalls
}

// waitForDriver returns once the frame is drawn, so that its cost is known and a slow GPU is not
// left with a backlog. It sleeps between looks, as some drivers spin when asked to wait.
func (s *glScreen) waitForDriver() {
	fence, began := gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), time.Now()
	defer gl.DeleteSync(fence)
	for gl.ClientWaitSync(fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) == gl.TIMEOUT_EXPIRED && time.Since(began) < driverPatience {
		s.SleepUntil(s.Clock() + time.Millisecond)
	}
}

// countGLObjects tries the first names of each kind. OpenGL lists no objects, but
// drivers hand out the lowest names first, so a leak would soon fill them.
func countGLObjects() (count uint64) {
	const names = 64
	for _, exists := range [...]func(uint32) bool{
		gl.IsBuffer, gl.IsTexture, gl.IsVertexArray, gl.IsProgram, gl.IsShader, gl.IsFramebuffer, gl.IsRenderbuffer,
	} {
		for name := range uint32(names) {
			if exists(name) {
				count++
			}
		}
	}
	return count
}
