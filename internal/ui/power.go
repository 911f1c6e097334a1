package ui

import (
	"numberhunt/game"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// PowerNumber is the colour of the number on a power's tile.
var PowerNumber = draw.Hex(0xFFFFFF)

// Gold rims what is worth a look: a power's tile, or a card with news.
var Gold = draw.Hex(0xFFE36E)

// PowerTile is a whole tile that bears a power, for a picture. The label may be empty.
func (p *Painter) PowerTile(r draw.Rect, radius float32, power game.Power, label string) {
	p.PowerFace(r, radius, power)
	p.Label(Face(r).Grow(-r.W/16), label, 0.49*r.H, PowerNumber, draw.AlignCenter)
	center, size := PowerBadgePlace(r)
	figures.Power(power).Badge(p.List, center, size)
}

// PowerFace is the tile alone: raised, dark and rimmed with gold, so that it stands out from open and claimed tiles alike.
func (p *Painter) PowerFace(r draw.Rect, radius float32, power game.Power) {
	p.Raised(r, radius, figures.Power(power).Colors().Deep.Mix(p.Ink, 0.2), Gold.Mix(p.Ink, 0.45))
	p.Outline(Face(r), radius, max(r.W/21, 1.5), Gold)
}

// PowerBadgePlace is on a tile's top right corner, clear of its number. On a large tile
// the badge grows inward, as the top row has no more room above it.
func PowerBadgePlace(tile draw.Rect) (center draw.Vec, radius float32) {
	const usual, largest = 16, 28
	radius = min(0.255*tile.W, usual+0.1*max(tile.W-63, 0), largest)
	inset := max(radius-usual, 0) + 2
	return tile.At(1, 0).Add(draw.Vec{X: -inset, Y: inset}), radius
}
