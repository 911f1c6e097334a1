package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
	"numberhunt/shaders"
)

// particlePass keeps a copy of the particle ring on the GPU.
type particlePass struct {
	program
	*instances[draw.Particle]
	nowUniform int32

	source   *draw.Particles
	uploaded uint64
	capacity int
	// cgo refuses a pointer into memory that also holds Go pointers, as the
	// owner of a draw.Particles may, so new particles pass through here.
	staging []draw.Particle
}

func newParticlePass() (*particlePass, error) {
	p, err := link(shaders.Particles())
	if err != nil {
		return nil, err
	}
	var one draw.Particle
	pass := &particlePass{program: p, nowUniform: p.uniform("now"), staging: make([]draw.Particle, draw.MaxParticles)}
	pass.instances = newInstances[draw.Particle]([]attribute{
		{unsafe.Offsetof(one.Origin), 4, gl.FLOAT, false},
		{unsafe.Offsetof(one.Size), 4, gl.FLOAT, false},
		{unsafe.Offsetof(one.Birth), 2, gl.UNSIGNED_INT, true},
		{unsafe.Offsetof(one.Color), 4, gl.UNSIGNED_BYTE, false},
		{unsafe.Offsetof(one.Clock), 1, gl.UNSIGNED_BYTE, true},
	})
	return pass, nil
}

// upload sends only the particles born since the last frame.
func (p *particlePass) upload(particles *draw.Particles) {
	if particles != p.source {
		p.source, p.uploaded = particles, 0
	}
	slots := particles.Slots()
	if len(slots) != p.capacity {
		p.capacity, p.uploaded = len(slots), 0
		p.reserve(p.capacity)
	}
	for _, s := range p.spans(max(p.uploaded, particles.Retired), particles.Born) {
		for from := s.from; from < s.to; from += len(p.staging) {
			p.write(from, p.staging[:copy(p.staging, slots[from:s.to])])
		}
	}
	p.uploaded = particles.Born
}

func (p *particlePass) drawLive(list *draw.List, framebuffer draw.Vec) (calls int) {
	p.use(framebuffer, list.Flash)
	gl.Uniform1uiv(p.nowUniform, draw.Clocks, (*uint32)(&list.Particles.Now[0]))
	for _, s := range p.spans(list.Particles.Retired, list.Particles.Born) {
		calls += p.draw(s.from, s.to)
	}
	return calls
}

type span struct{ from, to int }

// spans finds a run of particles in the ring. The second span is empty
// unless the run wraps.
func (p *particlePass) spans(first, end uint64) [2]span {
	from := int(first % uint64(p.capacity))
	to := from + int(end-first)
	return [2]span{{from, min(to, p.capacity)}, {0, max(to-p.capacity, 0)}}
}
