// Package window is the game's use of GLFW: the window, raw events and frame pacing.
// All of it must run on the main thread.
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
	Exact          bool   // keep Size even if the screen is smaller
	PadMappings    string // well-formed lines only
}

// Window is the open window, with its OpenGL context current.
type Window struct {
	glfw               *glfw.Window
	fullscreen, vsync  bool
	minimised, damaged bool

	size, framebuffer draw.Vec
	windowed          frame // where to go back to from fullscreen
	leftFullscreen    time.Time

	started    time.Time
	now        time.Duration
	nextFrame  time.Duration
	period     time.Duration
	pace       Pace
	processors int // to go back to after a rest

	events  []input.Event
	pointer draw.Vec
	urgent  bool
	pads    [glfw.JoystickLast + 1]pad
}

// Open returns ErrNoDisplay or ErrNoOpenGL if it cannot.
func Open(config Config) (w *Window, err error) {
	// The icon is made while the driver loads, and so is the font, by the first list.
	icon := make(chan []image.Image, 1)
	go func() {
		icon <- icons()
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
	place := startingFrame(config)
	window, err := glfw.CreateWindow(place.Width, place.Height, "Number Hunt", nil, nil)
	if err != nil || window == nil {
		return nil, failure
	}
	window.MakeContextCurrent()
	window.SetSizeLimits(config.Smallest.Width, config.Smallest.Height, glfw.DontCare, glfw.DontCare)
	window.SetPos(place.x, place.y)
	window.SetIcon(<-icon)

	w = &Window{glfw: window, windowed: place, events: make([]input.Event, 0, 256)}
	w.listen()
	w.findPads(config.PadMappings)
	w.measure()
	return w, nil
}

// Show makes the window visible, and starts its clock.
func (w *Window) Show(display Display) {
	w.glfw.Show()
	w.keepTitleBarOnScreen()
	w.SetDisplay(display)
	x, y := w.glfw.GetCursorPos()
	w.pointer = draw.Vec{X: float32(x), Y: float32(y)}
	w.started = time.Now()
}

// Close ends GLFW.
func (w *Window) Close() { glfw.Terminate() }

// ShouldClose reports whether the player has closed the window.
func (w *Window) ShouldClose() bool { return w.glfw.ShouldClose() }

// Present shows what has been drawn.
func (w *Window) Present() { w.glfw.SwapBuffers() }

// VSync reports whether presenting waits for the screen.
func (w *Window) VSync() bool { return w.vsync }

// TakeDamage reports, once, that the system has lost the picture, as when another window covered it.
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

// WindowedSize is the size that the window has when it is not fullscreen.
func (w *Window) WindowedSize() Size { return w.windowed.Size }

func (w *Window) measure() {
	width, height := w.glfw.GetFramebufferSize()
	w.framebuffer = draw.Vec{X: float32(width), Y: float32(height)}
	if width, height = w.glfw.GetSize(); width > 0 && height > 0 {
		w.size = draw.Vec{X: float32(width), Y: float32(height)}
	}
}

func init() { runtime.LockOSThread() } // keeps main on the main thread, as macOS demands
