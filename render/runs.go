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

	solids  shapeSet = 0
	general          = boxes | arcs | glyphs
)

// programSets has what each quad program can draw. A software driver runs
// every branch of a shader for every pixel, so most can draw only one thing.
var programSets = [...]shapeSet{general, solids, boxes, glyphs, glows, flames, rays}

// A streak of one shape that covers less than this, in canvas units squared, is not worth a draw call of its own.
const smallestStreak = 100 * 100

func shapeOf(q *draw.Quad) shapeSet { return 1 << q.Shape }

// nextRun says how many pieces from the start to draw in one call, and with which program.
func nextRun(pieces []piece) (program shapeSet, count int) {
	for count < len(pieces) {
		shape, length, alone := nextStreak(pieces[count:])
		switch {
		case alone && count == 0:
			return shape, length
		case alone:
			return programFor(program), count
		}
		program, count = program|shape, count+length
	}
	return programFor(program), count
}

func programFor(shapes shapeSet) shapeSet {
	if shapes == boxes || shapes == glyphs {
		return shapes
	}
	return general
}

// nextStreak counts the pieces from the start that have one shape, and says whether to draw them alone.
func nextStreak(pieces []piece) (shape shapeSet, length int, alone bool) {
	shape = pieces[0].needs()
	var area float32
	for ; length < len(pieces) && pieces[length].needs() == shape; length++ {
		area += pieces[length].area()
	}
	return shape, length, shape&general == 0 || shape != arcs && area >= smallestStreak
}
