package pixeltest

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
)

// The tests that look at thousands of frames reuse one framebuffer and one picture.
var reel struct {
	framebuffer uint32
	pixels      [4 * draw.Width * draw.Height]byte
}

// readBack draws a frame at 1280×720. Its rows are upside down, and last until the next call.
func readBack(list *draw.List) []byte {
	onMainThread(func() {
		if reel.framebuffer == 0 {
			var storage uint32
			gl.GenFramebuffers(1, &reel.framebuffer)
			gl.GenRenderbuffers(1, &storage)
			gl.BindFramebuffer(gl.FRAMEBUFFER, reel.framebuffer)
			gl.BindRenderbuffer(gl.RENDERBUFFER, storage)
			gl.RenderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, draw.Width, draw.Height)
			gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage)
		}
		gl.BindFramebuffer(gl.FRAMEBUFFER, reel.framebuffer)
		defer gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
		renderer.Draw(list, draw.Vec{X: draw.Width, Y: draw.Height})
		gl.ReadPixels(0, 0, draw.Width, draw.Height, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(&reel.pixels[0]))
	})
	return reel.pixels[:]
}
