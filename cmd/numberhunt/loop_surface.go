package main

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/internal/platform/present"
	"numberhunt/internal/platform/window"
	"numberhunt/render"
	"numberhunt/render/draw"
)

// A covered window's frame may never finish, so no wait for the driver is longer than this.
const driverPatience = time.Second

// Most of the heap is room for glyphs and particles that is never touched, so Go's usual doubling would be
// mostly garbage. Steady frames allocate nothing, so collections stay rare all the same.
const heapGrowthPercent = 15

// Until the first picture both cores are needed, so the heap may grow this much with no collection.
const launchGrowthPercent = 500

// A surface is the real window, with a presenter that draws in it.
type surface struct {
	*window.Window
	presenter *present.Presenter
	screen    *glScreen
	driver    string
}

func openSurface(config window.Config) (*surface, error) {
	bell, err := present.NewBell()
	if err != nil {
		return nil, err
	}
	win, err := window.Open(config)
	if err != nil {
		return nil, err
	}
	debug.SetGCPercent(launchGrowthPercent)
	renderer, err := render.New()
	if err != nil {
		win.Close()
		return nil, fmt.Errorf("%w: %w", window.ErrNoOpenGL, err)
	}
	s := &surface{Window: win, screen: &glScreen{window: win, renderer: renderer}, driver: gl.GoStr(gl.GetString(gl.RENDERER))}
	win.ReleaseContext()
	s.presenter = present.Start(s.screen, bell)
	return s, nil
}

// Close leaves the window to go with the process if the driver is still using it.
func (s *surface) Close() {
	if s.presenter.Stop(2 * driverPatience) {
		s.Window.Close()
	}
}

// glScreen is the real present.Screen. Its methods run on the presenter's thread.
type glScreen struct {
	window   *window.Window
	renderer *render.Renderer
	last     present.Target

	// For the vitals: the game's thread asks for a count, and the next frame makes it.
	countWanted atomic.Bool
	objects     atomic.Uint64
}

func (s *glScreen) Serve(frames func()) {
	defer alertAtCrash()
	s.window.TakeContext()
	s.window.Paint(s.rehearse)
	frames()
	s.window.ReleaseContext()
}

// rehearse draws a scrap that is never shown. The driver then starts its compiler
// while the game's thread is still opening the window and laying out the first frame.
func (s *glScreen) rehearse() {
	scrap := new(draw.List)
	scrap.Box(draw.Rect{W: 8, H: 8}, 0, draw.Hex(0))
	s.renderer.Draw(scrap, draw.Vec{X: draw.Width, Y: draw.Height})
	gl.Finish()
}

func (s *glScreen) Wake() { s.window.Wake() }

func (s *glScreen) Show(list *draw.List, target present.Target, patches func() []present.Patch) (drawCalls int) {
	first := s.last == present.Target{}
	if target != s.last {
		s.window.SetVSync(target.VSync)
	}
	s.last = target
	s.window.Paint(func() {
		drawCalls = s.renderer.Draw(list, target.Framebuffer)
		gl.Finish() // so that a tap made while the driver was drawing still gets into this frame
		late := patches()
		for i := range late {
			drawCalls += s.drawPatch(&late[i], target.Framebuffer)
		}
	})
	s.window.Present()
	if target.VSync {
		waitForDriver()
	}
	if first { // after the first picture, so as not to delay it
		s.window.Paint(s.renderer.WarmUp)
		debug.SetGCPercent(heapGrowthPercent)
	}
	if s.countWanted.Swap(false) {
		s.objects.Store(countGLObjects())
	}
	return drawCalls
}

func (s *glScreen) drawPatch(patch *present.Patch, framebuffer draw.Vec) (drawCalls int) {
	view := draw.Fit(framebuffer)
	corner := view.ToWindow(patch.Area.At(0, 1))
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	gl.Scissor(int32(corner.X), int32(framebuffer.Y-corner.Y), int32(patch.Area.W*view.Scale), int32(patch.Area.H*view.Scale))
	return s.renderer.Draw(&patch.List, framebuffer)
}

// waitForDriver returns once the frame has left the driver's queue. With vsync a driver would queue two
// or three, each a refresh of delay. It sleeps between looks, as some drivers spin when asked to wait.
func waitForDriver() {
	fence, began := gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0), time.Now()
	defer gl.DeleteSync(fence)
	for gl.ClientWaitSync(fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) == gl.TIMEOUT_EXPIRED && time.Since(began) < driverPatience {
		time.Sleep(time.Millisecond)
	}
}
