// Package icon draws the game's icon at any size: a numbered tile, with each player's tile closing in behind it.
// Like the game, it is made of distance functions, so every size is sharp.
package icon

import (
	"image"
	"image/color"
	"math"
)

var (
	ink      = rgb(0x16132E)
	panel    = rgb(0x242048)
	cream    = rgb(0xF6EEDD)
	creamLip = rgb(0xB9AC93)
	amber    = rgb(0xFFB02E)
	amberLip = rgb(0x84500F)
	blue     = rgb(0x3DC2FF)
	blueLip  = rgb(0x135A86)
	pink     = rgb(0xFF6B8B)
	plate    = layer{panel, box(1, 1, 0.42)}
	seven    = []point{{-0.35, -0.4}, {0.37, -0.4}, {-0.1, 0.5}} // on a tile that reaches from -1 to 1
)

// Below this many pixels, confetti is only noise, and the number needs the room.
// Those sizes keep their edges on eighths, which are the pixels of the smallest.
const detailFrom = 48

type layer struct {
	color color.RGBA
	shape shape
}

func layers(size int) []layer {
	if size < detailFrom {
		all := append([]layer{plate}, tile(amber, amberLip, point{-0.375, -0.375}, 0.5, 0)...)
		all = append(all, tile(blue, blueLip, point{0.375, 0.375}, 0.5, 0)...)
		return append(all, numberTile(0.625, 0, 0.2)...)
	}
	all := append([]layer{plate}, tile(amber, amberLip, point{-0.39, -0.39}, 0.39, -14)...)
	all = append(all, tile(blue, blueLip, point{0.39, 0.35}, 0.39, -14)...)
	return append(append(all, numberTile(0.5, 7, 0.16)...),
		layer{pink, box(0.07, 0.07, 0.07).placed(point{0.69, -0.58}, 1, 0)},
		layer{amber, box(0.055, 0.055, 0.015).placed(point{0.43, -0.73}, 1, 30)},
		layer{cream, box(0.035, 0.035, 0.035).placed(point{0.75, -0.33}, 1, 0)},
		layer{blue, box(0.055, 0.055, 0.015).placed(point{-0.72, 0.5}, 1, -25)},
		layer{pink, box(0.05, 0.05, 0.05).placed(point{-0.52, 0.72}, 1, 0)},
		layer{cream, box(0.035, 0.035, 0.01).placed(point{-0.29, 0.77}, 1, 40)},
	)
}

// tile is a face on its lip, with a dark edge that parts it from what lies behind.
func tile(face, lip color.RGBA, center point, reach, degrees float64) []layer {
	const radius, depth, edge = 0.36, 0.15, 0.1
	at := func(s shape, down float64) shape {
		return s.placed(point{0, down}, 1, 0).placed(center, reach, degrees)
	}
	return []layer{
		{panel, at(box(1+edge, 1+edge+depth/2, radius+edge), depth/2)},
		{lip, at(box(1, 1, radius), depth)},
		{face, at(box(1, 1, radius), 0)},
	}
}

func numberTile(reach, degrees, weight float64) []layer {
	return append(tile(cream, creamLip, point{}, reach, degrees), layer{ink, stroke(weight, seven).placed(point{}, reach, degrees)})
}

// Draw returns a square icon whose side is size pixels.
func Draw(size int) *image.RGBA {
	picture, all, pixel := image.NewRGBA(image.Rect(0, 0, size, size)), layers(size), 2/float64(size)
	for i := range size * size {
		x, y := i%size, i/size
		at := point{(float64(x)+0.5)*pixel - 1, (float64(y)+0.5)*pixel - 1}
		var mixed color.RGBA
		for _, l := range all {
			if cover := min(0.5-l.shape(at)/pixel, 1); cover > 0 {
				mixed = mix(mixed, l.color, cover)
			}
		}
		picture.SetRGBA(x, y, mixed)
	}
	return picture
}

func mix(under, over color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + (float64(b)-float64(a))*share)) }
	return color.RGBA{channel(under.R, over.R), channel(under.G, over.G), channel(under.B, over.B), channel(under.A, over.A)}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}
