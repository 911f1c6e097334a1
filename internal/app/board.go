package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const (
	cellWidth, cellHeight = 63, 59
	cellGap               = 6
	cellRadius            = 11
	pitchX, pitchY        = cellWidth + cellGap, cellHeight + cellGap
)

var boardRect = draw.Rect{X: 263, Y: 118, W: game.Columns*pitchX - cellGap, H: game.Rows*pitchY - cellGap}

// cellRect is where a cell rests.
func cellRect(cell game.Cell) draw.Rect {
	return draw.Rect{
		X: boardRect.X + pitchX*float32(cell.Column()), Y: boardRect.Y + pitchY*float32(cell.Row()),
		W: cellWidth, H: cellHeight,
	}
}

// cellAt hit-tests the resting layout, so no squash or shake can move a target.
// Each gap is shared by its neighbours: a quick click that just misses still lands.
func cellAt(p draw.Vec) game.Cell {
	area := boardRect.Grow(cellGap / 2)
	if !area.Contains(p) {
		return game.NoCell
	}
	return game.Cell(int((p.Y-area.Y)/pitchY)*game.Columns + int((p.X-area.X)/pitchX))
}

// drawTile draws an open cell raised, and a claimed one pressed in and marked.
func (a *App) drawTile(r draw.Rect, owner game.Seat, glow float32) {
	p := &a.ui
	if owner == game.Nobody {
		p.Raised(r, cellRadius, p.Tile, p.Lip)
		return
	}
	colors, sunk := p.Seats[owner], ui.Face(r).Move(0, ui.LipHeight)
	p.Box(sunk, cellRadius, colors.Deep.Mix(colors.Bright, glow))
	emblem := colors.Bright
	if glow > 0.5 { // a switch, since a blend would pass through the tile's own colour
		emblem = p.Ink
	}
	a.emblem(owner, sunk.Center(), 14, emblem)
}

func (a *App) drawNumber(r draw.Rect, number game.Number) {
	a.ui.Label(ui.Face(r).Grow(-4), strconv.Itoa(int(number)), 29, a.ui.Ink, draw.AlignCenter)
}

// drawCursor rings a cell, with the seat's badge on its own corner.
func (a *App) drawCursor(seat game.Seat, r draw.Rect, outset float32, locked bool) {
	p, color := &a.ui, a.ui.Seats[seat].Bright
	if locked {
		color = p.Alert
	}
	r = r.Grow(5 + outset)
	p.Outline(r.Grow(1.5), cellRadius+6.5+outset, 8, p.Ink)
	p.Outline(r, cellRadius+5+outset, 4.5, color)
	corner := r.Grow(-3).At(float32(seat), 0)
	p.Disc(corner, 12.5, p.Ink)
	a.badge(seat, corner, 11)
}

// drawPadlock is the lockout mark, about twice as tall as its radius.
func (a *App) drawPadlock(center draw.Vec, radius float32, color draw.Color) {
	a.ui.Outline(draw.Centered(center.Sub(draw.Vec{Y: radius * 0.3}), radius*1.2, radius*1.5), radius*0.6, radius*0.26, color)
	a.ui.Box(draw.Centered(center.Add(draw.Vec{Y: radius * 0.38}), radius*1.7, radius*1.2), radius*0.25, color)
}
