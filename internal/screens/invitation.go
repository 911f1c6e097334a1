package screens

import (
	"errors"
	"strings"

	"numberhunt/internal/phones"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// CodeSide is the least that leaves a code's modules 4 pixels wide in the smallest window.
const CodeSide = 228

// DrawCode shows the code that phones scan, and under it the address for those who would rather type.
func (k Kit) DrawCode(square draw.Rect, addressSize float32) {
	k.Phones.Code.Draw(k.UI.List, square, k.View())
	line := draw.Centered(square.At(0.5, 1).Add(draw.Vec{Y: 1.1 * addressSize}), square.W+20, addressSize)
	k.UI.Label(line, strings.TrimPrefix(k.Phones.URL(), "http://"), addressSize, k.UI.Tile, draw.AlignCenter)
}

var phoneTroubles = [...]struct {
	cause error
	words.Trouble
}{
	{phones.ErrNoNetwork, words.PhonesNoNetwork},
	{phones.ErrPortInUse, words.PhonesPortInUse},
	{phones.ErrNotThisComputer, words.PhonesWrongAddress},
}

// PhoneTrouble is what keeps phones from joining, if anything seems to.
func (k Kit) PhoneTrouble() (_ words.Trouble, found bool) {
	if k.Phones.Trouble == nil {
		return words.PhonesUnheard, k.Phones.IsUnheard()
	}
	for _, row := range phoneTroubles {
		if errors.Is(k.Phones.Trouble, row.cause) {
			return row.Trouble, true
		}
	}
	return words.PhonesBlocked, true
}
