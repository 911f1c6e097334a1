// Package shaders holds the GLSL that the renderer compiles.
package shaders

import _ "embed" // for the sources

var (
	//go:embed common.glsl
	common string
	//go:embed quad.vert
	quadVertex string
	//go:embed quad.frag
	quadFragment string
	//go:embed particle.vert
	particleVertex string
	//go:embed particle.frag
	particleFragment string
)

// Program is the complete source of each stage.
type Program struct{ Vertex, Fragment string }

// Quads draws shapes and text, and applies squash and shake.
func Quads() Program { return Program{common + quadVertex, common + quadFragment} }

// Particles moves and draws debris and confetti.
func Particles() Program { return Program{common + particleVertex, common + particleFragment} }
