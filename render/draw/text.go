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
	size, line := style.Size, l.Font.setter.Set(text, style.Counter)
	if style.Fit > 0 && line.Width*size > style.Fit {
		size = style.Fit / line.Width
	}
	origin := at.Add(Vec{-line.Width * (0.5 + float32(style.Align)), capHeight / 2}.Mul(size))
	set := func(color Color, outline float32) {
		for _, placed := range line.Glyphs {
			g := l.Font.glyph(placed.Glyph, l.since())
			l.add(Quad{
				Center: origin.Add(g.bounds.Move(placed.X, placed.Y).Center().Mul(size)),
				Half:   Vec{g.bounds.W, g.bounds.H}.Mul(size / 2),
				Detail: g.corners,
				Color:  color,
				Shape:  glyphShape,
				Swell:  swell(outline, size*g.texel),
			})
		}
	}
	if style.Outline > 0 {
		set(style.OutlineColor, style.Outline)
	}
	set(style.Color, 0)
}

// swell is the Quad.Swell that moves an edge by a width, in a field with texels of that size.
func swell(width, texel float32) uint8 { return uint8(255 * min(width/(texel*fieldSpread), 1)) }

// Width measures a line at a size.
func (f *Font) Width(text string, size float32) float32 {
	return f.setter.Set(text, false).Width * size
}
