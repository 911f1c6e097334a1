package hud

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// cellPose is a cell's effects on top of its tilt. A squashed tile stands up straight.
func (v *View) cellPose(cell game.Cell, tilt float32) draw.Pose {
	pose := v.Effects.Board.Pose(cell)
	if tilt != 0 && pose.Stretch == (draw.Vec{}) && !v.look.standsUp(cell) {
		pose.Anchor, pose.Turn = v.CellRect(cell).Center(), tilt
	}
	return pose
}

// drawTiles draws the bent tiles last, as they swell over their neighbours.
func (v *View) drawTiles() {
	p := v.UI
	for _, bent := range [...]bool{false, true} {
		for cell := range v.arena.grid.Cells() {
			t := &v.arena.tiles[cell]
			p.Pose = v.cellPose(cell, t.tilt)
			switch {
			case (p.Pose.Stretch != draw.Vec{}) != bent:
			case v.isMissed(cell):
				p.Raised(t.Rect, tileRadius(t.Rect), p.Alert, p.Alert.Mix(p.Ink, 0.4))
			default:
				v.look.drawTile(cell)
			}
		}
	}
	p.Pose = draw.Pose{}
}

func (v *View) isMissed(cell game.Cell) bool {
	for seat := range v.rules.Seats() {
		if v.seats[seat].lastMiss == cell && v.lockLeft(seat) > 0 && v.rules.Owner(cell) == game.Nobody {
			return true
		}
	}
	return false
}

func (c claims) drawTile(cell game.Cell) {
	drawTile(&c.UI.Painter, c.CellRect(cell), c.rules.Owner(cell), c.Effects.Board.Glow(cell))
}

func (c claims) drawNumbers() {
	for cell := range c.arena.grid.Cells() {
		if c.rules.Owner(cell) == game.Nobody {
			c.drawCellNumber(cell, c.arena.tiles[cell], c.UI.Ink)
		}
	}
}

func (v *View) drawCellNumber(cell game.Cell, t tile, color draw.Color) {
	v.UI.Pose = v.cellPose(cell, t.tilt+t.numberTilt)
	drawNumber(&v.UI.Painter, t, v.rules.Label(cell), color)
	v.UI.Pose = draw.Pose{}
}

func (c claims) drawCursors() {
	for seat := range c.rules.Seats() {
		cell, outset := c.Match.Cursor(seat), float32(0)
		if cell == game.NoCell {
			continue
		}
		for later := seat + 1; later < c.rules.Seats(); later++ {
			if c.Match.Cursor(later) == cell {
				outset += 6 // around the other's ring, so both show
			}
		}
		c.drawSeatCursor(seat, outset, c.rules.Owner(cell) == seat)
	}
}

// drawSeatCursor can bend with its tile, since a stiff ring would mask the squash inside it.
func (v *View) drawSeatCursor(seat game.Seat, outset float32, bends bool) {
	p, cell, locked := &v.UI.Painter, v.Match.Cursor(seat), v.lockLeft(seat) > 0
	t := &v.arena.tiles[cell]
	if bends {
		p.Pose = v.cellPose(cell, t.tilt)
	}
	drawCursor(p, seat, t.Rect, outset, locked)
	if locked {
		corner := t.Grow(2).At(float32(seat), 1)
		p.Disc(corner, 13.5, p.Ink)
		p.Disc(corner, 12, p.Alert)
		drawPadlock(p, corner, 7, p.Ink)
	}
	p.Pose = draw.Pose{}
}
