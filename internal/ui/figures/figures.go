// Package figures draws the game's pictures: emblems, faces, fire, signs and medals.
//
// Each is a pure function of its arguments, and takes the list's current pose and group.
// Those that move take a time. Held at 0, it gives the still picture for reduced motion.
package figures

import "numberhunt/render/draw"

// Look is how one seat is told from the others.
type Look struct {
	Emblem  Emblem
	Color   draw.Color // bright: the face, the cursor and the name
	Claimed draw.Color // under the emblem on a claimed tile
	Fire    draw.Color // darker than luminance 0.10, so it may cover large moving areas
	Wash    draw.Color // within 0.09 of an open tile's luminance

	blaze blaze
}

// A blaze is the dark part of a fire, from its tips inward. It gets its depth from
// hue, since it may not be bright. None of it is the saturated red that counts as a flash.
type blaze struct{ tips, body, heart draw.Color }

// Seats has each seat's look.
var Seats = [...]Look{
	{Star, hex(0xFFB02E), hex(0x7A4A12), hex(0x84460F), hex(0xFFE36E), blaze{hex(0x692034), hex(0x8E4124), hex(0xA6561A)}},
	{Ring, hex(0x3DC2FF), hex(0x14557E), hex(0x124C8C), hex(0xA8F0FF), blaze{hex(0x252C8A), hex(0x104FAE), hex(0x0A6CBE)}},
	{Triangle, hex(0xFF7AB8), hex(0x7A2A5C), hex(0x7C2468), hex(0xFFDAF3), blaze{hex(0x56187E), hex(0x921C80), hex(0xBA2E88)}},
	{Diamond, hex(0x5BE3A0), hex(0x15613F), hex(0x0F5A3C), hex(0x8CFFC4), blaze{hex(0x0A414E), hex(0x096246), hex(0x107A44)}},
}

// Golden is for a Stamp that belongs to no seat.
var Golden = Look{Color: gold, Claimed: deepGold}

func hex(rgb uint32) draw.Color { return draw.Hex(rgb) }

var (
	ink      = hex(0x16132E)
	white    = hex(0xFFFFFF)
	gold     = hex(0xFFD84D)
	paleGold = hex(0xFFF3B0)
	deepGold = hex(0xD9941A)
	blush    = hex(0xFF8FA3)
	rose     = hex(0xFF5C7A)
)

// Outlined gives text a dark border, so that it reads over flames, rays and tiles alike.
func Outlined(style draw.Style) draw.Style {
	style.Outline, style.OutlineColor = 1+style.Size*0.05, ink.Fade(float32(style.Color.A)/255)
	return style
}
