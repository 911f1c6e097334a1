package render

import "github.com/go-gl/gl/v4.1-core/gl"

// bindQuadIndices gives the bound vertex array two triangles for each of a number of quads, whose corners are in
// the order of a strip. A software driver knows such a pair for a rectangle, if it is upright, and fills it more quickly.
func bindQuadIndices(quads int) {
	indices := make([]uint16, 0, 6*quads)
	for quad := range uint16(quads) {
		first := 4 * quad
		indices = append(indices, first, first+1, first+2, first+2, first+1, first+3)
	}
	var buffer uint32
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer)
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 2*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)
}
