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
func Quads() Program { return quads("false") }

// Boxes is Quads without arcs and text. A software driver runs every branch for
// every pixel, so this draws the large surfaces in much less time.
func Boxes() Program { return quads("true") }

func quads(onlyBoxes string) Program {
	return Program{common + quadVertex, common + "const bool ONLY_BOXES = " + onlyBoxes + ";\n" + quadFragment}
}

// Particles moves and draws debris and confetti.
func Particles() Program { return Program{common + particleVertex, common + particleFragment} }
