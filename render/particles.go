package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
	"numberhunt/shaders"
)

const (
	// One instance is this many particles, as drivers are slow over instances of four vertices.
	// particle.vert agrees.
	particlesPerInstance = 64
	particleBytes        = int(unsafe.Sizeof(draw.Particle{}))
	ringTextureUnit      = 1
)

// particlePass keeps a copy of the particle ring on the GPU, where the vertex shader reads it as a texture.
type particlePass struct {
	program
	nowUniform, spanUniform int32
	array, buffer, texture  uint32

	source   *draw.Particles
	uploaded uint64
	capacity int
	// cgo refuses a pointer into memory that also holds Go pointers, as a
	// draw.Particles does, so new particles pass through here.
	staging []draw.Particle
}

func newParticlePass() (*particlePass, error) {
	p, err := link(shaders.Particles())
	if err != nil {
		return nil, err
	}
	pass := &particlePass{
		program: p, nowUniform: p.uniform("now"), spanUniform: p.uniform("span"),
		staging: make([]draw.Particle, 1024),
	}
	gl.GenVertexArrays(1, &pass.array)
	gl.BindVertexArray(pass.array)
	bindQuadIndices(particlesPerInstance)
	gl.GenBuffers(1, &pass.buffer)
	gl.GenTextures(1, &pass.texture)
	gl.ProgramUniform1i(p.id, p.uniform("ring"), ringTextureUnit)
	return pass, nil
}

// upload sends only the particles born since the last frame.
func (p *particlePass) upload(particles *draw.Particles) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, p.buffer)
	slots := particles.Slots()
	if len(slots) != p.capacity {
		p.resize(len(slots))
	}
	if particles != p.source {
		p.source, p.uploaded = particles, 0
	}
	for _, s := range p.spans(max(p.uploaded, particles.Retired), particles.Born) {
		for from := s.from; from < s.to; from += len(p.staging) {
			count := copy(p.staging, slots[from:s.to])
			gl.BufferSubData(gl.TEXTURE_BUFFER, from*particleBytes, count*particleBytes, unsafe.Pointer(&p.staging[0]))
		}
	}
	p.uploaded = particles.Born
}

func (p *particlePass) resize(capacity int) {
	p.capacity, p.uploaded = capacity, 0
	gl.BufferData(gl.TEXTURE_BUFFER, capacity*particleBytes, nil, gl.DYNAMIC_DRAW)
	gl.ActiveTexture(gl.TEXTURE0 + ringTextureUnit)
	gl.BindTexture(gl.TEXTURE_BUFFER, p.texture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32UI, p.buffer)
	gl.ActiveTexture(gl.TEXTURE0)
}

func (p *particlePass) drawLive(list *draw.List, framebuffer draw.Vec) (calls int) {
	p.use(framebuffer, list.Flash)
	gl.BindVertexArray(p.array)
	gl.Uniform1uiv(p.nowUniform, draw.Clocks, (*uint32)(&list.Particles.Now[0]))
	for _, s := range p.spans(list.Particles.Retired, list.Particles.Born) {
		if count := int32(s.to - s.from); count > 0 {
			gl.Uniform2i(p.spanUniform, int32(s.from), int32(s.to))
			gl.DrawElementsInstanced(gl.TRIANGLES, 6*particlesPerInstance, gl.UNSIGNED_SHORT, nil, (count+particlesPerInstance-1)/particlesPerInstance)
			calls++
		}
	}
	return calls
}

type span struct{ from, to int }

// spans finds a run of particles in the ring. The second span is empty unless the run wraps.
func (p *particlePass) spans(first, end uint64) [2]span {
	from := int(first % uint64(p.capacity))
	to := from + int(end-first)
	return [2]span{{from, min(to, p.capacity)}, {0, max(to-p.capacity, 0)}}
}
