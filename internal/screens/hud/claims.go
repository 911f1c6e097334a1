package hud

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// claims is the usual look: one shared board, whose cells go to whoever taps them.
type claims struct{ *View }

func (c claims) layBoard() {
	a := &c.arena
	a.board, a.tileSize, a.gap = boardRect, draw.Vec{X: cellWidth, Y: cellHeight}, cellGap
	a.reach, a.panelWidth = a.gap/2, 216
}

func (c claims) layTile(cell game.Cell, _ func(float32) float32) {
	a := &c.arena
	column, row, size := float32(a.grid.Column(cell)), float32(a.grid.Row(cell)), a.tileSize
	a.tiles[cell] = tile{
		Rect:       draw.Rect{X: a.board.X + (size.X+a.gap)*column, Y: a.board.Y + (size.Y+a.gap)*row, W: size.X, H: size.Y},
		numberSize: numberSize * size.Y / cellHeight,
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
	case c.Match.Seats[seat].Device == input.Mouse:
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

func (claims) tally(player game.Player) (int, string) { return player.Hits, words.Cells }

func (c claims) pointRect(_ game.Seat, cell game.Cell) draw.Rect { return c.CellRect(cell) }

func (claims) drawPanelSurface(game.Seat) {}

func (claims) standsUp(game.Cell) bool { return false }

func (claims) relaidNote() string { return words.NumbersMoved }
