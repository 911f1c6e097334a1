// Package playtest helps tests play the game: it reads the event log as a script
// would, and runs an app.App on a made-up clock.
package playtest

import (
	"bytes"
	"encoding/json"
	"slices"
)

// Line is any line of the event log. It spells the field names out again, so a
// rename in the game fails a test.
type Line struct {
	Type, Name, Source, Text     string
	URL, State                   string
	Shown, Kind                  string
	Reduced, Double, Finished    bool
	Board, Boards, Hearts, Total int
	At, Columns                  int
	Seat, Cell                   int
	Score, Streak, Tier          int
	Chain                        int
	Winner                       int
	Scores, Rounds, Numbers      []int
	Winners, Targets             []int
	Names                        []string
	Cells                        json.RawMessage
	Places                       []Place         `json:"-"` // a board's Cells
	RawPoints                    json.RawMessage `json:"points"`
	Scored                       int             `json:"-"` // the RawPoints of a mark, a magnet or a goal
	Points                       []int           `json:"-"` // those of a party's end
}

// Place is one cell of a board line.
type Place struct {
	ID, Number, X, Y int
	Label, Power     string
}

// Log is the lines so far.
type Log []Line

// ParseLog reads whole lines, and panics at one that is not JSON.
func ParseLog(data []byte) (log Log) {
	for text := range bytes.Lines(data[:bytes.LastIndexByte(data, '\n')+1]) {
		line := decode[Line](text)
		switch {
		case line.Type == "board":
			line.Places = decode[[]Place](line.Cells)
		case line.Type == "party_end":
			line.Points = decode[[]int](line.RawPoints)
		case line.RawPoints != nil:
			line.Scored = decode[int](line.RawPoints)
		}
		log = append(log, line)
	}
	return log
}

func decode[T Line | []Place | []int | int](text []byte) (value T) {
	if err := json.Unmarshal(text, &value); err != nil {
		panic(err)
	}
	return value
}

// Of keeps the lines of the given types.
func (l Log) Of(types ...string) Log {
	return slices.DeleteFunc(slices.Clone(l), func(line Line) bool { return !slices.Contains(types, line.Type) })
}

// Last is the latest line of a type, or the zero Line.
func (l Log) Last(kind string) Line {
	for _, line := range slices.Backward(l) {
		if line.Type == kind {
			return line
		}
	}
	return Line{}
}

// Screen is the name of the screen on show.
func (l Log) Screen() string { return l.Last("screen").Name }

// Board is where the cells are now.
func (l Log) Board() []Place { return l.Last("board").Places }

// Cursor is the cell under a seat's cursor, or -1. Seats count from 1.
func (l Log) Cursor(seat int) int {
	for _, line := range slices.Backward(l) {
		if line.Type == "cursor" && line.Seat == seat {
			return line.Cell
		}
	}
	return -1
}

// Right lists the open cells that fit the call.
func (l Log) Right() (cells []int) {
	var claimed []int
	for _, line := range slices.Backward(l) {
		switch line.Type {
		case "mark":
			claimed = append(claimed, line.Cell)
		case "found", "offer", "round_end":
			return nil
		case "call":
			if line.Seat != 0 { // a hunter's call: the marks are on a sheet
				claimed = nil
			}
			return slices.DeleteFunc(decode[[]int](line.Cells), func(cell int) bool { return slices.Contains(claimed, cell) })
		}
	}
	return nil
}

// Route is how far right and down a seat's cursor must step to the nearest right cell.
func (l Log) Route(seat int) (right, down int) {
	columns := l.Last("board").Columns
	rows := len(l.Board()) / columns
	from, shortest := l.Cursor(seat), columns+rows
	for _, cell := range l.Right() {
		x := (cell%columns-from%columns+columns+columns/2)%columns - columns/2
		y := (cell/columns-from/columns+rows+rows/2)%rows - rows/2
		if steps := max(x, -x) + max(y, -y); steps < shortest {
			right, down, shortest = x, y, steps
		}
	}
	return right, down
}
