package window

/*
static const char *get_string(void *glGetString, unsigned name) {
	return ((const char *(*)(unsigned))glGetString)(name);
}
*/
import "C"

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/internal/pads"
)

// A Survey is what GLFW can see, in words for a bug report.
type Survey struct {
	Screens, Pads     []string
	Renderer, Version string // empty with no OpenGL at all
}

// Look surveys the display after an Open that reached one. If that Open found no
// OpenGL 4.1, it names whichever version there is.
func Look(hub *pads.Hub) (s Survey) {
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			scale, _ := monitor.GetContentScale()
			s.Screens = append(s.Screens, fmt.Sprintf("%s, %dx%d at %d Hz, scale %.3g", monitor.GetName(), mode.Width, mode.Height, mode.RefreshRate, scale))
		}
	}
	findPads(hub)
	s.Pads = hub.Describe()
	if glfw.GetCurrentContext() != nil || openAnyContext() {
		const renderer, version = 0x1F01, 0x1F02
		s.Renderer, s.Version = glString(renderer), glString(version)
	}
	return s
}

func openAnyContext() (opened bool) {
	defer func() { _ = recover() }() // the binding panics at some failures
	// After a failure to load OpenGL, GLFW would take it to be loaded.
	if glfw.Terminate(); glfw.Init() != nil {
		return false
	}
	finishInit()
	glfw.WindowHint(glfw.Visible, glfw.False)
	window, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if err != nil || window == nil {
		return false
	}
	window.MakeContextCurrent()
	return true
}

// glString goes around the OpenGL binding, which does not load without all of 4.1.
func glString(name C.unsigned) string {
	return C.GoString(C.get_string(glfw.GetProcAddress("glGetString"), name))
}
