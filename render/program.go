package render

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
	"numberhunt/shaders"
)

// A program is a linked pair of shaders, with the uniforms of common.glsl.
type program struct {
	id                         uint32
	toClip, pixel, flash, span int32
}

func link(source shaders.Program) (program, error) {
	p := program{id: gl.CreateProgram()}
	for stage, text := range map[uint32]string{gl.VERTEX_SHADER: source.Vertex, gl.FRAGMENT_SHADER: source.Fragment} {
		shader := gl.CreateShader(stage)
		lines, free := gl.Strs(text + "\x00")
		gl.ShaderSource(shader, 1, lines, nil)
		free()
		gl.CompileShader(shader)
		if err := failure(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); err != nil {
			return p, err
		}
		gl.AttachShader(p.id, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(p.id)
	if err := failure(p.id, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); err != nil {
		return p, err
	}
	p.toClip, p.pixel, p.flash, p.span = p.uniform("toClip"), p.uniform("pixel"), p.uniform("flash"), p.uniform("span")
	for sampler, unit := range map[string]int32{"atlas": atlasUnit, "pieces": pieceUnit, "particles": particleUnit} {
		gl.ProgramUniform1i(p.id, p.uniform(sampler), unit)
	}
	return p, nil
}

func failure(object, step uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) error {
	var status, length int32
	if get(object, step, &status); status == gl.TRUE {
		return nil
	}
	log := make([]byte, 1024)
	getLog(object, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver rejected a shader: %s", strings.Join(strings.Fields(string(log[:length])), " "))
}

func (p program) uniform(name string) int32 { return gl.GetUniformLocation(p.id, gl.Str(name+"\x00")) }

// use selects the program and aims it at a framebuffer.
func (p program) use(framebuffer draw.Vec, flash draw.Color) {
	view := draw.Fit(framebuffer)
	gl.UseProgram(p.id)
	gl.Uniform4f(p.toClip,
		2*view.Scale/framebuffer.X, -2*view.Scale/framebuffer.Y,
		2*view.Origin.X/framebuffer.X-1, 1-2*view.Origin.Y/framebuffer.Y)
	gl.Uniform1f(p.pixel, 1/view.Scale)
	gl.Uniform4f(p.flash, unit(flash.R), unit(flash.G), unit(flash.B), unit(flash.A))
}

// A span is some rows of a table.
type span struct{ from, to int }

// draw reports how many calls it made.
func (p program) draw(rows span) (calls int) {
	count := int32(rows.to - rows.from)
	if count == 0 {
		return 0
	}
	gl.Uniform2i(p.span, int32(rows.from), int32(rows.to))
	gl.DrawElementsInstanced(gl.TRIANGLES, 6*min(count, quadsPerInstance), gl.UNSIGNED_SHORT, nil, (count+quadsPerInstance-1)/quadsPerInstance)
	return 1
}

func unit(channel uint8) float32 { return float32(channel) / 255 }
