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

// Column counts from the left, from 0.
func (c Cell) Column() int { return int(c) % Columns }

// Row counts from the top, from 0.
func (c Cell) Row() int { return int(c) / Columns }

// Step moves by at most one cell on each axis, wrapping at the edges.
func (c Cell) Step(right, down int) Cell {
	return Cell((c.Row()+down+Rows)%Rows*Columns + (c.Column()+right+Columns)%Columns)
}

func (c Cell) onBoard() bool { return c >= 0 && c < Cells }

// CellSet is a set of cells. It is a plain value, so events can carry one.
type CellSet struct{ bits [2]uint64 }

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool { return c.onBoard() && s.bits[c/64]>>(c%64)&1 == 1 }

// Len counts the cells in the set.
func (s CellSet) Len() int { return bits.OnesCount64(s.bits[0]) + bits.OnesCount64(s.bits[1]) }

func (s *CellSet) add(c Cell)    { s.bits[c/64] |= 1 << (c % 64) }
func (s *CellSet) remove(c Cell) { s.bits[c/64] &^= 1 << (c % 64) }

func (s CellSet) and(other CellSet) CellSet {
	return CellSet{[2]uint64{s.bits[0] & other.bits[0], s.bits[1] & other.bits[1]}}
}
