package ui

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// The colours of Lights out. From Night to the brightest lamplight is less than juice.FlashStep,
// so a lamp may sweep over any number of tiles at any speed.
var (
	Night     = draw.Hex(0x06050E)
	unlit     = draw.Hex(0x100E22)
	lamplight = [game.MaxSeats]draw.Color{draw.Hex(0x844800), draw.Hex(0x0056A8), draw.Hex(0x9E1C74), draw.Hex(0x006440)}
)

// Lamplight is the brightest that a seat's lamp makes anything.
func Lamplight(seat game.Seat) draw.Color { return lamplight[seat] }

// Light is how much of each seat's lamplight falls on something, from 0 to 1.
type Light [game.MaxSeats]float32

// Color is a tile's in that light. The strongest lamp sets its brightness and most of its hue, as an even mixture would be grey.
func (l Light) Color() draw.Color {
	var hue draw.Color
	var strongest, total float32
	for seat, level := range l {
		weight := level * level * level
		if weight *= weight * weight; weight > 0 {
			total += weight
			hue, strongest = hue.Mix(lamplight[seat], weight/total), max(strongest, level)
		}
	}
	return unlit.Mix(hue, strongest)
}

// SampleLight is the light in a picture of Lights out, on a tile that is so far from a lamp that reaches one tile.
func SampleLight(seat game.Seat, right, down int) (light Light, isLit bool) {
	away := draw.Vec{X: float32(right), Y: float32(down)}.Len()
	if isLit = away < 2; isLit {
		light[seat] = 1 - 0.2*away
	} else {
		light[seat] = max(0.45-0.15*away, 0)
	}
	return light, isLit
}

// DarkTile is an open tile in Lights out, without its number.
func (p *Painter) DarkTile(r draw.Rect, radius float32, light Light) {
	face := light.Color()
	p.Raised(r, radius, face, face.Mix(Night, 0.45))
}
