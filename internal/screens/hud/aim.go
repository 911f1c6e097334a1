package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// AimAt hit-tests a seat's pointer against the resting layout, so no squash or shake can move a target.
func (v *View) AimAt(seat game.Seat, p draw.Vec) play.Aim {
	aim := play.Aim{Cell: game.NoCell, Square: game.NoCell, Choice: game.NoCell}
	if v.Match.Stage() == play.Choosing {
		aim.Choice = hit(p, game.Cell(len(game.TwistOffer{})), choiceReach, twistCard)
		return aim
	}
	aim.Cell = hit(p, v.arena.grid.Cells(), v.arena.reach, v.CellRect)
	return v.look.aim(seat, p, aim)
}

const choiceReach = 3

// hit is the first of so many places that a point is within reach of, or game.NoCell.
// Neighbours share the gap between them, so a quick click that just misses still lands.
func hit(p draw.Vec, count game.Cell, reach float32, place func(game.Cell) draw.Rect) game.Cell {
	for i := range count {
		if place(i).Grow(reach).Contains(p) {
			return i
		}
	}
	return game.NoCell
}

// IdleRect is where a seat's press shows if it did nothing, given where the mouse is.
func (v *View) IdleRect(seat game.Seat, pointer draw.Vec) draw.Rect {
	return v.look.idleRect(seat, pointer)
}

func (sharedBoard) aim(_ game.Seat, _ draw.Vec, board play.Aim) play.Aim { return board }

func (b sharedBoard) idleRect(seat game.Seat, pointer draw.Vec) draw.Rect {
	switch cursor := b.Match.Cursor(seat); {
	case b.Match.HasPointer(seat):
		return ui.Spot(pointer)
	case cursor == game.NoCell || b.Match.IsOver():
		return b.panelLayout(seat).face.Grow(6)
	default:
		return b.CellRect(cursor).Grow(9)
	}
}
