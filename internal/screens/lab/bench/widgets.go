package bench

import (
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Button shows the control which also presses it, if there is one. A lit button stands out as chosen.
func (b *Bench) Button(name ui.Name, r draw.Rect, control input.Control, label words.Text, lit bool) (pressed bool) {
	p := b.UI
	pressed, color := p.BlankKey(name, r, label.String())
	if lit {
		color = p.Ink
	}
	if lit && b.Focus.Name == name {
		p.Box(r.Grow(-4), 9, p.Tile)
	} else if lit {
		p.Box(r, 12, p.Tile)
	}
	text := r.Grow(-9)
	if control != input.NoControl {
		key := draw.Rect{X: r.X + 6, Y: r.Center().Y - 13, W: min(p.KeycapWidth(control), r.W/3), H: 26}
		p.Box(key.Grow(2), 9, p.Ink)
		p.Keycap(key, control)
		text.X, text.W = text.X+key.W+4, text.W-key.W-4
	}
	p.Label(text, label.String(), 17, color, draw.AlignCenter)
	p.Pose = draw.Pose{}
	return pressed
}

// Paragraph sets text in the middle of an area's height, at a size or as near it as fits.
func (b *Bench) Paragraph(area draw.Rect, text string, size float32, color draw.Color) {
	const smallest = 10
	p := b.UI
	height := func() float32 { return p.ParagraphHeight(area.W, text, size) }
	for size > smallest && height() > area.H {
		size--
	}
	area.Y = area.Center().Y - height()/2
	p.Paragraph(area, text, size, color, draw.AlignLeft)
}

// Notice is a pale pill of text about a point, no wider than a limit.
func (b *Bench) Notice(center draw.Vec, widest float32, text string) {
	p := b.UI
	area := draw.Centered(center, min(p.Font.Width(text, p.TextSize(16)), widest-28), 28)
	p.Box(draw.Centered(center, area.W+28, area.H), 14, p.Tile)
	p.Label(area, text, 16, p.Ink, draw.AlignCenter)
}

// NextButton is a button that stands out as the thing to do next.
func (b *Bench) NextButton(name ui.Name, r draw.Rect, label string) (pressed bool) {
	p := b.UI
	pressed, _ = p.BlankKey(name, r, label)
	if b.Focus.Name != name {
		p.Box(r, 12, p.Seats[1].Bright)
	}
	p.Chevron(r.At(1, 0.5).Sub(draw.Vec{X: r.H / 2}), input.Right, r.H/6, p.Ink)
	p.Label(draw.Rect{X: r.X + 12, Y: r.Y, W: r.W - r.H - 8, H: r.H}, label, 0.44*r.H, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
	return pressed
}
