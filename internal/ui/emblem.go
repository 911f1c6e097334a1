package ui

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Emblem is a seat's sign, so that colour is never the only one.
func (p *Painter) Emblem(seat game.Seat, center draw.Vec, radius float32, color draw.Color) {
	p.Looks[seat].Emblem.Draw(p.List, center, radius, color)
}

// Badge is the emblem on a disc of the seat's colour.
func (p *Painter) Badge(seat game.Seat, center draw.Vec, radius float32) {
	p.Disc(center, radius, p.Seats[seat].Bright)
	p.Emblem(seat, center, radius*0.58, p.Ink)
}
