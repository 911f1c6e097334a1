package main

import (
	"slices"
	"time"

	"numberhunt/render/draw"
)

// Even an unchanged picture is drawn this often, to mend what another window covered.
const repaintEvery = 250 * time.Millisecond

// lastPicture lets a game left on a menu or in pause stop drawing, and spare the battery.
type lastPicture struct {
	at    time.Duration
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
func (p *lastPicture) outdatedBy(list *draw.List, framebuffer draw.Vec, now time.Duration) bool {
	hasParticles := list.Particles != nil && list.Particles.Born > list.Particles.Retired
	next := look{framebuffer, list.Background, list.Flash, list.GroupPoses, hasParticles}
	if !hasParticles && next == p.look && now-p.at < repaintEvery && slices.Equal(list.Quads, p.quads) {
		return false
	}
	p.at, p.look, p.quads = now, next, append(slices.Grow(p.quads[:0], cap(list.Quads)), list.Quads...)
	return true
}
