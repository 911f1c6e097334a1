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

func only(c Cell) (s CellSet) {
	s.add(c)
	return s
}

// nth counts through the set from 0.
func (s CellSet) nth(n int) Cell {
	for cell := Cell(0); ; cell++ {
		if s.Has(cell) {
			if n--; n < 0 {
				return cell
			}
		}
	}
}
