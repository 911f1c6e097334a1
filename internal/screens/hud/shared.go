package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// sharedBoard is the usual look: one shared board, whose cells go to whoever taps them.
type sharedBoard struct{ *View }

// layBoard gives a board of fewer numbers larger tiles, as far as they stay nearly square.
func (b sharedBoard) layBoard() {
	a := &b.arena
	columns, rows := float32(a.grid.Columns), float32(a.grid.Rows)
	a.gap = cellGap * max(game.Columns/columns, 1)
	a.tileSize.X = (boardRect.W+a.gap)/columns - a.gap
	a.tileSize.Y = min((boardRect.H+a.gap)/rows-a.gap, 1.35*a.tileSize.X)
	a.board = draw.Centered(boardRect.Center(), boardRect.W, rows*(a.tileSize.Y+a.gap)-a.gap)
	a.reach, a.panelWidth = a.gap/2, 216
}

func (b sharedBoard) layTile(cell game.Cell, _ func(float32) float32) {
	a := &b.arena
	column, row, size := float32(a.grid.Column(cell)), float32(a.grid.Row(cell)), a.tileSize
	a.tiles[cell] = tile{
		Rect:       draw.Rect{X: a.board.X + (size.X+a.gap)*column, Y: a.board.Y + (size.Y+a.gap)*row, W: size.X, H: size.Y},
		numberSize: numberSize * min(size.Y/cellHeight, 1.25*size.X/cellWidth),
	}
}

func (sharedBoard) note(game.Event) {}

func (b sharedBoard) heading() string { return words.Round(b.rules.Round()) }

func (sharedBoard) drawClaimSign(game.Cell, game.Seat) bool { return false }

func (sharedBoard) stage(*effects.Stage) {}

func (sharedBoard) tally(player game.Player) (int, string) { return player.Hits, words.Tiles.String() }

func (sharedBoard) drawPanelSurface(game.Seat) {}

func (sharedBoard) standsUp(game.Cell) bool { return false }

func (sharedBoard) relaidNote() string { return words.NumbersMoved.String() }
