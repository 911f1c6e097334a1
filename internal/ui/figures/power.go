package figures

import (
	"math"

	"numberhunt/render/draw"
)

// Power is the picture of a power.
type Power uint8

// The powers, in the rules' order.
const (
	Bomb Power = iota + 1
	Ice
	Magnet
)

// PowerColors are a power's own colours.
type PowerColors struct {
	Pale draw.Color // behind its picture, and behind dark words
	Deep draw.Color // its tile, behind a white number
}

var powerColors = [...]PowerColors{
	Bomb:   {hex(0xFFE9A8), hex(0x33283F)},
	Ice:    {hex(0xDDF6FF), hex(0x182E8C)},
	Magnet: {hex(0xEEDFFF), hex(0x481D88)},
}

// Colors are the power's.
func (k Power) Colors() PowerColors { return powerColors[k] }

var (
	iceBlue    = hex(0x1F6FE0)
	bombShell  = hex(0x2B2747)
	fuseSpark  = hex(0xFF7A2E)
	magnetRed  = hex(0xF2505F)
	magnetPole = hex(0xF4F6FF)

	snowflakeShape = outline(snowflakeCorners()...)
	sparkShape     = outline(burstCorners(6, 0.48, 0.03)...)
	horseshoeShape = mirrored(corner{0.13, 0.38, smooth}, corner{0.33, 0.19, smooth}, corner{0.33, -0.08, smooth}, corner{0.33, -0.95, 0.08},
		corner{0.95, -0.95, 0.08}, corner{0.95, -0.36, smooth}, corner{0.95, 0.42, smooth}, corner{0.39, 0.98, smooth})
	poleShape = outline(corner{-1, -1, 0.26}, corner{1, -1, 0.26}, corner{1, 1, 0}, corner{-1, 1, 0})
)

// Badge is the picture on a pale disc with a dark edge, which shows over anything.
func (k Power) Badge(l *draw.List, center draw.Vec, radius float32) {
	l.Disc(center, radius, ink)
	l.Disc(center, 0.88*radius, k.Colors().Pale)
	k.Draw(l, center, 0.74*radius)
}

// Draw is the picture alone, within about a radius of its centre. It needs something pale behind it.
func (k Power) Draw(l *draw.List, center draw.Vec, radius float32) {
	p, before := pen{l, center, radius}, len(l.Quads)
	switch k {
	case Bomb:
		p.line(0, -0.8, 0.1, -1.12, 0.17, ink)
		p.box(0, -0.7, 0.52, 0.42, 0.1, ink)
		p.disc(0, 0.14, 0.84, ink)
		p.disc(0, 0.14, 0.7, bombShell)
		p.line(-0.46, 0.16, -0.36, -0.14, 0.2, white)
		p.inked(sparkShape, 0.14, -1.26, 0.98, 0.98, 0.08, fuseSpark)
		p.stencil(sparkShape, 0.14, -1.26, 0.52, 0.52, paleGold)
		Tilt(l.Quads[before:], center, 0.65)
	case Ice:
		p.stencil(snowflakeShape, 0, 0, 2.1, 2.1, iceBlue)
	case Magnet:
		p.inked(horseshoeShape, 0, 0, 1.6, 1.6, 0.11, magnetRed)
		for _, x := range [...]float32{-0.512, 0.512} {
			p.stencil(poleShape, x, -0.52, 0.5, 0.48, magnetPole)
		}
		Tilt(l.Quads[before:], center, 0.5)
	}
}

// snowflakeCorners are six arms, each with two twigs.
func snowflakeCorners() (corners []corner) {
	half := [...]corner{{0.11, -0.19, 0}, {0.11, -0.46, 0}, {0.33, -0.64, 0.08}, {0.24, -0.8, 0.08}, {0.11, -0.7, 0}, {0.11, -1, 0.11}}
	for arm := range 6 {
		sin, cos := sine(float32(arm)/6), sine(float32(arm)/6+0.25)
		add := func(x, y, round float32) { corners = append(corners, corner{x*cos - y*sin, x*sin + y*cos, round}) }
		for _, c := range half[1:] {
			add(-c[0], c[1], c[2])
		}
		for i := range half {
			c := half[len(half)-1-i]
			add(c[0], c[1], c[2])
		}
	}
	return corners
}

// burstCorners are a star of so many points, whose dips reach that far from its middle.
func burstCorners(points int, dip, round float32) (corners []corner) {
	for i := range 2 * points {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		reach := mix(1, dip, float32(i%2))
		corners = append(corners, corner{reach * float32(sin), -reach * float32(cos), round})
	}
	return corners
}
