package draw

import "image"

const (
	atlasSize = 2560
	slotSize  = 88 // holds a Han character with its margin
	slotsARow = atlasSize / slotSize
)

// A moment counts the lists that have been filled.
type moment uint64

// shelves shares out the atlas. The fields that are kept for good are packed in rows at the top.
// Under them is a grid of slots for the rest, where the one that was drawn longest ago makes way.
type shelves struct {
	pen       image.Point // where the next kept field goes
	rowHeight int

	slotsTop int
	slots    []*field // nil while kept fields are still being added
	now      moment
}

// FilledRows is how many of the atlas's rows, from the top, hold glyphs.
func (f *Font) FilledRows() int {
	return f.pen.Y + f.rowHeight + (len(f.slots)+slotsARow-1)/slotsARow*slotSize
}

func (s *shelves) closeShelves() {
	if s.slots != nil {
		return
	}
	s.slotsTop = s.pen.Y + s.rowHeight
	s.slots = make([]*field, 0, (atlasSize-s.slotsTop)/slotSize*slotsARow)
}

// keeps is true until the font is made, or until a program's own stencils have taken half of the atlas.
func (s *shelves) keeps() bool {
	if s.slots == nil && s.pen.Y > atlasSize/2 {
		s.closeShelves()
	}
	return s.slots == nil
}

func (s *shelves) largestField() int {
	if s.keeps() {
		return 2 * slotSize
	}
	return slotSize
}

// nextSlot is a new slot, or else the one that was used longest ago.
func (s *shelves) nextSlot() (slot int) {
	if len(s.slots) < cap(s.slots) {
		return len(s.slots)
	}
	for i, f := range s.slots {
		if f.used < s.slots[slot].used {
			slot = i
		}
	}
	return slot
}

func (s *shelves) hasRoom(since moment) bool {
	return s.keeps() || len(s.slots) < cap(s.slots) || s.slots[s.nextSlot()].used < since
}

// store copies a field's distances into the atlas, and says where.
func (f *Font) store(owner *field, distances *image.Gray) image.Rectangle {
	size, place := distances.Rect.Size(), image.Point{}
	if f.slots == nil {
		place = f.shelve(size)
	} else {
		place = f.takeSlot(owner)
	}
	for row := range size.Y {
		copy(f.Atlas.Pix[f.Atlas.PixOffset(place.X, place.Y+row):], distances.Pix[row*distances.Stride:][:size.X])
	}
	f.Version++
	return image.Rectangle{place, place.Add(size)}
}

func (s *shelves) shelve(size image.Point) (place image.Point) {
	if s.pen.X+size.X > atlasSize {
		s.pen, s.rowHeight = image.Pt(0, s.pen.Y+s.rowHeight), 0
	}
	place = s.pen
	s.pen.X, s.rowHeight = s.pen.X+size.X, max(s.rowHeight, size.Y)
	return place
}

func (f *Font) takeSlot(owner *field) (place image.Point) {
	slot := f.nextSlot()
	place = image.Pt(slot%slotsARow*slotSize, f.slotsTop+slot/slotsARow*slotSize)
	if slot == len(f.slots) {
		f.slots = append(f.slots, owner)
		return place
	}
	f.slots[slot].evicted, f.slots[slot] = true, owner
	for row := range slotSize {
		clear(f.Atlas.Pix[f.Atlas.PixOffset(place.X, place.Y+row):][:slotSize])
	}
	return place
}

// since is the moment of the list's first glyph. No field that has been used since then may be evicted for it.
func (l *List) since() moment {
	if l.began == 0 {
		l.Font.now++
		l.began = l.Font.now
	}
	return l.began
}
