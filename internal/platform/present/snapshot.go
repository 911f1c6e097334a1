package present

import (
	"image"
	"slices"

	"numberhunt/render/draw"
)

// A snapshot is a list that shares no memory with the one that the game goes on filling.
// It copies only the particles and glyphs that are new since it was last taken.
type snapshot struct {
	list      draw.List
	particles ringCopy
	font      fontCopy
}

func (s *snapshot) take(list *draw.List) {
	quads := slices.Grow(s.list.Quads[:0], cap(list.Quads)) // so that it grows only when the game's does
	quads = append(quads, list.Quads...)
	still := append(slices.Grow(s.list.OftenStill[:0], cap(list.OftenStill)), list.OftenStill...)
	s.list = *list
	s.list.Quads, s.list.OftenStill = quads, still
	s.list.Particles = s.particles.follow(list.Particles)
	s.list.Font = s.font.follow(list.Font)
}

// A ringCopy numbers its particles by itself. To the renderer it stays one ring that only
// gains particles, even when the game changes to another.
type ringCopy struct {
	ring   *draw.Particles
	source *draw.Particles
	copied uint64 // the source's Born at the last copy
}

func (c *ringCopy) follow(source *draw.Particles) *draw.Particles {
	if source == nil {
		return nil
	}
	from := source.Slots()
	if source != c.source || source.Born < c.copied {
		c.source, c.copied = source, 0
	}
	if c.ring == nil || len(c.ring.Slots()) < len(from) {
		c.ring = draw.NewParticles(len(from))
	}
	to := c.ring.Slots()
	for n := max(c.copied, source.Retired); n < source.Born; n++ {
		to[c.ring.Born%uint64(len(to))] = from[n%uint64(len(from))]
		c.ring.Born++
	}
	c.copied = source.Born
	c.ring.Retired, c.ring.Now = c.ring.Born-(source.Born-source.Retired), source.Now
	return c.ring
}

// A fontCopy is good only for what a renderer reads: the atlas, its filled rows and its version.
type fontCopy struct {
	font  draw.Font
	atlas *image.Gray
}

func (c *fontCopy) follow(source *draw.Font) *draw.Font {
	if source == nil {
		return nil
	}
	if c.atlas == nil {
		c.atlas = image.NewGray(source.Atlas.Rect)
	}
	if source.Version != c.font.Version {
		copy(c.atlas.Pix, source.Atlas.Pix[:source.FilledRows()*source.Atlas.Stride])
		c.font = *source
		c.font.Atlas = c.atlas
	}
	return &c.font
}
