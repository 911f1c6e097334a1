package ui

import (
	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Emblem is a seat's sign, so that colour is never the only one.
func (p *Painter) Emblem(seat game.Seat, center draw.Vec, radius float32, color draw.Color) {
	p.Looks[seat].Emblem.Draw(p.List, center, radius, color)
}

// Claimed is a flat tile that bears a seat's emblem.
func (p *Painter) Claimed(seat game.Seat, r draw.Rect, radius float32, fill, sign draw.Color) {
	p.Box(r, radius, fill)
	p.Emblem(seat, r.Center(), 0.3*r.W, sign)
}

// FaceOf is a player's face at rest, in the colours of their seat.
func (p *Painter) FaceOf(seat game.Seat, player seating.Player) figures.Face {
	return figures.Face{Look: p.Looks[seat], Trait: figures.Trait(player.Face), Robot: player.IsBot}
}

// Badge is the emblem on a disc of the seat's colour.
func (p *Painter) Badge(seat game.Seat, center draw.Vec, radius float32) {
	p.Disc(center, radius, p.Seats[seat].Bright)
	p.Emblem(seat, center, radius*0.58, p.Ink)
}
