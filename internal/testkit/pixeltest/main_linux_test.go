package pixeltest

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/render"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

var (
	renderer *render.Renderer
	win      *window.Window
	jobs     = make(chan func())
)

// The context belongs to the main thread, so the tests run beside it and send it their drawing.
func TestMain(m *testing.M) {
	display, stop, err := playtest.StartXvfb("1280x720")
	if err == nil {
		err = os.Setenv("DISPLAY", display)
	}
	if err == nil {
		win, err = window.Open(window.Config{Size: window.Size{Width: 1280, Height: 720}, Smallest: window.Size{Width: 1, Height: 1}})
	}
	if err == nil {
		renderer, err = render.New()
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	win.Show(window.Display{})
	go func() {
		m.Run()
		close(jobs)
	}()
	for job := range jobs {
		job()
	}
	win.Close()
	stop()
}

func onMainThread(job func()) {
	done := make(chan struct{})
	jobs <- func() { job(); close(done) }
	<-done
}

type picture struct {
	*image.RGBA
	drawCalls int
}

func shoot(r *playtest.Rig) picture { return shootList(r.List, 1280, 720) }

// shootList draws into a framebuffer of any size, as a HiDPI screen would give.
func shootList(list *draw.List, width, height int) picture {
	p := picture{RGBA: image.NewRGBA(image.Rect(0, 0, width, height))}
	upsideDown := make([]byte, len(p.Pix))
	onMainThread(func() {
		var framebuffer, storage uint32
		gl.GenFramebuffers(1, &framebuffer)
		gl.GenRenderbuffers(1, &storage)
		defer gl.DeleteFramebuffers(1, &framebuffer)
		defer gl.DeleteRenderbuffers(1, &storage)
		gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
		gl.BindRenderbuffer(gl.RENDERBUFFER, storage)
		gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, int32(width), int32(height))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage)
		p.drawCalls = renderer.Draw(list, draw.Vec{X: float32(width), Y: float32(height)})
		gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upsideDown))
		if code := gl.GetError(); code != gl.NO_ERROR {
			panic(fmt.Sprintf("GL error %#x", code))
		}
	})
	for y := range height {
		copy(p.Pix[y*p.Stride:][:p.Stride], upsideDown[(height-1-y)*p.Stride:])
	}
	return p
}

// find lists the points in an area whose pixels pass a test.
func (p picture) find(area image.Rectangle, test func(at image.Point, c color.RGBA) bool) (found []image.Point) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if test(image.Pt(x, y), p.RGBAAt(x, y)) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func (p picture) differences(other picture, area image.Rectangle) []image.Point {
	return p.find(area, func(at image.Point, c color.RGBA) bool { return c != other.RGBAAt(at.X, at.Y) })
}

func bounds(points []image.Point) (r image.Rectangle) {
	for _, p := range points {
		r = r.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	return r
}

func noParticles(c *app.Config) { c.Settings.Particles = 0 }
func noShake(c *app.Config)     { c.Settings.Shake = 0 }
func noLight(c *app.Config)     { c.Settings.Flash = 0 }
func reduced(c *app.Config)     { c.Settings.ReducedMotion = setting.ReduceMotion }

// tapInner claims a right cell away from the edges, and takes the pointer's ring off it.
func tapInner(r *playtest.Rig) (center image.Point) {
	for _, cell := range r.Log.Right() {
		if column, row := cell%11, cell/11; column > 1 && column < 9 && row > 1 && row < 7 {
			place := r.Log.Board()[cell]
			click := playtest.Tap(input.Event{Control: input.MouseLeft, X: float32(place.X), Y: float32(place.Y)})
			r.Send(append(click, input.Event{Kind: input.PointerMoved})...)
			return image.Pt(place.X, place.Y)
		}
	}
	panic("this seed has no inner right cell")
}
