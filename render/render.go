// Package render draws a draw.List with OpenGL 4.1 core, in a few instanced draw calls.
package render

import (
	"fmt"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
)

// Renderer owns the GL objects. Use it only on the thread whose context made it.
type Renderer struct {
	quads     *quadPass
	particles *particlePass
}

// New needs a current OpenGL 4.1 core context.
func New() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("the driver lacks %w", err)
	}
	quads, err := newQuadPass()
	if err != nil {
		return nil, err
	}
	particles, err := newParticlePass()
	if err != nil {
		return nil, err
	}
	gl.Enable(gl.BLEND)
	// Colours come premultiplied. That also keeps the window's alpha at 1, or a
	// compositor would show the desktop through soft edges.
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	return &Renderer{quads, particles}, nil
}

// WarmUp draws scraps with each program. Drivers finish compiling at first use, which
// would otherwise be a hitch at the first tap. Call it just after presenting a frame.
func (r *Renderer) WarmUp() {
	list, size := new(draw.List), draw.Vec{X: draw.Width, Y: draw.Height} // no font: another thread may be adding to it
	list.AddParticles(new(draw.Particles))
	list.Particles.Add(draw.Particle{Size: 8, Life: 2})
	list.Particles.Now[0]++
	list.Box(draw.Rect{W: 8, H: 8}, 0, draw.Hex(0))
	r.Draw(list, size)
	for _, set := range programSets {
		r.quads.drawWith(set, list, 0, 1, size)
	}
	gl.Finish()
}

// Draw fills a framebuffer of the given size in pixels, and reports how many draw calls that took.
func (r *Renderer) Draw(list *draw.List, framebuffer draw.Vec) (calls int) {
	if framebuffer.X < 1 || framebuffer.Y < 1 {
		return 0 // minimised
	}
	gl.Viewport(0, 0, int32(framebuffer.X), int32(framebuffer.Y))
	background := list.Background.Mix(list.Flash, unit(list.Flash.A))
	gl.ClearColor(unit(background.R), unit(background.G), unit(background.B), 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)

	// Uploads come first: changing a buffer between draws makes a driver wait.
	r.quads.upload(list)
	if list.Particles != nil {
		r.particles.upload(list.Particles)
	}
	calls = r.quads.drawRange(list, 0, r.quads.under, framebuffer)
	if list.Particles != nil {
		calls += r.particles.drawLive(list, framebuffer)
	}
	return calls + r.quads.drawRange(list, r.quads.under, len(r.quads.pieces), framebuffer)
}
