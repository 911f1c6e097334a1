package main

import (
	"slices"

	"numberhunt/render/draw"
)

// lastPicture lets a game left on a menu or in pause stop drawing, and spare the battery.
type lastPicture struct {
	look  look
	quads []draw.Quad
}

type look struct {
	framebuffer       draw.Vec
	background, flash draw.Color
	poses             [draw.Groups]draw.Pose
	hasParticles      bool
}

// outdatedBy reports whether the list needs drawing, and if so takes it as drawn.
func (p *lastPicture) outdatedBy(list *draw.List, framebuffer draw.Vec) bool {
	if framebuffer.X < 1 || framebuffer.Y < 1 {
		p.forget()
		return false // minimised
	}
	hasParticles := list.Particles != nil && list.Particles.Born > list.Particles.Retired
	next := look{framebuffer, list.Background, list.Flash, list.GroupPoses, hasParticles}
	if !hasParticles && next == p.look && slices.Equal(list.Quads, p.quads) {
		return false
	}
	p.look, p.quads = next, append(slices.Grow(p.quads[:0], cap(list.Quads)), list.Quads...)
	return true
}

// forget makes any list a new picture.
func (p *lastPicture) forget() { p.look = look{} }
