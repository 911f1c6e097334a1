package game

import "math/bits"

// The size of the Race board.
const (
	Columns = 11
	Rows    = 9
	Cells   = Columns * Rows
)

// Cell is a place on the board, counted row by row from 0.
type Cell int

// NoCell is the empty space around the board.
const NoCell Cell = -1

// MostCells is the size of the largest board of any mode.
const MostCells = LargestSide * LargestSide

// Column counts from the left of the Race board, from 0.
func (c Cell) Column() int { return raceGrid.Column(c) }

// Row counts from the top of the Race board, from 0.
func (c Cell) Row() int { return raceGrid.Row(c) }

// Step moves by at most one cell on each axis of the Race board, wrapping at the edges.
func (c Cell) Step(right, down int) Cell { return raceGrid.Step(c, right, down) }

// Grid is the shape of a board.
type Grid struct{ Columns, Rows int }

var raceGrid = Grid{Columns, Rows}

// Cells is one past the last cell.
func (g Grid) Cells() Cell { return Cell(g.Columns * g.Rows) }

// Column counts from the left, from 0.
func (g Grid) Column(c Cell) int { return int(c) % g.Columns }

// Row counts from the top, from 0.
func (g Grid) Row(c Cell) int { return int(c) / g.Columns }

// Step moves by at most one cell on each axis, wrapping at the edges.
func (g Grid) Step(c Cell, right, down int) Cell {
	return Cell((g.Row(c)+down+g.Rows)%g.Rows*g.Columns + (g.Column(c)+right+g.Columns)%g.Columns)
}

// touching are the four cells beside c, and then the four at its corners, with NoCell past an edge of the board.
func (g Grid) touching(c Cell) [8]Cell {
	column, row := g.Column(c), g.Row(c)
	return [...]Cell{
		g.at(column, row-1), g.at(column-1, row), g.at(column+1, row), g.at(column, row+1),
		g.at(column-1, row-1), g.at(column+1, row-1), g.at(column-1, row+1), g.at(column+1, row+1),
	}
}

// around is the square of cells that reaches so far from c, as far as the board goes.
func (g Grid) around(c Cell, reach int) (square CellSet) {
	column, row := g.Column(c), g.Row(c)
	for y := max(row-reach, 0); y <= min(row+reach, g.Rows-1); y++ {
		for x := max(column-reach, 0); x <= min(column+reach, g.Columns-1); x++ {
			square.add(g.at(x, y))
		}
	}
	return square
}

func (g Grid) whole() CellSet {
	cells := uint(g.Cells())
	return CellSet{[2]uint64{1<<min(cells, 64) - 1, 1<<(max(cells, 64)-64) - 1}}
}

func (g Grid) at(column, row int) Cell {
	if column < 0 || column >= g.Columns || row < 0 || row >= g.Rows {
		return NoCell
	}
	return Cell(row*g.Columns + column)
}

// CellSet is a set of cells. It is a plain value, so events can carry one.
type CellSet struct{ bits [2]uint64 }

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool { return c >= 0 && c < MostCells && s.bits[c/64]>>(c%64)&1 == 1 }

// Len counts the cells in the set.
func (s CellSet) Len() int { return bits.OnesCount64(s.bits[0]) + bits.OnesCount64(s.bits[1]) }

func (s *CellSet) add(c Cell)    { s.bits[c/64] |= 1 << (c % 64) }
func (s *CellSet) remove(c Cell) { s.bits[c/64] &^= 1 << (c % 64) }

func (s CellSet) and(other CellSet) CellSet {
	return CellSet{[2]uint64{s.bits[0] & other.bits[0], s.bits[1] & other.bits[1]}}
}

func (s CellSet) or(other CellSet) CellSet {
	return CellSet{[2]uint64{s.bits[0] | other.bits[0], s.bits[1] | other.bits[1]}}
}

func (s CellSet) without(other CellSet) CellSet {
	return CellSet{[2]uint64{s.bits[0] &^ other.bits[0], s.bits[1] &^ other.bits[1]}}
}

func only(c Cell) (s CellSet) {
	s.add(c)
	return s
}

// all ranges over the set in order.
func (s CellSet) all(yield func(Cell) bool) {
	for i, word := range s.bits {
		for ; word != 0; word &= word - 1 {
			if !yield(Cell(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// nth counts through the set from 0.
func (s CellSet) nth(n int) Cell {
	for cell := range s.all {
		if n == 0 {
			return cell
		}
		n--
	}
	return NoCell
}
