package game

import "math/rand/v2"

// A board is one round's numbers and who has claimed them.
type board struct {
	numbers [Cells]Number
	owners  [Cells]Seat
	open    CellSet
	// graceEnds is kept per cell because two calls can end inside one grace.
	graceEnds [Cells]Millis
}

func dealBoard(random *rand.Rand) board {
	var b board
	for cell := range Cell(Cells) {
		b.numbers[cell] = Number(cell + 1)
		b.owners[cell] = Nobody
		b.open.add(cell)
	}
	random.Shuffle(Cells, func(i, j int) { b.numbers[i], b.numbers[j] = b.numbers[j], b.numbers[i] })
	return b
}

func (b *board) claim(cell Cell, seat Seat) {
	b.owners[cell] = seat
	b.open.remove(cell)
}

func (b *board) fitting(w *wording) (cells CellSet) {
	for cell := range Cell(Cells) {
		if w.fits[b.numbers[cell]] {
			cells.add(cell)
		}
	}
	return cells.and(b.open)
}
