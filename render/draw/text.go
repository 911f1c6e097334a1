package draw

// Align says which part of a text sits on its point.
type Align float32

// The alignments, as a share of the text's width to the right of its middle.
const (
	AlignLeft   Align = -0.5
	AlignCenter Align = 0
	AlignRight  Align = 0.5
)

// Style is how to set one line of text.
type Style struct {
	Size  float32
	Color Color
	Align Align
	// Fit is the widest the text may be. It shrinks to stay inside; 0 is no limit.
	Fit float32
	// Counter gives every digit one width, so a changing number does not jitter.
	Counter bool
	// Outline is the width of a border around the letters, up to a twelfth of their size.
	Outline      float32
	OutlineColor Color
}

// Text sets a line with its capitals centred on the point's height.
func (l *List) Text(at Vec, text string, style Style) {
	size, ems := style.Size, l.Font.layout(text, style.Counter, nil)
	if style.Fit > 0 && ems*size > style.Fit {
		size = style.Fit / ems
	}
	origin := at.Add(Vec{-ems * (0.5 + float32(style.Align)), capHeight / 2}.Mul(size))
	set := func(color Color, swell uint8) {
		l.Font.layout(text, style.Counter, func(g glyph, x float32) {
			l.add(Quad{
				Center: origin.Add(g.bounds.Move(x, 0).Center().Mul(size)),
				Half:   Vec{g.bounds.W, g.bounds.H}.Mul(size / 2),
				Detail: g.corners,
				Color:  color,
				Shape:  glyphShape,
				Swell:  swell,
			})
		})
	}
	if style.Outline > 0 {
		set(style.OutlineColor, swell(style.Outline, size/emTexels))
	}
	set(style.Color, 0)
}

// swell is the Quad.Swell that moves an edge by a width, in a field with texels of that size.
func swell(width, texel float32) uint8 { return uint8(255 * min(width/(texel*fieldSpread), 1)) }

// Width measures a line at a size.
func (f *Font) Width(text string, size float32) float32 { return f.layout(text, false, nil) * size }

// layout returns the text's width in ems, and tells place where each glyph goes.
func (f *Font) layout(text string, counter bool, place func(g glyph, x float32)) (x float32) {
	var previous glyph
	for _, r := range text {
		g, padding := f.glyph(r), float32(0)
		switch {
		case counter && r >= '0' && r <= '9':
			padding = (f.digitWidth - g.advance) / 2
		case !counter && previous.index != 0:
			x += f.kern(previous.index, g.index)
		}
		if place != nil {
			place(g, x+padding)
		}
		x += g.advance + 2*padding
		previous = g
	}
	return x
}
