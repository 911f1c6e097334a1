package figures

import "numberhunt/render/draw"

// The colours of ice.
var (
	Snow  = hex(0xEAFAFF)
	Frost = hex(0xA9E4FF)
	// DeepIce is a frozen panel. It is darker than luminance 0.10, as are the crystals on it.
	DeepIce  = hex(0x172F66)
	crystals = [...]draw.Color{hex(0x1D4488), hex(0x2058A4)}
)

var (
	icicleShape  = mirrored(corner{0, 1.1, 0.25}, corner{1, -1, 0})
	crystalShape = mirrored(corner{0, -1, 0.04}, corner{1, -0.55, 0.04}, corner{0.7, 1, 0})
)

// Snowflake is light enough to pass under a dark number. It turns clockwise, in radians.
func Snowflake(l *draw.List, center draw.Vec, radius, turn float32) {
	p, before := pen{l, center, radius}, len(l.Quads)
	l.Stencil(snowflakeShape, p.rect(0, 0, 2, 2), radius/7, hex(0x4DB4FF))
	p.stencil(snowflakeShape, 0, 0, 2, 2, white)
	Tilt(l.Quads[before:], center, turn)
}

// Icicles hang from a level edge, and the longest is that long.
func Icicles(l *draw.List, left draw.Vec, width, length float32, count int) {
	pitch := width / float32(count)
	for i := range count {
		long := length * (dice(count).between(i, 0.75, 1) - 0.35*float32(i%2))
		r := draw.Rect{X: left.X + pitch*float32(i), Y: left.Y, W: pitch, H: long}
		l.Stencil(icicleShape, r, 0, Snow.Mix(Frost, float32(i%2)))
	}
}

// FrozenPanel takes the place of a panel's fire, as grown goes from 0 to 1: crystals stand where the flames
// were, and icicles hang from a rim of snow. Draw it over a panel of DeepIce.
func FrozenPanel(l *draw.List, panel draw.Rect, radius, grown float32) {
	const count = 5
	pitch, floor := (panel.W-radius)/count, panel.Y+panel.H-4
	for layer, color := range crystals {
		for i := range count - layer {
			across := (float32(i) + 0.5 + 0.5*float32(layer)) * pitch
			tall := grown * panel.H * (dice(layer).between(i, 0.3, 0.5) - 0.17*float32(layer))
			l.Stencil(crystalShape, draw.Rect{X: panel.X + radius/2 + across - 0.6*pitch, Y: floor - tall, W: 1.2 * pitch, H: tall}, 0, color)
		}
	}
	Icicles(l, draw.Vec{X: panel.X + radius/2, Y: panel.Y + 5}, panel.W-radius, grown*min(panel.H/14, 40), 11)
	l.Outline(panel, radius, 7, Snow)
}

// IceCube closes around a face, which shows through it. It has a crack for each knock, up to four.
func IceCube(l *draw.List, face draw.Rect, knocks int) {
	p := pen{l, face.Center(), face.W}
	p.box(0, 0, 1.42, 1.42, 0.2, Frost.Fade(0.42))
	l.Outline(p.rect(0, 0, 1.42, 1.42), 0.2*p.unit, 0.07*p.unit, Snow)
	p.line(-0.55, -0.27, -0.27, -0.55, 0.08, white)
	p.line(0.42, 0.56, 0.56, 0.42, 0.06, white)
	cracks := [...][3]draw.Vec{
		{{X: -0.68, Y: 0.3}, {X: -0.46, Y: 0.2}, {X: -0.34, Y: 0.36}},
		{{X: 0.68, Y: 0.02}, {X: 0.48, Y: 0.16}, {X: 0.36, Y: 0.06}},
		{{X: -0.04, Y: -0.68}, {X: 0.08, Y: -0.48}, {X: -0.04, Y: -0.34}},
		{{X: 0.02, Y: 0.68}, {X: -0.14, Y: 0.54}, {X: -0.06, Y: 0.42}},
	}
	for _, c := range cracks[:min(knocks, len(cracks))] {
		p.line(c[0].X, c[0].Y, c[1].X, c[1].Y, 0.06, white)
		p.line(c[1].X, c[1].Y, c[2].X, c[2].Y, 0.04, white)
	}
	Icicles(l, p.at(-0.55, 0.69), 1.1*p.unit, 0.22*p.unit, 5)
}
