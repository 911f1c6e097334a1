package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// An attribute says where one shader input lies in an instance. Its place in a
// list is its location in the shader.
type attribute struct {
	offset  uintptr
	count   int32
	kind    uint32
	integer bool
}

// instances is a GPU buffer of T, each drawn as a quad.
type instances[T comparable] struct {
	array, buffer uint32
	attributes    []attribute
}

func newInstances[T comparable](attributes []attribute) *instances[T] {
	b := &instances[T]{attributes: attributes}
	gl.GenVertexArrays(1, &b.array)
	gl.GenBuffers(1, &b.buffer)
	gl.BindVertexArray(b.array)
	bindQuadIndices(1)
	for location := range uint32(len(attributes)) {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribDivisor(location, 1)
	}
	return b
}

func (b *instances[T]) stride() int {
	var instance T
	return int(unsafe.Sizeof(instance))
}

// replace gives the buffer new storage, so the driver need not wait for the last frame.
func (b *instances[T]) replace(items []T) {
	gl.BindBuffer(gl.ARRAY_BUFFER, b.buffer)
	gl.BufferData(gl.ARRAY_BUFFER, len(items)*b.stride(), unsafe.Pointer(unsafe.SliceData(items)), gl.DYNAMIC_DRAW)
}

// draw reports how many calls it made. OpenGL 4.1 cannot start from a given
// instance, so the attributes are pointed at it instead.
func (b *instances[T]) draw(from, to int) (calls int) {
	if from == to {
		return 0
	}
	gl.BindVertexArray(b.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, b.buffer)
	for location, a := range b.attributes {
		offset := uintptr(from*b.stride()) + a.offset
		if a.integer {
			gl.VertexAttribIPointerWithOffset(uint32(location), a.count, a.kind, int32(b.stride()), offset)
		} else {
			gl.VertexAttribPointerWithOffset(uint32(location), a.count, a.kind, a.kind != gl.FLOAT, int32(b.stride()), offset)
		}
	}
	gl.DrawElementsInstanced(gl.TRIANGLES, 6, gl.UNSIGNED_SHORT, nil, int32(to-from))
	return 1
}
