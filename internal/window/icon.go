package window

import (
	"image"
	"image/color"
	"math"
)

// icon is a claimed cell, an ink cross on an amber tile, from the same distance
// functions that the shaders use.
func icon() image.Image {
	const size, radius, reach, stroke = 64, 14, 13, 4.5
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	coverage := func(distance float64) float64 { return min(max(0.5-distance, 0), 1) }
	for i := range size * size {
		x, y := math.Abs(float64(i%size)+0.5-size/2), math.Abs(float64(i/size)+0.5-size/2)
		tile := coverage(math.Hypot(max(x-size/2+radius+2, 0), max(y-size/2+radius+2, 0)) - radius)
		along := min((x+y)/2, reach)
		cross := coverage(math.Hypot(x-along, y-along) - stroke)
		shade := func(amber, ink float64) uint8 { return uint8(amber + (ink-amber)*cross) }
		picture.SetNRGBA(i%size, i/size, color.NRGBA{shade(0xFF, 0x16), shade(0xB0, 0x13), shade(0x2E, 0x2E), uint8(255 * tile)})
	}
	return picture
}
