package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
)

// A frame is a list on its way into a framebuffer. Its rectangles are in pixels, from the top left.
type frame struct {
	draw.List
	size        draw.Vec
	view        draw.View
	whole, clip image.Rectangle
}

func newFrame(list *draw.List, framebuffer draw.Vec) frame {
	whole := image.Rect(0, 0, int(framebuffer.X), int(framebuffer.Y))
	return frame{List: *list, size: framebuffer, view: draw.Fit(framebuffer), whole: whole, clip: whole}
}

// fromBottom is a rectangle as OpenGL takes it.
func (f *frame) fromBottom(r image.Rectangle) (x, y, width, height int32) {
	return int32(r.Min.X), int32(f.whole.Max.Y - r.Max.Y), int32(r.Dx()), int32(r.Dy())
}

func (f *frame) scissor(r image.Rectangle) {
	if r == f.whole {
		gl.Disable(gl.SCISSOR_TEST)
		return
	}
	gl.Enable(gl.SCISSOR_TEST)
	gl.Scissor(f.fromBottom(r))
}
