package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
	"numberhunt/shaders"
)

// particlePass keeps a copy of the particle ring on the GPU.
type particlePass struct {
	program
	nowUniform int32
	ring       table[draw.Particle]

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
	return &particlePass{
		program: p, nowUniform: p.uniform("now"), ring: newTable[draw.Particle](particleUnit),
		staging: make([]draw.Particle, 1024),
	}, nil
}

// upload sends only the particles born since the last frame.
func (p *particlePass) upload(particles *draw.Particles) {
	slots := particles.Slots()
	if len(slots) != p.capacity {
		p.ring.resize(max(len(slots), draw.MaxParticles))
		p.capacity, p.uploaded = len(slots), 0
	}
	if particles != p.source {
		p.source, p.uploaded = particles, 0
	}
	for _, s := range p.spans(max(p.uploaded, particles.Retired), particles.Born) {
		for from := s.from; from < s.to; from += len(p.staging) {
			count := copy(p.staging, slots[from:s.to])
			p.ring.write(from, p.staging[:count])
		}
	}
	p.uploaded = particles.Born
}

func (p *particlePass) drawLive(f *frame) (calls int) {
	p.use(f.size, f.Flash)
	gl.Uniform1uiv(p.nowUniform, draw.Clocks, (*uint32)(&f.Particles.Now[0]))
	for _, s := range p.spans(f.Particles.Retired, f.Particles.Born) {
		calls += p.draw(s)
	}
	return calls
}

// spans finds a run of particles in the ring. The second span is empty unless the run wraps.
func (p *particlePass) spans(first, end uint64) [2]span {
	from := int(first % uint64(p.capacity))
	to := from + int(end-first)
	return [2]span{{from, min(to, p.capacity)}, {0, max(to-p.capacity, 0)}}
}
