package hud

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// claims is the usual look: one shared board, whose cells go to whoever taps them.
type claims struct{ *View }

// layBoard gives a board of fewer numbers larger tiles, as far as they stay nearly square.
func (c claims) layBoard() {
	a := &c.arena
	columns, rows := float32(a.grid.Columns), float32(a.grid.Rows)
	a.gap = cellGap * max(game.Columns/columns, 1)
	a.tileSize.X = (boardRect.W+a.gap)/columns - a.gap
	a.tileSize.Y = min((boardRect.H+a.gap)/rows-a.gap, 1.35*a.tileSize.X)
	a.board = draw.Centered(boardRect.Center(), boardRect.W, rows*(a.tileSize.Y+a.gap)-a.gap)
	a.reach, a.panelWidth = a.gap/2, 216
}

func (c claims) layTile(cell game.Cell, _ func(float32) float32) {
	a := &c.arena
	column, row, size := float32(a.grid.Column(cell)), float32(a.grid.Row(cell)), a.tileSize
	a.tiles[cell] = tile{
		Rect:       draw.Rect{X: a.board.X + (size.X+a.gap)*column, Y: a.board.Y + (size.Y+a.gap)*row, W: size.X, H: size.Y},
		numberSize: numberSize * min(size.Y/cellHeight, 1.25*size.X/cellWidth),
	}
}

func (claims) stage(*effects.Stage) {}

func (c claims) act(seat game.Seat, action input.Action) {
	cursor := c.steer(seat, action)
	if c.presses(action) {
		c.send(seat, action, game.Tap, cursor)
	}
}

func (claims) takesRepeats(game.Seat) bool { return false }

func (c claims) idleRect(seat game.Seat) draw.Rect {
	switch cursor := c.Match.Cursor(seat); {
	case c.Match.HasPointer(seat):
		return ui.Spot(c.seats[seat].pointer)
	case cursor == game.NoCell || c.Match.IsOver():
		return c.faceRect(seat).Grow(6)
	default:
		return c.CellRect(cursor).Grow(9)
	}
}

func (claims) decided(game.Event) {}

func (claims) advance() {}

func (c claims) gone() float32 {
	config, claimed := c.rules.Config(), 0
	for seat := range c.rules.Seats() {
		claimed += c.rules.Player(seat).Score - config.HeadStart(seat)
	}
	return float32(claimed) / float32(config.Stake())
}

func (claims) tally(player game.Player) (int, string) { return player.Hits, words.Cells.String() }

func (c claims) pointRect(_ game.Seat, cell game.Cell) draw.Rect { return c.CellRect(cell) }

func (claims) drawPanelSurface(game.Seat) {}

func (claims) standsUp(game.Cell) bool { return false }

func (claims) relaidNote() string { return words.NumbersMoved.String() }
