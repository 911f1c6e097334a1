package ui

import (
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Accent is a colour and the darker one that goes under or behind it.
type Accent struct{ Bright, Deep draw.Color }

// Theme is every colour on screen, and the size of text.
type Theme struct {
	Ink, Panel, Track draw.Color // backgrounds, darkest first
	Tile, Lip         draw.Color // Tile is also the colour of text
	Quiet, Alert      draw.Color
	Edge              draw.Color // around panels; clear unless contrast is high
	Seats             [game.MaxSeats]Accent
	LargerText        bool
}

// NewTheme returns the theme for the display settings.
func NewTheme(highContrast, largerText bool) Theme {
	if highContrast {
		return Theme{
			Ink: draw.Hex(0x000000), Panel: draw.Hex(0x0C0C12), Track: draw.Hex(0x3C3C4C),
			Tile: draw.Hex(0xFFFFFF), Lip: draw.Hex(0xA8A8A8),
			Quiet: draw.Hex(0xF0F0F0), Alert: draw.Hex(0xFF9AA8), Edge: draw.Hex(0xC8C8C8),
			Seats:      [game.MaxSeats]Accent{{draw.Hex(0xFFD21F), draw.Hex(0x4D3300)}, {draw.Hex(0x66DDFF), draw.Hex(0x003357)}},
			LargerText: largerText,
		}
	}
	return Theme{
		Ink: draw.Hex(0x16132E), Panel: draw.Hex(0x242048), Track: draw.Hex(0x38336B),
		Tile: draw.Hex(0xF6EEDD), Lip: draw.Hex(0xB9AC93),
		Quiet: draw.Hex(0xB4AFDD), Alert: draw.Hex(0xFF8095),
		Seats:      [game.MaxSeats]Accent{{draw.Hex(0xFFB02E), draw.Hex(0x84500F)}, {draw.Hex(0x3DC2FF), draw.Hex(0x135A86)}},
		LargerText: largerText,
	}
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
