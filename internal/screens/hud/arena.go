package hud

import (
	"math/rand/v2"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/render/draw"
)

// An arena is where things rest on the canvas.
type arena struct {
	grid            game.Grid
	board           draw.Rect
	tileSize        draw.Vec
	gap             float32
	reach           float32 // how far outside a cell a click still lands on it
	panelWidth      float32
	muteBesidePause bool
	tiles           [game.MostCells]tile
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

var boardRect = draw.Rect{X: 263, Y: 118, W: game.Columns*(cellWidth+cellGap) - cellGap, H: game.Rows*(cellHeight+cellGap) - cellGap}

// layOut places a round. Its jitter comes from the seed, so a replay looks the same.
func (v *View) layOut() {
	const stream = 300 // clear of the rules', the bots' and the effects'
	config := v.rules.Config()
	random := rand.New(rand.NewPCG(uint64(config.Seed), stream+uint64(v.rules.Round())))
	jitter := func(most float32) float32 { return most * (2*random.Float32() - 1) }

	v.arena = arena{grid: config.Grid()}
	v.look.layBoard()
	for cell := range v.arena.grid.Cells() {
		v.look.layTile(cell, jitter)
		switch t := &v.arena.tiles[cell]; v.rules.Twist() {
		case game.Sums:
			t.numberSize = 0.35 * t.W // one size, which the longest sum fits at
		case game.Tilted:
			t.numberTilt = jitter(0.55)
			t.numberTilt += 0.75 * t.numberTilt / max(t.numberTilt, -t.numberTilt, 1e-6) // none is nearly upright
			t.numberSize, t.underlined = 0.88*t.numberSize, true
		default:
		}
	}
}

// CellRect is where a cell rests.
func (v *View) CellRect(cell game.Cell) draw.Rect { return v.arena.tiles[cell].Rect }

// MuteButton stands over the board's left end, unless the mode needs that place.
func (v *View) MuteButton() draw.Rect {
	if v.arena.muteBesidePause {
		return v.PauseButton().Move(-56, 0)
	}
	return draw.Rect{X: v.PanelRect(0).At(1, 0).X + 23, Y: 14, W: 48, H: 48}
}

// PauseButton stands over the board's right end.
func (v *View) PauseButton() draw.Rect {
	return draw.Rect{X: v.PanelRect(1).X - 23 - 48, Y: 14, W: 48, H: 48}
}

// RestingLayout says where each cell of a match's current round would rest, for a match that has no screen.
func RestingLayout(match *play.Match) (cellRect func(game.Cell) draw.Rect) {
	return laidOut(match).CellRect
}
