// Package shaders holds the GLSL that the renderer compiles.
package shaders

import (
	_ "embed" // for the sources
	"fmt"
)

var (
	//go:embed common.glsl
	common string
	//go:embed shapes.glsl
	shapes string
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

// Quads draws boxes, arcs, text and stencils, and applies squash and shake.
func Quads() Program { return QuadsOf(0b111) }

// Boxes is Quads without arcs and text.
func Boxes() Program { return QuadsOf(0b1) }

// QuadsOf draws only some shapes: bit n of the set stands for the quads whose Shape is n. A software
// driver runs every branch for every pixel, so a program with fewer draws large surfaces in much less time.
// With no shapes at all, it fills each quad to its corners.
func QuadsOf(set uint8) Program {
	start := fmt.Sprintf("%s#define SHAPES %d\n%s", common, set, shapes)
	return Program{start + quadVertex, start + quadFragment}
}

// Particles moves and draws debris and confetti.
func Particles() Program { return Program{common + particleVertex, common + particleFragment} }
