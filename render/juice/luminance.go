package juice

import "math"

// FlashStep is the change in luminance that counts toward a flash. Colour is free: two colours
// that are closer than this can swap as often as you like, and need nothing from a [Budget].
const FlashStep = 0.10

// Luminance is how bright an sRGB colour looks, from 0 to 1, as WCAG defines it.
func Luminance(r, g, b uint8) float32 {
	return 0.2126*linear[r] + 0.7152*linear[g] + 0.0722*linear[b]
}

// linear undoes sRGB's curve.
var linear = func() (light [256]float32) {
	for i := range light {
		value := float64(i) / 255
		if value <= 0.04045 {
			light[i] = float32(value / 12.92)
		} else {
			light[i] = float32(math.Pow((value+0.055)/1.055, 2.4))
		}
	}
	return light
}()
