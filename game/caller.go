package game

import (
	"math/rand/v2"
	"slices"
)

// Calls are broad on purpose: a right cell is usually near, which keeps streaks
// alive and a stepping cursor competitive with a mouse.
const (
	leastSharePercent = 20
	mostSharePercent  = 35
	leastRightCells   = 4
	everythingAt      = 12 // open cells
)

// A caller picks each next call for a board.
type caller struct {
	set        CallSet
	random     *rand.Rand
	lastFamily *family
}

// next returns a call that fits its share of the open cells and is not just
// the leftover of the last one.
func (c *caller) next(b *board, leftover CellSet) Call {
	if b.open.Len() <= everythingAt {
		return Call{Text: "Everything!", Cells: b.open}
	}
	var chosen Call
	var chosenFamily *family
	usable := 0
	for i := range families {
		f := &families[i]
		if f.set > c.set || f == c.lastFamily {
			continue
		}
		if call, ok := c.pickFrom(f, b, leftover); ok {
			if usable++; c.random.IntN(usable) == 0 {
				chosen, chosenFamily = call, f
			}
		}
	}
	c.lastFamily = chosenFamily
	if usable == 0 {
		return c.exactRange(b, leftover)
	}
	return chosen
}

// pickFrom draws evenly from the family's wordings that suit the board.
func (c *caller) pickFrom(f *family, b *board, leftover CellSet) (chosen Call, ok bool) {
	fewest, most := shareOf(b.open.Len())
	usable := 0
	for i := range f.wordings {
		cells := b.fitting(&f.wordings[i])
		if cells.Len() < fewest || cells.Len() > most || cells == leftover {
			continue
		}
		if usable++; c.random.IntN(usable) == 0 {
			chosen = Call{Text: f.wordings[i].text, Cells: cells}
		}
	}
	return chosen, usable > 0
}

// exactRange cuts a range to measure, for a late board that no round wording fits.
func (c *caller) exactRange(b *board, leftover CellSet) Call {
	var open []Number
	for cell := range Cell(Cells) {
		if b.open.Has(cell) {
			open = append(open, b.numbers[cell])
		}
	}
	slices.Sort(open)
	_, size := shareOf(len(open))
	for {
		first := c.random.IntN(len(open) - size + 1)
		w := between(open[first], open[first+size-1])
		if cells := b.fitting(&w); cells != leftover {
			return Call{Text: w.text, Cells: cells}
		}
	}
}

func shareOf(open int) (fewest, most int) {
	return max(leastRightCells, (open*leastSharePercent+99)/100), open * mostSharePercent / 100
}
