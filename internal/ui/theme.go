package ui

import (
	"numberhunt/game"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Accent is a colour, the darker one that goes under or behind it, and the pale one that tints an open tile.
type Accent struct{ Bright, Deep, Wash draw.Color }

// Theme is every colour on screen, and the size of text.
type Theme struct {
	Ink, Panel, Track draw.Color // backgrounds, darkest first
	Tile, Lip         draw.Color // Tile is also the colour of text
	Quiet, Alert      draw.Color
	Stone             draw.Color // a missed tile
	Edge              draw.Color // around panels; clear unless contrast is high
	Seats             [game.MaxSeats]Accent
	Looks             [game.MaxSeats]figures.Look // the same seats, for drawing figures
	LargerText        bool
}

// NewTheme returns the theme for the display settings.
func NewTheme(highContrast, largerText bool) Theme {
	t := Theme{
		Ink: draw.Hex(0x16132E), Panel: draw.Hex(0x242048), Track: draw.Hex(0x38336B),
		Tile: draw.Hex(0xF6EEDD), Lip: draw.Hex(0xB9AC93),
		Quiet: draw.Hex(0xB4AFDD), Alert: draw.Hex(0xFF6A45), Stone: draw.Hex(0xB4B6BC),
	}
	if highContrast {
		t = Theme{
			Ink: draw.Hex(0x000000), Panel: draw.Hex(0x0C0C12), Track: draw.Hex(0x3C3C4C),
			Tile: draw.Hex(0xFFFFFF), Lip: draw.Hex(0xA8A8A8),
			Quiet: draw.Hex(0xF0F0F0), Alert: draw.Hex(0xFF8560), Stone: draw.Hex(0xC4C4C4), Edge: draw.Hex(0xC8C8C8),
		}
	}
	t.LargerText = largerText
	for seat := range t.Looks {
		look := figures.Seats[seat]
		if highContrast {
			look.Color, look.Claimed = starkSeats[seat].Bright, starkSeats[seat].Deep
		}
		t.Looks[seat], t.Seats[seat] = look, Accent{Bright: look.Color, Deep: look.Claimed, Wash: look.Wash}
	}
	return t
}

// starkSeats are the seats' colours in high contrast.
var starkSeats = [len(figures.Seats)]Accent{
	{Bright: draw.Hex(0xFFD21F), Deep: draw.Hex(0x4D3300)},
	{Bright: draw.Hex(0x66DDFF), Deep: draw.Hex(0x003357)},
	{Bright: draw.Hex(0xFFA8D4), Deep: draw.Hex(0x4D1238)},
	{Bright: draw.Hex(0x7DFFC0), Deep: draw.Hex(0x003D24)},
}

// Accent marks the focus and what is chosen.
func (t *Theme) Accent() Accent { return t.Seats[0] }

// TextSize applies "larger text". Headings are large enough already.
func (t *Theme) TextSize(size float32) float32 {
	const growth, heading = 1.25, 36
	if t.LargerText && size < heading {
		return min(size*growth, heading)
	}
	return size
}
