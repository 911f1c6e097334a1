// Package render draws a draw.List with OpenGL 4.1 core, in instanced draw calls.
package render

import (
	"fmt"
	"regexp"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
)

// Renderer owns the GL objects. Use it only on the thread whose context made it.
type Renderer struct {
	quads     *quadPass
	particles *particlePass
	kept      *keptPicture
	software  bool
	frame     *frame // as a local, cgo would allocate it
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
	bindQuadIndices()
	gl.Enable(gl.BLEND)
	// Colours come premultiplied. That also keeps the window's alpha at 1, or a
	// compositor would show the desktop through soft edges.
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	software := softwareDrivers.MatchString(gl.GoStr(gl.GetString(gl.RENDERER)))
	return &Renderer{quads, particles, newKeptPicture(), software, new(frame)}, nil
}

var softwareDrivers = regexp.MustCompile(`llvmpipe|softpipe|Software|Basic Render`)

// IsSoftware reports whether the driver draws with the processor, and not with a GPU.
func (r *Renderer) IsSoftware() bool { return r.software }

// WarmUp draws scraps with each program. Drivers finish compiling at first use, which
// would otherwise be a hitch at the first tap. Call it just after presenting a frame.
func (r *Renderer) WarmUp() {
	list, size := new(draw.List), draw.Vec{X: draw.Width, Y: draw.Height} // no font: another thread may be adding to it
	list.AddParticles(new(draw.Particles))
	list.Particles.Add(draw.Particle{Size: 8, Life: 2})
	list.Particles.Now[0]++
	list.Box(draw.Rect{W: 8, H: 8}, 0, draw.Hex(0))
	list.Box(draw.Rect{W: 8, H: 8}, 0, draw.Color{A: 1}) // a solid that is blended takes a program of its own
	r.DrawArea(list, size, draw.Rect{W: 8, H: 8})        // and so does clearing an area
	for _, set := range programSets {
		r.quads.drawWith(set, r.frame, span{0, 1})
	}
	r.quads.drawWith(solids, r.frame, span{1, 2})
	gl.Finish()
}

// Draw fills a framebuffer of the given size in pixels, and reports how many draw calls that took.
func (r *Renderer) Draw(list *draw.List, framebuffer draw.Vec) (calls int) {
	if framebuffer.X < 1 || framebuffer.Y < 1 {
		return 0 // minimised
	}
	f := r.begin(list, framebuffer)
	if !r.software {
		return r.draw(f) // a GPU draws a tile again in less time than it takes to ask for a copy
	}
	r.kept.compare(f)
	calls = r.draw(f)
	r.kept.exchange(f)
	return calls
}

// DrawArea is Draw for one area of the canvas. It leaves the rest of the framebuffer as it is.
func (r *Renderer) DrawArea(list *draw.List, framebuffer draw.Vec, area draw.Rect) (calls int) {
	f := r.begin(list, framebuffer)
	f.clip = f.clip.Intersect(f.pixelsOf(area))
	return r.draw(f)
}

func (r *Renderer) begin(list *draw.List, framebuffer draw.Vec) *frame {
	*r.frame = newFrame(list, framebuffer)
	return r.frame
}

func (r *Renderer) draw(f *frame) (calls int) {
	gl.Viewport(0, 0, int32(f.size.X), int32(f.size.Y))
	// Uploads come first: changing a buffer between draws makes a driver wait.
	r.quads.upload(f)
	if f.Particles != nil {
		r.particles.upload(f.Particles)
	}
	f.scissor(f.clip)
	defer gl.Disable(gl.SCISSOR_TEST)
	background := f.Background.Mix(f.Flash, unit(f.Flash.A))
	gl.ClearColor(unit(background.R), unit(background.G), unit(background.B), 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)

	calls = r.quads.drawRange(f, 0, r.quads.under)
	if f.Particles != nil {
		calls += r.particles.drawLive(f)
	}
	return calls + r.quads.drawRange(f, r.quads.under, len(r.quads.pieces))
}
