package game

import (
	"math/rand/v2"
	"strconv"
)

// A board is one round's numbers and who has claimed them.
type board struct {
	numbers [MostCells]Number
	labels  [MostCells]string
	owners  [MostCells]Seat
	open    CellSet
	powers  [MostCells]Power
	powered CellSet
	golden  CellSet // with the Treasure perk
	// Both are kept per cell, because two calls can end inside one grace.
	graceEnds     [MostCells]Millis // until then the cell is still right, from the last call
	forgivenUntil [MostCells]Millis // until then a wrong tap on it costs nothing
	glowsUntil    [MostCells]Millis // until then a tap on it counts, though the lamps have left it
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
		b.labels[cell] = b.numbers[cell].Text()
		if m.twist.now == Sums {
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

func (b *board) clearPowers() { b.powers, b.powered = [MostCells]Power{}, CellSet{} }

func (b *board) swap(x, y Cell) {
	b.numbers[x], b.numbers[y] = b.numbers[y], b.numbers[x]
	b.labels[x], b.labels[y] = b.labels[y], b.labels[x]
}

func (b *board) claim(cell Cell, seat Seat) {
	b.owners[cell] = seat
	b.open.remove(cell)
}

// shuffle moves numbers among some cells. A tap that was aimed at the old number is neither right nor a miss.
func (b *board) shuffle(cells CellSet, random *rand.Rand, now Millis) {
	random.Shuffle(cells.Len(), func(i, j int) { b.swap(cells.nth(i), cells.nth(j)) })
	for cell := range cells.all {
		b.graceEnds[cell], b.forgivenUntil[cell] = 0, now+grace
	}
}

func (b *board) numbersIn(cells CellSet) (numbers numberSet) {
	for cell := range cells.all {
		numbers.add(Cell(b.numbers[cell]))
	}
	return numbers
}
