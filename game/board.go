package game

import "strconv"

// A board is one round's numbers and who has claimed them.
type board struct {
	numbers [MostCells]Number
	labels  [MostCells]string
	owners  [MostCells]Seat
	open    CellSet
	// graceEnds is kept per cell because two calls can end inside one grace.
	graceEnds [MostCells]Millis
}

// numerals are made once, so that a call in mid-round allocates nothing.
var numerals = func() (all [1000]string) {
	for n := range all {
		all[n] = strconv.Itoa(n)
	}
	return all
}()

// Text is the number in digits.
func (n Number) Text() string {
	if n >= 0 && int(n) < len(numerals) {
		return numerals[n]
	}
	return strconv.Itoa(int(n))
}

func (m *Match) dealBoard() {
	b, grid := &m.board, m.config.Grid()
	*b = board{}
	b.reopen(grid)
	for cell := range grid.Cells() {
		b.numbers[cell] = Number(cell + 1)
	}
	if m.twist.now == LookAlikes {
		copy(b.numbers[:], m.lookAlikes(int(grid.Cells())))
	}
	for cell := range grid.Cells() {
		if b.labels[cell] = b.numbers[cell].Text(); m.twist.now == Sums {
			b.labels[cell] = m.asSum(b.numbers[cell])
		}
	}
	m.boards.Shuffle(int(grid.Cells()), func(i, j int) { b.swap(Cell(i), Cell(j)) })
}

func (b *board) reopen(grid Grid) {
	for cell := range grid.Cells() {
		b.owners[cell] = Nobody
		b.open.add(cell)
	}
}

func (b *board) swap(x, y Cell) {
	b.numbers[x], b.numbers[y] = b.numbers[y], b.numbers[x]
	b.labels[x], b.labels[y] = b.labels[y], b.labels[x]
}

func (b *board) claim(cell Cell, seat Seat) {
	b.owners[cell] = seat
	b.open.remove(cell)
}

func (b *board) callFor(cell Cell) Call { return Call{Text: b.numbers[cell].Text(), Cells: only(cell)} }

func (b *board) numbersIn(cells CellSet) (numbers numberSet) {
	for cell := range Cell(Cells) {
		if cells.Has(cell) {
			numbers.add(Cell(b.numbers[cell]))
		}
	}
	return numbers
}

func (b *board) callOf(w *wording) Call {
	call := Call{Text: w.text}
	for cell := range Cell(Cells) {
		if b.open.Has(cell) && w.fits.Has(Cell(b.numbers[cell])) {
			call.Cells.add(cell)
		}
	}
	return call
}
