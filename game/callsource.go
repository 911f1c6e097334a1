package game

import "math/rand/v2"

// Calls are broad on purpose: a right cell is usually near, which keeps streaks
// alive and a stepping cursor competitive with a mouse.
const (
	leastSharePercent = 20
	mostSharePercent  = 35
)

// A callSource picks each next call for a board.
type callSource struct {
	set        CallSet
	scale      *scale
	random     *rand.Rand
	lastFamily *family
}

// next returns a call that fits its share of the open cells and is not just
// the leftover of the last one.
func (c *callSource) next(b *board, leftover CellSet) Call {
	if b.open.Len() <= c.scale.everythingAt {
		return b.callEverything()
	}
	open, stale := b.numbersIn(b.open), b.numbersIn(leftover)
	var chosen *wording
	var chosenFamily *family
	usable := 0
	for i := range c.scale.families {
		f := &c.scale.families[i]
		if f.set > c.set || f == c.lastFamily {
			continue
		}
		w := c.pickFrom(f, open, stale)
		if w == nil {
			continue
		}
		usable++
		if c.random.IntN(usable) == 0 {
			chosen, chosenFamily = w, f
		}
	}
	c.lastFamily = chosenFamily
	if usable == 0 {
		chosen = c.exactRange(open, stale)
	}
	return b.callOf(chosen)
}

// pickFrom draws evenly from the family's wordings that suit the board, if any do.
func (c *callSource) pickFrom(f *family, open, stale numberSet) (chosen *wording) {
	fewest, most := c.scale.share(open.Len())
	usable := 0
	for i := range f.wordings {
		right := f.wordings[i].fits.and(open)
		if right.Len() < fewest || right.Len() > most || right == stale {
			continue
		}
		usable++
		if c.random.IntN(usable) == 0 {
			chosen = &f.wordings[i]
		}
	}
	return chosen
}

// exactRange cuts a range to measure, for a late board that no round wording fits.
func (c *callSource) exactRange(open, stale numberSet) *wording {
	_, size := c.scale.share(open.Len())
	for {
		first := c.random.IntN(open.Len() - size + 1)
		w := word(CallBetween, Number(open.nth(first)), Number(open.nth(first+size-1)))
		if w.fits.and(open) != stale {
			return &w
		}
	}
}
