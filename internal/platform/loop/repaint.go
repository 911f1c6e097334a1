package loop

import (
	"slices"

	"numberhunt/render/draw"
)

// lastPicture lets a game left on a menu or in pause stop drawing, and spare the battery.
type lastPicture struct {
	look  look
	quads []draw.Quad
	owed  int // pictures to draw even if nothing changes
}

type look struct {
	framebuffer       draw.Vec
	background, flash draw.Color
	poses             [draw.Groups]draw.Pose
	hasParticles      bool
	atlas             int // a glyph may have taken another's place in it
}

// outdatedBy reports whether the list needs drawing, and if so takes it as drawn.
func (p *lastPicture) outdatedBy(list *draw.List, framebuffer draw.Vec) bool {
	if framebuffer.X < 1 || framebuffer.Y < 1 {
		p.forget()
		return false // minimised
	}
	hasParticles := list.Particles != nil && list.Particles.Born > list.Particles.Retired
	next := look{framebuffer, list.Background, list.Flash, list.GroupPoses, hasParticles, 0}
	if list.Font != nil {
		next.atlas = list.Font.Version
	}
	if p.owed == 0 && !hasParticles && next == p.look && slices.Equal(list.Quads, p.quads) {
		return false
	}
	p.owed = max(p.owed-1, 0)
	p.look, p.quads = next, append(slices.Grow(p.quads[:0], cap(list.Quads)), list.Quads...)
	return true
}

// forget makes the next two lists new pictures. A driver may learn that the window has
// a new size only as it presents, and draw the first of them into a buffer of the old size.
func (p *lastPicture) forget() { p.owed = 2 }
