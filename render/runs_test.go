package render

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"numberhunt/render/draw"
)

var ink = draw.Hex(0xFFFFFF)

func programsFor(list *draw.List) (programs []shapeSet) {
	for pieces := appendPieces(nil, list.Quads, 1); len(pieces) > 0; {
		program, count := nextRun(pieces)
		programs, pieces = append(programs, program), pieces[count:]
	}
	return programs
}

func TestLargeSurfacesGetTheCheapestProgramAndScrapsShareACall(t *testing.T) {
	list, tile := draw.NewList(), draw.Rect{W: 60, H: 60}
	list.Box(draw.Rect{W: 220, H: 690}, 24, ink)
	for range 100 {
		list.Box(tile, 10, ink)
	}
	for range 100 {
		list.Text(draw.Vec{}, "88", draw.Style{Size: 28, Color: ink})
	}
	for range 20 {
		list.Disc(draw.Vec{}, 10, ink)
		list.Arc(draw.Vec{}, 10, 2, 0.5, ink)
		list.Text(draw.Vec{}, "8", draw.Style{Size: 14, Color: ink})
	}
	list.Glow(tile, 10, 4, ink)
	if got := programsFor(list); !slices.Equal(got, []shapeSet{solids, roundFills, glyphs, general, glows}) {
		t.Errorf("the programs are %b", got)
	}
}

func TestEveryPieceIsDrawnByAProgramThatKnowsItsShape(t *testing.T) {
	list := draw.NewList()
	rapid.Check(t, func(t *rapid.T) {
		list.Reset(ink)
		for range rapid.IntRange(1, 30).Draw(t, "quads") {
			size := rapid.SampledFrom([]float32{10, 80, 400}).Draw(t, "size")
			r := draw.Rect{W: size, H: size}
			[...]func(){
				func() { list.Box(r, 8, ink) },
				func() { list.Outline(r, 8, 2, ink) },
				func() { list.Arc(draw.Vec{}, size, 2, 0.5, ink) },
				func() { list.Text(draw.Vec{}, "8", draw.Style{Size: size, Color: ink}) },
				func() { list.Halo(r, 8, 8, ink) },
				func() { list.Flame(draw.Vec{Y: size}, draw.Vec{}, size, 0, ink) },
				func() { list.Ray(draw.Vec{}, 0, 0.1, 0, size, ink) },
			}[rapid.IntRange(0, 6).Draw(t, "shape")]()
		}
		for pieces := appendPieces(nil, list.Quads, 1); len(pieces) > 0; {
			program, count := nextRun(pieces)
			unknown := func(p piece) bool { return p.needs&^program != 0 || p.needs == solids && program != solids }
			if count == 0 || !slices.Contains(programSets[:], program) || slices.ContainsFunc(pieces[:count], unknown) {
				t.Fatalf("program %b for %d pieces", program, count)
			}
			pieces = pieces[count:]
		}
	})
}
