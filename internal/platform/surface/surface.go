// Package surface puts a window, a renderer and a presenter together. It is the only package beside the renderer that calls OpenGL.
package surface

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/internal/platform/present"
	"numberhunt/internal/platform/window"
	"numberhunt/render"
)

// A covered window's frame may never finish, so no wait for the driver is longer than this.
const driverPatience = time.Second

// Most of the heap is room for glyphs and particles that is never touched, so Go's usual doubling would be
// mostly garbage. Steady frames allocate nothing, so collections stay rare all the same.
const heapGrowthPercent = 15

// Until the first picture both cores are needed, so the heap may grow this much with no collection.
const launchGrowthPercent = 500

// A Surface is the real window, with a presenter that draws in it.
type Surface struct {
	*window.Window
	Presenter *present.Presenter
	Driver    string
	screen    *glScreen
}

// Open makes the window, not yet shown. The presenter's thread defers atCrash.
func Open(config window.Config, atCrash func()) (*Surface, error) {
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
	s := &Surface{Window: win, screen: &glScreen{Window: win, renderer: renderer, atCrash: atCrash}, Driver: gl.GoStr(gl.GetString(gl.RENDERER))}
	win.ReleaseContext()
	s.Presenter = present.Start(s.screen, bell)
	return s, nil
}

// Close leaves the window to go with the process if the driver is still using it.
func (s *Surface) Close() {
	if s.Presenter.Stop(2 * driverPatience) {
		s.Window.Close()
	}
}

// Objects is how many OpenGL objects there were in the first frame after the last call.
func (s *Surface) Objects() uint64 {
	s.screen.countWanted.Store(true)
	return s.screen.objects.Load()
}
