package pixeltest

import (
	"image"
	"image/color"
	"testing"

	"numberhunt/render/draw"
)

func TestEdgesAreAPixelWideAtAnySize(t *testing.T) {
	list, white := draw.NewList(), draw.Hex(0xFFFFFF)
	list.Reset(draw.Hex(0))
	list.Box(draw.Rect{X: 100.3, Y: 300, W: 90, H: 120}, 12, white)
	list.Ring(draw.Vec{X: 400, Y: 360}, 66, 10, white)
	list.Text(draw.Vec{X: 640, Y: 360}, "0", draw.Style{Size: 96, Color: white})
	list.Text(draw.Vec{X: 900, Y: 360}, "0", draw.Style{Size: 29, Color: white})
	const edges = 2 + 4 + 4 + 4
	for _, size := range []image.Point{{800, 450}, {1280, 720}, {3840, 2160}, {3440, 1440}, {900, 1600}} {
		p := shootList(list, size.X, size.Y)
		middle := image.Rect(0, size.Y/2, size.X, size.Y/2+1)
		soft := p.find(middle, func(_ image.Point, c color.RGBA) bool { return c.R > 12 && c.R < 243 })
		crossings := p.find(middle, func(at image.Point, c color.RGBA) bool { return (c.R > 127) != (p.RGBAAt(at.X-1, at.Y).R > 127) })
		if len(crossings) != edges || len(soft) > edges || len(soft) < edges/2 {
			t.Errorf("%v: %d edges, with %d soft pixels", size, len(crossings), len(soft))
		}
	}
}
