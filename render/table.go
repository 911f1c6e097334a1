package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// One instance is this many quads, as drivers are slow over instances of four vertices. common.glsl agrees.
const quadsPerInstance = 64

// The texture units.
const (
	atlasUnit = iota
	pieceUnit
	particleUnit
	keptUnit
)

// A table is a GPU buffer of rows, which a vertex shader reads as a texture. Each row is drawn as a quad.
type table[Row comparable] struct{ buffer uint32 }

func newTable[Row comparable](unit uint32) table[Row] {
	var t table[Row]
	gl.GenBuffers(1, &t.buffer)
	t.resize(1)
	newTexture(unit, gl.TEXTURE_BUFFER)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32UI, t.buffer)
	return t
}

func (table[Row]) bytes(rows int) int {
	var row Row
	return rows * int(unsafe.Sizeof(row))
}

// resize empties the table. Keep to one size: for some others, Mesa compiles every program again.
func (t table[Row]) resize(rows int) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	gl.BufferData(gl.TEXTURE_BUFFER, t.bytes(rows), nil, gl.DYNAMIC_DRAW)
}

func (t table[Row]) write(at int, rows []Row) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	gl.BufferSubData(gl.TEXTURE_BUFFER, t.bytes(at), t.bytes(len(rows)), unsafe.Pointer(unsafe.SliceData(rows)))
}

// newTexture leaves the texture bound to its unit for good, and that unit active.
func newTexture(unit, kind uint32) (texture uint32) {
	gl.GenTextures(1, &texture)
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(kind, texture)
	return texture
}

// bindQuadIndices gives each quad of an instance two triangles, whose corners are in the order of a strip.
// A software driver knows such a pair for a rectangle, if it is upright, and fills it more quickly.
func bindQuadIndices() {
	indices := make([]uint16, 0, 6*quadsPerInstance)
	for quad := range uint16(quadsPerInstance) {
		first := 4 * quad
		indices = append(indices, first, first+1, first+2, first+2, first+1, first+3)
	}
	var array, buffer uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 2*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)
}
