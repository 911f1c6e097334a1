package app

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// emblem is a seat's sign, a cross or a ring, so that colour is never the only one.
func (a *App) emblem(seat game.Seat, center draw.Vec, radius float32, color draw.Color) {
	if seat == 0 {
		a.ui.Cross(center, radius*0.72, radius*0.38, color)
	} else {
		a.ui.Ring(center, radius, radius*0.38, color)
	}
}

// badge is the emblem on a disc of the seat's colour.
func (a *App) badge(seat game.Seat, center draw.Vec, radius float32) {
	a.ui.Disc(center, radius, a.ui.Seats[seat].Bright)
	a.emblem(seat, center, radius*0.58, a.ui.Ink)
}
