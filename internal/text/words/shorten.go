package words

import "numberhunt/internal/text/letters"

// Shorten cuts the middle from a long name, since names often differ only at the end.
func Shorten(name string, most int) string {
	if letters.Fits(name, most) {
		return name
	}
	return joinName("{0}…{1}", letters.First(name, most/2), letters.Last(name, most/2-1))
}
