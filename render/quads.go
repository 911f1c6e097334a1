package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
	"numberhunt/shaders"
)

// quadPass draws shapes and text.
type quadPass struct {
	table    table[piece]
	programs map[shapeSet]quadProgram

	frames uint64
	pieces []piece
	under  int // how many of them lie under the particles

	openings     []image.Rectangle
	atlasVersion int
}

type quadProgram struct {
	program
	posesUniform int32
}

func newQuadPass() (*quadPass, error) {
	pass := &quadPass{programs: map[shapeSet]quadProgram{}, pieces: make([]piece, 0, 2048), openings: make([]image.Rectangle, 0, 64)}
	// The other programs are linked at first use, which keeps them out of the launch.
	err := pass.link(general)
	if err != nil {
		return nil, err
	}
	pass.table = newTable[piece](pieceUnit)
	newTexture(atlasUnit, gl.TEXTURE_2D)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return pass, nil
}

func (p *quadPass) link(set shapeSet) error {
	linked, err := link(shaders.QuadsOf(uint8(set)))
	if err == nil {
		p.programs[set] = quadProgram{linked, linked.uniform("groupPoses")}
	}
	return err
}

func (p *quadPass) program(set shapeSet) quadProgram {
	if _, linked := p.programs[set]; !linked {
		err := p.link(set)
		if err != nil {
			panic(err) // the driver has already accepted the same source with another constant in it
		}
	}
	return p.programs[set]
}

func (p *quadPass) upload(f *frame) {
	if font := f.Font; font != nil && font.Version != p.atlasVersion {
		gl.ActiveTexture(gl.TEXTURE0 + atlasUnit)
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, int32(font.Atlas.Rect.Dx()), int32(font.FilledRows()), 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(font.Atlas.Pix))
		p.atlasVersion = font.Version
	}
	p.pieces = appendPieces(p.pieces[:0], f.Quads[:f.Under], f.view.Scale)
	p.under = len(p.pieces)
	p.pieces = appendPieces(p.pieces, f.Quads[f.Under:], f.view.Scale)
	if len(p.pieces) > 0 {
		// New storage saves the driver a wait for the last frame.
		p.table.resize(cap(p.pieces))
		p.table.write(0, p.pieces)
	}
	p.frames++
}

func (p *quadPass) drawRange(f *frame, from, to int) (calls int) {
	for from < to {
		set, count := nextRun(p.pieces[from:to])
		if set&^general == 0 && p.frames <= 2 {
			set = general // so that a first picture, and a rehearsal of it, wait for fewer programs to be compiled
		}
		calls += p.drawWith(set, f, span{from, from + count})
		from += count
	}
	return calls
}

func (p *quadPass) drawWith(set shapeSet, f *frame, run span) (calls int) {
	program := p.program(set)
	program.use(f.size, f.Flash)
	gl.Uniform4fv(program.posesUniform, 2*draw.Groups, &f.GroupPoses[0].Anchor.X)
	if set == solids && f.areOpaque(p.pieces[run.from:run.to]) {
		// With no blending, a software driver also drops whatever it was going to draw underneath.
		gl.Disable(gl.BLEND)
		defer gl.Enable(gl.BLEND)
	}
	if set != rays && set != glows {
		return program.draw(run)
	}
	// Light is wide and costly, and most of it lies behind the board and the panels.
	p.openings = f.appendOpenings(p.openings[:0], p.pieces[run.from:run.to], p.pieces[run.to:])
	for _, opening := range p.openings {
		f.scissor(opening)
		calls += program.draw(run)
	}
	f.scissor(f.clip)
	return calls
}
