package render

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"numberhunt/render/draw"
)

// A keptPicture holds the areas of a list's OftenStill that have stopped changing. An area is copied into it in the
// second frame that has the same quads there. From the third, those that lie wholly inside are left out, and the
// copy is laid over the finished frame.
type keptPicture struct {
	framebuffer, texture uint32
	size                 image.Point
	target               int32 // the caller's framebuffer; as a local, cgo would allocate it

	backdrop backdrop
	areas    []area
	// What shows in each area, one area after another, in this frame and the one before.
	layers, before []layer

	bounds, particles []image.Rectangle // of each quad, and of each live particle
	row               row
	held              []image.Rectangle // the areas that are kept
	rest              []draw.Quad
}

// A row lists the quads at one height. Tiles come row by row, so each need not look through all the quads.
type row struct {
	band  image.Rectangle
	quads []int // from the top down
}

// A backdrop is what every area depends on.
type backdrop struct {
	size              draw.Vec
	background, flash draw.Color
	atlas             int // a glyph may have taken another's place in it
}

type area struct {
	pixels image.Rectangle
	layers span
	state  areaState
}

// An area moves on by one state for each frame in which it stays the same.
type areaState uint8

const (
	changed areaState = iota
	newlyStill
	kept
)

type layer struct {
	quad      draw.Quad
	groupPose draw.Pose
}

func newKeptPicture() *keptPicture {
	const room = 2048
	k := &keptPicture{
		areas: make([]area, 0, 128), layers: make([]layer, 0, room), before: make([]layer, 0, room),
		bounds: make([]image.Rectangle, 0, room), rest: make([]draw.Quad, 0, room), row: row{quads: make([]int, 0, room)},
		particles: make([]image.Rectangle, 0, draw.MaxParticles), held: make([]image.Rectangle, 0, 128),
	}
	gl.GenFramebuffers(1, &k.framebuffer)
	k.texture = newTexture(keptUnit, gl.TEXTURE_2D)
	return k
}

// compare finds the state of each area in a new frame.
func (k *keptPicture) compare(f *frame) {
	now := backdrop{size: f.size, background: f.Background, flash: f.Flash}
	if f.Font != nil {
		now.atlas = f.Font.Version
	}
	if now != k.backdrop || len(f.OftenStill) != len(k.areas) {
		k.backdrop, k.areas = now, append(k.areas[:0], make([]area, len(f.OftenStill))...)
	}
	if len(k.areas) == 0 {
		return
	}
	k.layers, k.before, k.bounds = k.before[:0], k.layers, k.bounds[:0]
	for i := range f.Quads {
		k.bounds = append(k.bounds, f.bounds(&f.Quads[i]))
	}
	k.particles = f.appendParticleBounds(k.particles[:0])
	k.held, k.row.band = k.held[:0], image.Rectangle{}
	for i, r := range f.OftenStill {
		k.areas[i] = k.follow(k.areas[i], f.pixelsOf(r).Intersect(f.whole), f)
		if k.areas[i].state == kept {
			k.held = append(k.held, k.areas[i].pixels)
		}
	}
	k.leaveOut(f)
}

// follow lists what shows in an area, from the top down, and compares that with the frame before.
func (k *keptPicture) follow(was area, pixels image.Rectangle, f *frame) area {
	for i := range k.particles {
		if overlap(&k.particles[i], &pixels) {
			return area{}
		}
	}
	first := len(k.layers)
	for _, i := range k.quadsLevelWith(pixels, f) {
		if !overlap(&k.bounds[i], &pixels) {
			continue
		}
		q := &f.Quads[i]
		k.layers = append(k.layers, layer{*q, f.GroupPoses[q.Group]})
		if pixels.In(k.bounds[i]) && pixels.In(f.hides(q)) {
			break
		}
	}
	now := area{pixels: pixels, layers: span{first, len(k.layers)}}
	if pixels == was.pixels && slices.Equal(k.layers[first:], k.before[was.layers.from:was.layers.to]) {
		now.state = min(was.state+1, kept)
	}
	return now
}

func (k *keptPicture) quadsLevelWith(pixels image.Rectangle, f *frame) []int {
	if band := image.Rect(0, pixels.Min.Y, f.whole.Max.X, pixels.Max.Y); band != k.row.band {
		k.row = row{band, k.row.quads[:0]}
		for i := len(k.bounds) - 1; i >= 0; i-- {
			if overlap(&k.bounds[i], &band) {
				k.row.quads = append(k.row.quads, i)
			}
		}
	}
	return k.row.quads
}

func (k *keptPicture) holds(r *image.Rectangle) bool {
	for i := range k.held {
		if overlap(r, &k.held[i]) && r.In(k.held[i]) {
			return true
		}
	}
	return false
}

// overlap is asked tens of thousands of times a frame, so it leaves out image's checks for empty rectangles.
func overlap(a, b *image.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// leaveOut takes from the frame the quads that only kept areas show.
func (k *keptPicture) leaveOut(f *frame) {
	k.rest = k.rest[:0]
	under := 0
	for i := range k.bounds {
		if !k.holds(&k.bounds[i]) {
			k.rest = append(k.rest, f.Quads[i])
		}
		if i < f.Under {
			under = len(k.rest)
		}
	}
	f.Quads, f.Under = k.rest, under
}

// exchange finishes a frame with the kept areas, and then keeps those that are newly still.
func (k *keptPicture) exchange(f *frame) {
	if !slices.ContainsFunc(k.areas, func(a area) bool { return a.state >= newlyStill }) {
		return
	}
	gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &k.target)
	target := uint32(k.target)
	defer gl.BindFramebuffer(gl.FRAMEBUFFER, target)
	k.fit(f.whole.Max)
	k.copyAreas(kept, k.framebuffer, target, f)
	k.copyAreas(newlyStill, target, k.framebuffer, f)
}

// fit gives the picture a window's order of colours, so that a software driver copies it as plain memory.
func (k *keptPicture) fit(size image.Point) {
	if size == k.size {
		return
	}
	k.size = size
	gl.ActiveTexture(gl.TEXTURE0 + keptUnit)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, int32(size.X), int32(size.Y), 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.BindFramebuffer(gl.FRAMEBUFFER, k.framebuffer)
	gl.FramebufferTexture(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, k.texture, 0)
}

// copyAreas turns each area upside down in the picture, as a window's rows run the other way in memory.
func (k *keptPicture) copyAreas(state areaState, from, to uint32, f *frame) {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, from)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, to)
	for _, a := range k.areas {
		if a.state == state {
			x, y, width, height := f.fromBottom(a.pixels)
			gl.BlitFramebuffer(x, y, x+width, y+height, x, y+height, x+width, y, gl.COLOR_BUFFER_BIT, gl.NEAREST)
		}
	}
}
