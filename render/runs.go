package render

import "numberhunt/render/draw"

// A shapeSet has a bit for each shape, in the order of shapes.glsl.
type shapeSet uint8

const (
	boxes shapeSet = 1 << iota
	arcs
	glyphs
	glows
	flames
	rays

	general = boxes | arcs | glyphs
)

// programSets has what each quad program can draw. Glows, flames and rays are
// large, so each has a program that does nothing else.
var programSets = [...]shapeSet{general, boxes, glows, flames, rays}

func shapesOf(q *draw.Quad) shapeSet { return 1 << q.Shape }

// nextRun says how many pieces from the start to draw in one call, and with which program.
func nextRun(pieces []piece) (program shapeSet, count int) {
	program = shapesOf(&pieces[0].Quad)
	allowed := program
	if program&general != 0 {
		allowed = general
	}
	for ; count < len(pieces) && shapesOf(&pieces[count].Quad)&allowed != 0; count++ {
		if allowed == general && !pieces[count].IsBox() {
			program = general
		}
	}
	return program, count
}
