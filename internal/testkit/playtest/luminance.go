package playtest

import "math"

var linear = func() (table [256]float64) {
	for i := range table {
		if table[i] = float64(i) / 255 / 12.92; i > 10 {
			table[i] = math.Pow((float64(i)/255+0.055)/1.055, 2.4)
		}
	}
	return table
}()

// Luminance is WCAG's relative luminance of an sRGB colour, from 0 to 1.
func Luminance(r, g, b uint8) float64 { return 0.2126*linear[r] + 0.7152*linear[g] + 0.0722*linear[b] }
