package figures

import "numberhunt/render/draw"

var (
	mountainShape = outline(corner{0.04, -1.04, 0.08}, corner{0.42, -0.16, 0.1}, corner{0.54, -0.2, 0.08}, corner{1, 1, 0}, corner{-1, 1, 0})
	snowShape     = outline(corner{0.1, -1.1, 0.26}, corner{1, 0.8, 0}, corner{0.45, 0.45, 0.05}, corner{0, 1, 0.05}, corner{-0.35, 0.45, 0.05}, corner{-1, 0.8, 0})
)

// Mountain stands on the middle of its base.
func Mountain(l *draw.List, base draw.Vec, width, height float32, color draw.Color, snowy bool) {
	p := pen{l, base, 1}
	p.stencil(mountainShape, 0, -height/2, width, height, color)
	if snowy {
		p.stencil(snowShape, 0, -0.86*height, 0.23*width, 0.28*height, color.Mix(white, 0.16))
	}
}

// Fire is one still flame that stands on the middle of its base.
func Fire(l *draw.List, base draw.Vec, height float32) {
	p := pen{l, base, height}
	p.stencil(fireShape, 0, -0.5, 0.92, 1, fuseSpark)
	p.stencil(dropShape, 0.01, -0.3, 0.44, 0.56, gold)
}

// Padlock is about as tall as its size.
func Padlock(l *draw.List, center draw.Vec, size float32, color draw.Color) {
	p := pen{l, center, size}
	l.Outline(p.rect(0, -0.14, 0.58, 0.76), 0.29*size, 0.13*size, color)
	p.box(0, 0.2, 0.84, 0.62, 0.12, color)
	p.line(0, 0.12, 0, 0.28, 0.13, ink)
}
