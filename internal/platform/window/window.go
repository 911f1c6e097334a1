// Package window is the game's use of GLFW: the window, raw events and frame pacing.
// All of it must run on the main thread, except for Wake, Rouse and the methods in context.go.
package window

import (
	"errors"
	"image"
	"io"
	"log"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
	"numberhunt/internal/pads"
	"numberhunt/internal/platform/icon"
	"numberhunt/render/draw"
)

// The ways that Open fails, each with its remedy.
var (
	ErrNoDisplay = errors.New("cannot open a display; start the game from a desktop session (on Linux, with DISPLAY set and X11 or XWayland running)")
	ErrNoOpenGL  = errors.New("OpenGL 4.1 is not available; update your graphics driver" + driverHints[runtime.GOOS])
)

var driverHints = map[string]string{"linux": " (on Debian, install libgl1-mesa-dri)"}

// Size is a window's size in window coordinates, which on a Mac are not pixels.
type Size struct{ Width, Height int }

// Display is what can change while the window is open.
type Display struct {
	Fullscreen, VSync bool
	FrameCap          int // frames a second; 0 follows the monitor
}

// Config opens a window.
type Config struct {
	Size, Smallest Size
	Exact          bool    // keep Size even if the screen is smaller
	Monitor        Monitor // to open on; "" is the main one
	Scaled         bool    // Size is for a screen at 100%, and grows with the screen's scale
}

// Window is the open window, with its OpenGL context current.
type Window struct {
	glfw               *glfw.Window
	native             native
	display            Display
	minimised, damaged bool

	size, framebuffer draw.Vec
	windowed          frame // where to go back to from fullscreen
	fullscreenChanged time.Time
	moved             bool // perhaps to another monitor
	nextRateCheck     time.Duration
	opensOn           *glfw.Monitor // nil once the window shows
	filled            Monitor

	pacer
	sleepGuard
	clipboard
	keys heldKeys

	events  []input.Event
	pointer draw.Vec
	urgent  bool
	dropped string
	pads    *pads.Hub // nil until UsePads
}

// Open returns ErrNoDisplay or ErrNoOpenGL if it cannot.
func Open(config Config) (w *Window, err error) {
	// The icon is made while the driver loads, and so is the font, by the first list.
	icons := make(chan []image.Image, 1)
	go func() {
		icons <- []image.Image{icon.Draw(16), icon.Draw(32), icon.Draw(64)} // for the title bar, the task bar and the window switcher
		draw.NewList()
	}()

	// The binding logs some failures, returns nil for them, and panics at the next call.
	log.SetOutput(io.Discard)
	failure := ErrNoDisplay
	defer func() {
		if thrown := recover(); thrown != nil {
			if _, fromGLFW := thrown.(*glfw.Error); !fromGLFW {
				panic(thrown)
			}
			w, err = nil, failure
		}
	}()
	defer prepareTyping()()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False) // or, in a Mac app, relative paths would lead into the bundle
	if glfw.Init() != nil {
		return nil, failure
	}
	glfw.DefaultWindowHints()
	finishInit()

	failure = ErrNoOpenGL
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor: 4, glfw.ContextVersionMinor: 1,
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
		glfw.DepthBits: 0, glfw.StencilBits: 0,
		glfw.Visible: glfw.False, glfw.AutoIconify: glfw.False,
	} {
		glfw.WindowHint(hint, value)
	}
	setNativeHints()
	monitor := config.Monitor.find()
	place := startingFrame(config, monitor)
	window, err := glfw.CreateWindow(place.Width, place.Height, "Number Hunt", nil, nil)
	if err != nil || window == nil {
		return nil, failure
	}
	window.MakeContextCurrent()
	window.SetSizeLimits(config.Smallest.Width, config.Smallest.Height, glfw.DontCare, glfw.DontCare)
	window.SetPos(place.x, place.y)
	window.SetSize(place.Width, place.Height) // Windows has scaled it
	window.SetIcon(<-icons)

	w = &Window{glfw: window, windowed: place, opensOn: monitor, events: make([]input.Event, 0, 256)}
	w.listen()
	w.attach()
	// From here on the sizes come from GLFW's reports: a window manager may
	// report a size before it applies it, and GLFW does not report the same size again.
	w.framebufferResized(window.GetFramebufferSize())
	w.resized(window.GetSize())
	return w, nil
}

// Show makes the window visible, and starts its clock.
func (w *Window) Show(display Display) {
	w.glfw.Show()
	w.keepTitleBarOnScreen()
	w.SetDisplay(display)
	w.opensOn = nil
	x, y := w.glfw.GetCursorPos()
	w.pointer = draw.Vec{X: float32(x), Y: float32(y)}
	w.startClock()
}

// Close ends GLFW.
func (w *Window) Close() {
	w.handOver()
	glfw.Terminate()
}

// ShouldClose reports whether the player has closed the window.
func (w *Window) ShouldClose() bool { return w.glfw.ShouldClose() }

// Display is as it was last set, or as the system's own fullscreen button has left it.
func (w *Window) Display() Display { return w.display }

// TakeDamage reports, once, that the system has lost the picture, as when another window
// covered it or its size changed.
func (w *Window) TakeDamage() (damaged bool) {
	damaged, w.damaged = w.damaged, false
	return damaged
}

// Size is in the same units as the pointer.
func (w *Window) Size() draw.Vec { return w.size }

// Framebuffer is the size in pixels. It is 0 while the window is minimised.
func (w *Window) Framebuffer() draw.Vec {
	if w.minimised {
		return draw.Vec{} // only Windows says so by itself
	}
	return w.framebuffer
}

func (w *Window) framebufferResized(width, height int) {
	w.framebuffer, w.damaged = draw.Vec{X: float32(width), Y: float32(height)}, true
}

func (w *Window) resized(width, height int) {
	if width > 0 && height > 0 { // Windows reports no size for a minimised window
		w.size, w.moved = draw.Vec{X: float32(width), Y: float32(height)}, true
	}
}

func init() { runtime.LockOSThread() } // keeps main on the main thread, as macOS demands
