package app

import (
	"math/rand/v2"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/render/draw"
)

// An arena is where a mode's cells rest on the canvas.
type arena struct {
	grid  game.Grid
	board draw.Rect
	reach float32 // how far outside a cell a click still lands on it
	tiles [game.MostCells]tile
	duel  bool
}

// A tile is how one cell is laid.
type tile struct {
	draw.Rect
	numberSize float32
	tilt       float32 // of the whole tile, in radians
	numberTilt float32
	underlined bool
}

const (
	cellWidth, cellHeight = 63, 59
	cellGap               = 6
	cellRadius            = 11
	numberSize            = 29
)

var (
	boardRect = draw.Rect{X: 263, Y: 118, W: game.Columns*(cellWidth+cellGap) - cellGap, H: game.Rows*(cellHeight+cellGap) - cellGap}
	fieldRect = draw.Rect{X: 304, Y: 122, W: 672, H: 576}
)

// newArena lays out a round. Its jitter comes from the seed, so a replay looks the same.
func newArena(match *game.Match) *arena {
	const stream = 300 // clear of the rules', the bots' and the effects'
	config := match.Config()
	a := &arena{grid: config.Grid(), board: boardRect, reach: cellGap / 2, duel: config.Mode == game.DuelMode}
	random := rand.New(rand.NewPCG(uint64(config.Seed), stream+uint64(match.Round())))
	within := func(most float32) float32 { return most * (2*random.Float32() - 1) }

	size, gap := draw.Vec{X: cellWidth, Y: cellHeight}, float32(cellGap)
	if config.Mode == game.SprintMode {
		side := float32(a.grid.Columns)
		gap = 5 + 20/side
		pitch := min((boardRect.H+gap)/side, 150)
		size, a.reach = draw.Vec{X: pitch - gap, Y: pitch - gap}, gap/2
		a.board = draw.Centered(boardRect.Center(), side*pitch-gap, side*pitch-gap)
	}
	if a.duel {
		a.board, a.reach = fieldRect, 5
	}
	for cell := range a.grid.Cells() {
		column, row, t := float32(a.grid.Column(cell)), float32(a.grid.Row(cell)), &a.tiles[cell]
		t.Rect = draw.Rect{X: a.board.X + (size.X+gap)*column, Y: a.board.Y + (size.Y+gap)*row, W: size.X, H: size.Y}
		t.numberSize = numberSize * size.Y / cellHeight
		if a.duel {
			center := fieldRect.At((column+0.5)/float32(a.grid.Columns), (row+0.5)/float32(a.grid.Rows))
			t.Rect = draw.Centered(center, 54, 58).Move(within(2.5), within(13))
			t.numberSize, t.tilt = 27+within(3), within(0.2)
		}
		if match.Twist() == game.Sums {
			t.numberSize = 0.35 * t.W // one size, which the longest sum fits at
		}
		if match.Twist() == game.Tilted {
			t.numberTilt = within(0.55)
			t.numberTilt += 0.75 * t.numberTilt / max(t.numberTilt, -t.numberTilt, 1e-6) // none is nearly upright
			t.numberSize, t.underlined = 0.88*t.numberSize, true
		}
	}
	return a
}

func (a *arena) cellRect(cell game.Cell) draw.Rect { return a.tiles[cell].Rect }

// cellAt hit-tests the resting layout, so no squash or shake can move a target.
// Each gap is shared by its neighbours: a quick click that just misses still lands.
func (a *arena) cellAt(p draw.Vec) game.Cell {
	for cell := range a.grid.Cells() {
		if a.cellRect(cell).Grow(a.reach).Contains(p) {
			return cell
		}
	}
	return game.NoCell
}

func (a *arena) panelRect(seat game.Seat) draw.Rect {
	width := float32(216)
	if a.duel {
		width = 260
	}
	return draw.Rect{X: 24 + (draw.Width-48-width)*float32(seat), Y: 24, W: width, H: 672}
}

const sheetColumns, squarePitch = 10, 24

func (a *arena) sheetRect(seat game.Seat) draw.Rect {
	return draw.Rect{X: a.panelRect(seat).X + 10, Y: 124, W: sheetColumns * squarePitch, H: game.Squares / sheetColumns * squarePitch}
}

func (a *arena) squareRect(seat game.Seat, square game.Cell) draw.Rect {
	sheet := a.sheetRect(seat)
	return draw.Rect{X: sheet.X + squarePitch*float32(square%sheetColumns), Y: sheet.Y + squarePitch*float32(square/sheetColumns), W: squarePitch, H: squarePitch}.Grow(-1)
}

func (a *arena) squareAt(seat game.Seat, p draw.Vec) game.Cell {
	sheet := a.sheetRect(seat)
	if !sheet.Contains(p) {
		return game.NoCell
	}
	return game.Cell(int((p.Y-sheet.Y)/squarePitch)*sheetColumns + int((p.X-sheet.X)/squarePitch))
}

// offerRect is one of the three numbers that a Duel's caller picks from. They lie over the
// sheet, so that a mouse left there has no button under it on the results.
func (a *arena) offerRect(seat game.Seat, index game.Cell) draw.Rect {
	return draw.Rect{X: a.panelRect(seat).X + 13 + 80*float32(index), Y: 206, W: 74, H: 66}
}

// The mute and pause buttons stand over the board's two ends.
func (a *arena) muteButton() draw.Rect {
	return draw.Rect{X: a.panelRect(0).At(1, 0).X + 23, Y: 24, W: 48, H: 48}
}

func (a *arena) pauseButton() draw.Rect {
	return draw.Rect{X: a.panelRect(1).X - 23 - 48, Y: 24, W: 48, H: 48}
}

// stage tells the effects where things are.
func (a *arena) stage(stage *effects.Stage) {
	stage.Board, stage.Cell = a.board, a.cellRect
	stage.Oversize = max(a.cellRect(0).W/cellWidth-1, 0)
	if a.duel {
		stage.Sheets = &effects.Sheets{Panel: a.panelRect, Square: a.squareRect}
	}
}
