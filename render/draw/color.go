package draw

// Color is sRGB with straight alpha. Colours blend as they are, in gamma space:
// in linear light the same flashes would swing a dark screen past the safe limit.
type Color struct{ R, G, B, A uint8 }

// Hex is the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// Mix moves a share of the way to another colour.
func (c Color) Mix(to Color, share float32) Color {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return Color{mix(c.R, to.R), mix(c.G, to.G), mix(c.B, to.B), mix(c.A, to.A)}
}

// Fade scales the colour's opacity.
func (c Color) Fade(opacity float32) Color {
	c.A = uint8(float32(c.A)*opacity + 0.5)
	return c
}
