package render

import (
	"slices"

	"numberhunt/render/draw"
)

// A shapeSet has a bit for each shape, in the order of shapes.glsl.
type shapeSet uint8

const (
	boxes shapeSet = 1 << iota
	arcs
	glyphs
	glows
	flames
	rays
	roundFills // boxes that are filled, and whose corners are well rounded

	solids  shapeSet = 0
	general          = boxes | arcs | glyphs | roundFills
)

// programSets has what each quad program can draw. A software driver runs
// every branch of a shader for every pixel, so most can draw only one thing.
var programSets = [...]shapeSet{general, solids, boxes | roundFills, glyphs, glows, flames, rays, roundFills}

// A draw call costs as much as shading this many canvas units squared with a program that
// knows more than it needs to. The general one wastes the most.
const (
	callInSpareArea   = 120 * 120
	callInGeneralArea = 60 * 60
)

func shapeOf(q *draw.Quad) shapeSet { return 1 << q.Shape }

// nextRun says how many pieces from the start to draw in one call, and with which program.
func nextRun(pieces []piece) (program shapeSet, count int) {
	run := nextStreak(pieces)
	for run.count < len(pieces) {
		next := nextStreak(pieces[run.count:])
		if !run.sharesACallWith(next) {
			break
		}
		run = streak{run.shapes | next.shapes, run.count + next.count, run.area + next.area}
	}
	return programFor(run.shapes), run.count
}

func programFor(shapes shapeSet) shapeSet {
	switch {
	case shapes&^(boxes|roundFills) == 0 && shapes&boxes != 0:
		return boxes | roundFills
	case shapes != arcs && slices.Contains(programSets[:], shapes):
		return shapes
	}
	return general
}

// A streak is some pieces in a row.
type streak struct {
	shapes shapeSet
	count  int
	area   float32
}

// nextStreak is the pieces from the start that have one shape.
func nextStreak(pieces []piece) streak {
	s := streak{shapes: pieces[0].needs}
	for ; s.count < len(pieces) && pieces[s.count].needs == s.shapes; s.count++ {
		s.area += pieces[s.count].area()
	}
	return s
}

func (s streak) sharesACallWith(next streak) bool {
	if s.shapes&general == 0 || next.shapes&general == 0 {
		return false
	}
	shared, wasted := programFor(s.shapes|next.shapes), float32(0)
	for _, each := range [...]streak{s, next} {
		if programFor(each.shapes) != shared {
			wasted += each.area
		}
	}
	return wasted < callInGeneralArea || shared != general && wasted < callInSpareArea
}
