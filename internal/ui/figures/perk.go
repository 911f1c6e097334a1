package figures

import "numberhunt/render/draw"

// Perk is the picture of one of an Expedition's perks, counted in the rules' order.
type Perk uint8

// Perks that work alike share a colour.
var (
	chainGreen = hex(0x7DF0B4)
	tileBlue   = hex(0x8ADCFF)
	fireOrange = hex(0xFFB35C)
	bombCream  = hex(0xFFE9A8)
	tapViolet  = hex(0xD9B8FF)
)

var perkIcons = [...]struct {
	plate draw.Color
	sign  func(p pen, plate draw.Color)
}{
	{chainGreen, cornersSign}, {chainGreen, snowballSign}, {tileBlue, sevenSign}, {tileBlue, wavesSign}, {bombCream, bombSign}, {tileBlue, pairsSign},
	{tapViolet, boltSign}, {fireOrange, fireSign}, {fireOrange, fuseSign}, {tapViolet, stopwatchSign}, {tileBlue, twinsSign}, {tileBlue, targetSign},
	{tileBlue, gemSign}, {tapViolet, wolfSign}, {chainGreen, coinsSign}, {bombCream, kegSign}, {fireOrange, campfireSign}, {tapViolet, ladderSign},
}

// Color is the pale one of the perk's icon, for behind dark words.
func (k Perk) Color() draw.Color { return perkIcons[k].plate }

// Icon fills a square of that size, with a dark edge that shows over anything.
func (k Perk) Icon(l *draw.List, center draw.Vec, size float32) {
	p := pen{l, center, size}
	p.box(0, 0, 1, 1, 0.28, ink)
	p.box(0, 0, 0.9, 0.9, 0.23, k.Color())
	perkIcons[k].sign(pen{l, center, 0.32 * size}, k.Color())
}

var (
	gemShape  = mirrored(corner{0.55, -0.8, 0.08}, corner{1.02, -0.2, 0.08}, corner{0, 0.98, 0.08})
	wolfShape = mirrored(corner{0.3, -0.5, 0.04}, corner{0.82, -1, 0.08}, corner{0.84, -0.2, 0.1}, corner{1, 0.22, 0.06}, corner{0.36, 0.62, 0.2}, corner{0.2, 1, 0.14})
	kegShape  = mirrored(corner{0.66, -1, 0.1}, corner{1.1, 0, smooth}, corner{0.66, 1, 0.1})
)

func cornersSign(p pen, _ draw.Color) {
	for _, side := range [...]float32{-1, 1} {
		p.line(0.68*side, -0.52, 0, 0.52, 0.22, ink)
		p.box(0.68*side, -0.52, 0.72, 0.72, 0.18, ink)
	}
	p.box(0, 0.52, 0.72, 0.72, 0.18, ink)
}

func snowballSign(p pen, _ draw.Color) {
	for _, ball := range [...][3]float32{{-0.8, -0.74, 0.24}, {-0.4, -0.32, 0.4}, {0.34, 0.32, 0.74}} {
		p.disc(ball[0], ball[1], ball[2], ink)
		p.disc(ball[0], ball[1], ball[2]-0.14, white)
	}
}

func sevenSign(p pen, _ draw.Color) {
	p.line(-0.56, -0.72, 0.6, -0.72, 0.44, ink)
	p.line(0.6, -0.72, -0.16, 0.78, 0.44, ink)
}

func wavesSign(p pen, _ draw.Color) {
	for _, y := range [...]float32{-0.62, 0, 0.62} {
		p.curve(-0.44, y, 0.88, 0.26, 0.26, ink)
		p.curve(0.44, y, 0.88, 0.26, 0.26, ink)
	}
}

func bombSign(p pen, _ draw.Color) { Bomb.Draw(p.list, p.at(-0.08, 0.1), 0.92*p.unit) }

func pairsSign(p pen, plate draw.Color) {
	for _, y := range [...]float32{-0.52, 0.52} {
		p.box(0, y, 1.8, 0.86, 0.43, ink)
		p.disc(-0.44, y, 0.24, plate)
		p.disc(0.44, y, 0.24, plate)
	}
}

func boltSign(p pen, _ draw.Color) { p.stencil(boltShape, 0, 0, 2.2, 2.2, ink) }

func fireSign(p pen, plate draw.Color) {
	p.stencil(fireShape, 0, -0.05, 2.1, 2.1, ink)
	p.stencil(dropShape, 0.02, 0.44, 0.66, 0.86, plate)
}

func fuseSign(p pen, _ draw.Color) {
	p.curve(-0.58, 0.34, 0.7, -0.34, 0.24, ink)
	p.curve(0.14, 0.66, 0.74, 0.34, 0.24, ink)
	p.line(0.51, 0.49, 0.51, -0.1, 0.24, ink)
	p.line(-0.93, 0.51, -0.93, 0.86, 0.24, ink)
	p.inked(sparkShape, 0.42, -0.42, 1.2, 1.2, 0.12, white)
}

func stopwatchSign(p pen, _ draw.Color) {
	p.line(-0.24, -0.94, 0.24, -0.94, 0.26, ink)
	p.disc(0, 0.16, 0.9, ink)
	p.disc(0, 0.16, 0.66, white)
	p.line(0, 0.16, -0.32, -0.16, 0.22, ink)
}

func twinsSign(p pen, plate draw.Color) {
	for _, x := range [...]float32{-0.56, 0.56} {
		p.box(x, 0, 1, 1.5, 0.3, ink)
		p.disc(x-0.19, -0.22, 0.12, plate)
		p.disc(x+0.19, -0.22, 0.12, plate)
		p.curve(x, 0.22, 0.44, 0.16, 0.13, plate)
	}
}

func targetSign(p pen, _ draw.Color) {
	p.disc(0, 0, 1.02, ink)
	p.disc(0, 0, 0.78, white)
	p.disc(0, 0, 0.54, ink)
	p.disc(0, 0, 0.28, rose)
}

func gemSign(p pen, _ draw.Color) {
	p.inked(gemShape, 0, 0.02, 1.8, 1.8, 0.16, gold)
	p.line(-0.86, -0.16, 0.86, -0.16, 0.12, ink)
	for _, side := range [...]float32{-1, 1} {
		p.line(0.32*side, -0.16, 0, 0.8, 0.12, ink)
		p.line(0.32*side, -0.16, 0.16*side, -0.7, 0.12, ink)
	}
}

func wolfSign(p pen, plate draw.Color) {
	p.stencil(wolfShape, 0, 0, 2.05, 2.05, ink)
	for _, side := range [...]float32{-1, 1} {
		p.line(0.5*side, -0.04, 0.24*side, 0.12, 0.17, plate)
	}
	p.disc(0, 0.72, 0.13, plate)
}

func coinsSign(p pen, _ draw.Color) {
	for _, coin := range [...]draw.Vec{{Y: 0.72}, {X: 0.14, Y: 0.24}, {X: -0.12, Y: -0.24}, {X: 0.08, Y: -0.72}} {
		p.box(coin.X, coin.Y, 1.7, 0.62, 0.26, ink)
		p.box(coin.X, coin.Y, 1.42, 0.34, 0.13, gold)
	}
}

func kegSign(p pen, plate draw.Color) {
	p.stencil(kegShape, 0, 0, 1.9, 2, ink)
	p.box(0, -0.62, 1.7, 0.13, 0, plate)
	p.box(0, 0.62, 1.7, 0.13, 0, plate)
	p.stencil(sparkShape, 0, 0, 1, 1, fuseSpark)
}

func campfireSign(p pen, _ draw.Color) {
	p.inked(fireShape, 0, -0.4, 1.15, 1.2, 0.14, white)
	p.line(-0.82, 0.44, 0.82, 0.88, 0.3, ink)
	p.line(0.82, 0.44, -0.82, 0.88, 0.3, ink)
}

func ladderSign(p pen, _ draw.Color) {
	before := len(p.list.Quads)
	for _, side := range [...]float32{-1, 1} {
		p.line(0.46*side, -0.92, 0.46*side, 0.92, 0.26, ink)
	}
	for _, y := range [...]float32{-0.54, 0, 0.54} {
		p.line(-0.46, y, 0.46, y, 0.22, ink)
	}
	Tilt(p.list.Quads[before:], p.origin, 0.25)
}

// Heart is one of an Expedition's, within about a radius of its centre. One that has been lost is hollow and cracked.
func Heart(l *draw.List, center draw.Vec, radius float32, lost bool) {
	p := pen{l, center, radius}
	if !lost {
		p.inked(heartShape, 0, 0, 2, 2, 0.12, rose)
		p.line(-0.62, -0.3, -0.44, -0.5, 0.18, blush.Mix(white, 0.6))
		return
	}
	ash := hex(0x8781B8)
	p.inked(heartShape, 0, 0, 2, 2, 0.12, ash)
	p.stencil(heartShape, 0, 0, 1.56, 1.5, ink)
	p.line(0, -0.36, -0.16, -0.02, 0.13, ash)
	p.line(-0.16, -0.02, 0.14, 0.22, 0.13, ash)
	p.line(0.14, 0.22, 0, 0.74, 0.13, ash)
}
