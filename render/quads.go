package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
	"numberhunt/shaders"
)

// quadPass draws shapes and text.
type quadPass struct {
	*instances[piece]
	programs map[shapeSet]quadProgram

	frames uint64
	pieces []piece
	under  int // how many of them lie under the particles

	atlas        uint32
	atlasVersion int
}

type quadProgram struct {
	program
	posesUniform int32
}

func newQuadPass() (*quadPass, error) {
	pass := &quadPass{programs: map[shapeSet]quadProgram{}, pieces: make([]piece, 0, 2048)}
	// The other programs are linked at first use, which keeps them out of the launch.
	err := pass.link(general)
	if err != nil {
		return nil, err
	}
	var q piece
	pass.instances = newInstances[piece]([]attribute{
		{unsafe.Offsetof(q.Center), 4, gl.FLOAT, false},
		{unsafe.Offsetof(q.Detail), 4, gl.FLOAT, false},
		{unsafe.Offsetof(q.Pose), 4, gl.FLOAT, false},
		{unsafe.Offsetof(q.Pose) + unsafe.Offsetof(q.Pose.Slide), 4, gl.FLOAT, false},
		{unsafe.Offsetof(q.Angle), 1, gl.FLOAT, false},
		{unsafe.Offsetof(q.Color), 4, gl.UNSIGNED_BYTE, false},
		{unsafe.Offsetof(q.Shape), 3, gl.UNSIGNED_BYTE, true},
		{unsafe.Offsetof(q.side), 2, gl.FLOAT, false},
	})
	gl.GenTextures(1, &pass.atlas)
	gl.BindTexture(gl.TEXTURE_2D, pass.atlas)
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

func (p *quadPass) upload(list *draw.List) {
	if font := list.Font; font != nil && font.Version != p.atlasVersion {
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, int32(font.Atlas.Rect.Dx()), int32(font.FilledRows()), 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(font.Atlas.Pix))
		p.atlasVersion = font.Version
	}
	p.pieces = appendPieces(p.pieces[:0], list.Quads[:list.Under])
	p.under = len(p.pieces)
	p.pieces = appendPieces(p.pieces, list.Quads[list.Under:])
	p.replace(p.pieces)
	p.frames++
}

func (p *quadPass) drawRange(list *draw.List, from, to int, framebuffer draw.Vec) (calls int) {
	for from < to {
		set, count := nextRun(p.pieces[from:to])
		if set&^general == 0 && p.frames <= 2 {
			set = general // so that a first picture, and a rehearsal of it, wait for fewer programs to be compiled
		}
		calls += p.drawWith(set, list, from, from+count, framebuffer)
		from += count
	}
	return calls
}

func (p *quadPass) drawWith(set shapeSet, list *draw.List, from, to int, framebuffer draw.Vec) (calls int) {
	program := p.program(set)
	program.use(framebuffer, list.Flash)
	gl.Uniform4fv(program.posesUniform, 2*draw.Groups, &list.GroupPoses[0].Anchor.X)
	if set == solids && areOpaque(p.pieces[from:to], list) {
		// With no blending, a software driver also drops whatever it was going to draw underneath.
		gl.Disable(gl.BLEND)
		defer gl.Enable(gl.BLEND)
	}
	return p.draw(from, to)
}

func areOpaque(pieces []piece, list *draw.List) bool {
	for i := range pieces {
		if q := &pieces[i]; q.Color.A < 255 || q.Pose.Fade != 0 || list.GroupPoses[q.Group].Fade != 0 {
			return false
		}
	}
	return true
}
