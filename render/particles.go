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
	pass.replace(pass.staging)
	return pass, nil
}

// upload sends only the particles born since the last frame.
func (p *particlePass) upload(particles *draw.Particles) {
	if particles != p.source {
		p.source, p.uploaded = particles, 0
	}
	for _, s := range ringSpans(max(p.uploaded, particles.Retired), particles.Born) {
		if count := copy(p.staging, particles.Ring[s.from:s.to]); count > 0 {
			p.write(s.from, p.staging[:count])
		}
	}
	p.uploaded = particles.Born
}

func (p *particlePass) drawLive(list *draw.List, framebuffer draw.Vec) (calls int) {
	p.use(framebuffer, list.Flash)
	gl.Uniform1uiv(p.nowUniform, draw.Clocks, (*uint32)(&list.Particles.Now[0]))
	for _, s := range ringSpans(list.Particles.Retired, list.Particles.Born) {
		calls += p.draw(s.from, s.to)
	}
	return calls
}

type span struct{ from, to int }

// ringSpans finds a run of particles in the ring. The second span is empty
// unless the run wraps.
func ringSpans(first, end uint64) [2]span {
	from := int(first % draw.MaxParticles)
	to := from + int(end-first)
	return [2]span{{from, min(to, draw.MaxParticles)}, {0, max(to-draw.MaxParticles, 0)}}
}
