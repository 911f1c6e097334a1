package present

import (
	"sync"

	"numberhunt/render/draw"
)

// A Patch is a small part of a newer frame. A screen draws it over the frame that it was
// working on, just before showing that, so a tap need not wait for a software driver's next frame.
type Patch struct {
	Area draw.Rect
	List draw.List // right only inside the area
}

const (
	mostPatches = 4
	// No pose moves a tile's neighbours further than this.
	poseReach = 24
)

// patches are those of the frame that is being drawn.
type patches struct {
	lock  sync.Mutex
	open  bool // until the screen has taken them
	all   [mostPatches]Patch
	count int
}

func (p *patches) reopen() {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.open, p.count = true, 0
}

// add keeps the frame's shake, flash and particles, so that the patch meets what is around it.
func (p *patches) add(frame, newer *draw.List, area draw.Rect) {
	p.lock.Lock()
	defer p.lock.Unlock()
	hasNewGlyphs := newer.Font != nil && (frame.Font == nil || newer.Font.Version != frame.Font.Version)
	if !p.open || p.count == mostPatches || hasNewGlyphs {
		return
	}
	patch := &p.all[p.count]
	p.count++
	quads := appendNear(patch.List.Quads[:0], newer.Quads[:newer.Under], area)
	patch.Area, patch.List = area, *frame
	patch.List.Under = len(quads)
	patch.List.Quads = appendNear(quads, newer.Quads[newer.Under:], area)
}

func (p *patches) take() []Patch {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.open = false
	return p.all[:p.count]
}

func appendNear(near, quads []draw.Quad, area draw.Rect) []draw.Quad {
	area = area.Grow(poseReach)
	for i := range quads {
		q := &quads[i]
		reach := q.Half
		if q.Angle != 0 {
			reach = draw.Vec{X: reach.Len(), Y: reach.Len()}
		}
		gap := q.Center.Add(q.Pose.Slide).Sub(area.Center())
		isRay := q.Half == draw.Vec{} // which has no end
		if isRay || max(gap.X, -gap.X) < reach.X+area.W/2 && max(gap.Y, -gap.Y) < reach.Y+area.H/2 {
			near = append(near, *q)
		}
	}
	return near
}
