package render

import "image"

// appendOpenings lists rectangles, none overlapping, that hold all of a run which later surfaces leave in sight.
func (f *frame) appendOpenings(openings []image.Rectangle, run, later []piece) []image.Rectangle {
	var bounds image.Rectangle
	for i := range run {
		bounds = bounds.Union(f.bounds(&run[i].Quad).Intersect(f.whole))
	}
	openings = append(openings, f.clip)
	for i := range later {
		if later[i].part != middle {
			continue
		}
		hidden := f.hides(&later[i].Quad)
		if saved := hidden.Intersect(bounds); float32(saved.Dx()*saved.Dy()) >= smallestCover*f.view.Scale*f.view.Scale {
			openings = subtract(openings, hidden)
		}
	}
	return openings
}

// In canvas units squared, a surface that hides less than this is not worth the draw calls that go around it.
const smallestCover = 250 * 250

// subtract replaces each rectangle that the hole touches with the strips beside, above and below the hole.
func subtract(rectangles []image.Rectangle, hole image.Rectangle) []image.Rectangle {
	count := len(rectangles)
	for _, r := range rectangles[:count] {
		h := hole.Intersect(r)
		if h.Empty() {
			rectangles = append(rectangles, r)
			continue
		}
		for _, strip := range [...]image.Rectangle{
			image.Rect(r.Min.X, r.Min.Y, h.Min.X, r.Max.Y), image.Rect(h.Max.X, r.Min.Y, r.Max.X, r.Max.Y),
			image.Rect(h.Min.X, r.Min.Y, h.Max.X, h.Min.Y), image.Rect(h.Min.X, h.Max.Y, h.Max.X, r.Max.Y),
		} {
			if !strip.Empty() {
				rectangles = append(rectangles, strip)
			}
		}
	}
	return append(rectangles[:0], rectangles[count:]...)
}
