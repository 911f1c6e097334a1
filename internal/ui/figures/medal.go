package figures

import "numberhunt/render/draw"

// Medal is the picture on an award.
type Medal uint8

// The medals.
const (
	StreakMedal   Medal = iota // a flame
	ChainMedal                 // links
	NoMissesMedal              // a tick
	ComebackMedal              // an arrow that dips and climbs
	SpeedMedal                 // a bolt
	SharpEyeMedal              // an eye
	MostTapsMedal              // a heap of tiles
	HeartMedal                 // a heart
	BombMedal
	IceMedal
	MagnetMedal
)

// Draw takes the disc's centre and radius. Its ribbon, in the seat's colour, hangs to 1.65 radii below the centre.
func (m Medal) Draw(l *draw.List, center draw.Vec, radius float32, look Look) {
	p := pen{l, center, radius}
	for _, side := range [...]float32{-1, 1} {
		before := len(l.Quads)
		p.inked(tailShape, 0, 1.02, 0.66, 1.1, 0.06, look.Color.Mix(look.Claimed, 0.15+0.15*side))
		p.box(0, 0.9, 0.14, 0.66, 0, look.Wash)
		Tilt(l.Quads[before:], center, 0.4*side)
	}
	p.disc(0, 0, 1.07, ink)
	p.disc(0, 0, 1, deepGold)
	p.disc(0, -0.03, 0.95, paleGold)
	p.disc(0, 0, 0.84, deepGold)
	p.disc(0, 0.02, 0.78, gold)
	m.pictogram(pen{l, p.at(0, 0.02), 0.56 * radius})
}

func (m Medal) pictogram(p pen) {
	const stroke = 0.34
	switch m {
	case StreakMedal:
		p.stencil(fireShape, 0, -0.05, 2, 2, ink)
		p.stencil(dropShape, 0.02, 0.42, 0.6, 0.8, gold)
	case ChainMedal:
		before := len(p.list.Quads)
		for _, x := range [...]float32{-0.58, 0.58} {
			p.list.Outline(p.rect(x, 0, 1.08, 0.9), 0.42*p.unit, 0.24*p.unit, ink)
		}
		p.line(-0.42, 0, 0.42, 0, 0.44, gold)
		p.line(-0.42, 0, 0.42, 0, 0.24, ink)
		Tilt(p.list.Quads[before:], p.origin, -0.75)
	case NoMissesMedal:
		p.line(-0.7, 0.08, -0.22, 0.56, 1.2*stroke, ink)
		p.line(-0.22, 0.56, 0.7, -0.5, 1.2*stroke, ink)
	case ComebackMedal:
		p.line(-0.9, 0.6, -0.38, -0.05, 0.3, ink)
		p.line(-0.38, -0.05, 0, 0.36, 0.3, ink)
		p.line(0, 0.36, 0.52, -0.34, 0.3, ink)
		before := len(p.list.Quads)
		p.stencil(triangleShape, 0.56, -0.4, 0.92, 0.9, ink)
		Tilt(p.list.Quads[before:], p.at(0.56, -0.4), 0.65)
	case SpeedMedal:
		p.stencil(boltShape, 0, 0, 2.1, 2.2, ink)
	case SharpEyeMedal:
		p.stencil(eyeShape, 0, 0, 2.25, 1.3, ink)
		p.disc(0, 0, 0.5, gold)
		p.disc(0, 0, 0.3, ink)
	case MostTapsMedal:
		for row := range 3 {
			for tile := range row + 1 {
				p.box(0.6*(float32(tile)-float32(row)/2), 0.58*float32(row)-0.74, 0.5, 0.48, 0.12, ink)
			}
		}
	case HeartMedal:
		p.stencil(heartShape, 0, 0.06, 1.85, 1.85, ink)
	case BombMedal, IceMedal, MagnetMedal:
		(Bomb + Power(m-BombMedal)).Badge(p.list, p.origin, 1.42*p.unit)
	}
}
