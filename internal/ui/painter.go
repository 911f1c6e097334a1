package ui

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"numberhunt/input"
	"numberhunt/internal/text/typeset"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Painter draws the game's recurring pieces in the theme's colours.
type Painter struct {
	*draw.List
	Theme
	// Layout is what is printed on the keys, and Buttons on the pad that a prompt is for.
	Layout, Buttons input.Layout
	// Outlined gives pale text a dark border, so that it reads over flames and rays.
	Outlined bool
	// Script, while it is set, is given the words that are drawn.
	Script *Script
}

// Label sets a line of text in a rectangle, shrinking it to fit.
func (p *Painter) Label(r draw.Rect, text string, size float32, color draw.Color, align draw.Align) {
	p.Tell(r, text, size)
	p.Text(r.At(0.5+float32(align), 0.5), text, p.style(draw.Style{Size: size, Color: color, Align: align, Fit: r.W}))
}

// Caption is a centred Label that takes two lines where one would have to shrink much.
func (p *Painter) Caption(r draw.Rect, text string, size float32, color draw.Color) {
	const leastShare = 0.7
	p.Tell(r, text, size)
	defer p.Respeak(p.Unspoken())
	width := p.Font.Width(text, p.TextSize(1))
	first, second := typeset.Shared().Wrap(text, 0.66*width/p.TextSize(1))
	if width*size*leastShare <= r.W || second == "" {
		p.Label(r, text, size, color, draw.AlignCenter)
		return
	}
	size = min(size*leastShare, r.H/2.8)
	half := p.TextSize(size) * 0.58
	p.Label(r.Move(0, -half), first, size, color, draw.AlignCenter)
	p.Label(r.Move(0, half), second, size, color, draw.AlignCenter)
}

// Couplet centres a text of two lines on a line and under it. If one must shrink, both do.
func (p *Painter) Couplet(line draw.Rect, text string, size float32, color draw.Color) {
	p.Tell(line, text, size)
	defer p.Respeak(p.Unspoken())
	first, second, _ := strings.Cut(text, "\n")
	size = min(size, line.W/max(p.Font.Width(first, p.TextSize(1)), p.Font.Width(second, p.TextSize(1))))
	p.Label(line, first, size, color, draw.AlignCenter)
	p.Label(line.Move(0, line.H), second, size, color, draw.AlignCenter)
}

// Counter centres a changing number in a rectangle.
func (p *Painter) Counter(r draw.Rect, text string, size float32, color draw.Color) {
	p.Tell(r, text, size)
	p.Text(r.Center(), text, p.style(draw.Style{Size: size, Color: color, Fit: r.W, Counter: true}))
}

func (p *Painter) style(s draw.Style) draw.Style {
	s.Size = p.TextSize(s.Size)
	if p.Outlined && s.Color != p.Ink {
		return figures.Outlined(s)
	}
	return s
}

const lineSpacing = 1.3

// Paragraph wraps text from the top of a rectangle, and returns the height it took.
func (p *Painter) Paragraph(r draw.Rect, text string, size float32, color draw.Color, align draw.Align) float32 {
	line := draw.Rect{X: r.X, Y: r.Y, W: r.W, H: p.TextSize(size) * lineSpacing}
	p.Tell(line, text, size)
	defer p.Respeak(p.Unspoken())
	for text != "" {
		var first string
		first, text = typeset.Shared().Wrap(text, r.W/p.TextSize(size))
		p.Label(line, first, size, color, align)
		line.Y += line.H
	}
	return line.Y - r.Y
}

// ParagraphHeight is the height that Paragraph would take at a width.
func (p *Painter) ParagraphHeight(width float32, text string, size float32) (height float32) {
	for text != "" {
		_, text = typeset.Shared().Wrap(text, width/p.TextSize(size))
		height += p.TextSize(size) * lineSpacing
	}
	return height
}

// SizeToFit is the largest size of letters, up to a given one, at which a paragraph fits a box.
func (p *Painter) SizeToFit(width, height float32, text string, size float32) float32 {
	const smallest = 12
	for size > smallest && p.ParagraphHeight(width, text, size) > height {
		size--
	}
	return size
}

// Card is a flat panel.
func (p *Painter) Card(r draw.Rect, radius float32, color draw.Color) {
	p.Box(r, radius, color)
	p.Outline(r, radius, 2, p.Edge)
}

// LipHeight is how far a raised tile's face stands above its base.
const LipHeight = 5

// Face is the top of a raised tile.
func Face(tile draw.Rect) draw.Rect {
	tile.H -= LipHeight
	return tile
}

// Raised draws a tile that looks as if it could be pressed.
func (p *Painter) Raised(r draw.Rect, radius float32, face, lip draw.Color) {
	shown := min(r.H, 2*radius+LipHeight) // the face would hide the rest
	p.Box(draw.Rect{X: r.X, Y: r.Y + r.H - shown, W: r.W, H: shown}, radius, lip)
	p.Box(Face(r), radius, face)
}

// Path joins so many points with lines.
func (p *Painter) Path(points int, stroke float32, color draw.Color, point func(int) draw.Vec) {
	for i := 1; i < points; i++ {
		p.Line(point(i-1), point(i), stroke, color)
	}
}

// Cross draws an X that reaches that far from its centre on each axis.
func (p *Painter) Cross(center draw.Vec, reach, stroke float32, color draw.Color) {
	down, up := draw.Vec{X: reach, Y: reach}, draw.Vec{X: reach, Y: -reach}
	p.Line(center.Sub(down), center.Add(down), stroke, color)
	p.Line(center.Sub(up), center.Add(up), stroke, color)
}

// Chevron points in a moving verb's direction. The font has no arrows.
func (p *Painter) Chevron(center draw.Vec, verb input.Verb, reach float32, color draw.Color) {
	right, down := verb.Step()
	ahead := draw.Vec{X: float32(right), Y: float32(down)}.Mul(reach / 2)
	aside := draw.Vec{X: -ahead.Y, Y: ahead.X}.Mul(2)
	p.Line(center.Add(ahead), center.Sub(ahead).Add(aside), reach/2, color)
	p.Line(center.Add(ahead), center.Sub(ahead).Sub(aside), reach/2, color)
}

var arrows = map[input.Control]input.Verb{
	input.KeyUp: input.Up, input.KeyLeft: input.Left, input.KeyDown: input.Down, input.KeyRight: input.Right,
	input.PadUp: input.Up, input.PadLeft: input.Left, input.PadDown: input.Down, input.PadRight: input.Right,
}

// Keycap shows a control as its key or button reads.
func (p *Painter) Keycap(r draw.Rect, control input.Control) {
	p.tellKey(r, control)
	defer p.Respeak(p.Unspoken())
	p.Card(r, 7, p.Track)
	if verb, ok := arrows[control]; ok {
		p.Chevron(r.Center(), verb, 6, p.Tile)
		return
	}
	if strokes, ok := padSigns[p.Buttons[control]]; ok {
		p.padSign(r.Center(), strokes)
		return
	}
	label := p.KeyName(control)
	if r.W < 2*r.H {
		label = p.shortLabel(control)
	}
	p.Label(r.Grow(-3), label, 15, p.Tile, draw.AlignCenter)
}

// padSigns are the strokes of a PlayStation pad's signs, which the font lacks. The circle has none.
var padSigns = map[string][][2]draw.Vec{
	"Circle":   nil,
	"Cross":    {{{X: -6, Y: -6}, {X: 6, Y: 6}}, {{X: -6, Y: 6}, {X: 6, Y: -6}}},
	"Square":   {{{X: -6, Y: -6}, {X: 6, Y: -6}}, {{X: 6, Y: -6}, {X: 6, Y: 6}}, {{X: 6, Y: 6}, {X: -6, Y: 6}}, {{X: -6, Y: 6}, {X: -6, Y: -6}}},
	"Triangle": {{{Y: -7}, {X: 7, Y: 5}}, {{X: 7, Y: 5}, {X: -7, Y: 5}}, {{X: -7, Y: 5}, {Y: -7}}},
}

func (p *Painter) padSign(center draw.Vec, strokes [][2]draw.Vec) {
	const width = 2.5
	if strokes == nil {
		p.Outline(draw.Centered(center, 16, 16), 8, width, p.Tile)
	}
	for _, stroke := range strokes {
		p.Line(center.Add(stroke[0]), center.Add(stroke[1]), width, p.Tile)
	}
}

// isDrawn reports a control whose keycap shows a sign, and not its name.
func (p *Painter) isDrawn(control input.Control) bool {
	_, isArrow := arrows[control]
	_, isSign := padSigns[p.Buttons[control]]
	return isArrow || isSign
}

// KeyName is what to call a control on this keyboard or pad, in the player's language.
func (p *Painter) KeyName(control input.Control) string {
	return words.KeyName(cmp.Or(p.Buttons[control], p.Layout.Label(control)))
}

// shortLabel is what is printed on the key itself.
func (p *Painter) shortLabel(control input.Control) string {
	return cmp.Or(p.Layout[control], words.KeyName(strings.TrimPrefix(p.Buttons.Label(control), "Keypad ")))
}

// FitsSmallKeycap reports whether the control can be read on a square keycap.
func (p *Painter) FitsSmallKeycap(control input.Control) bool {
	return p.isDrawn(control) || utf8.RuneCountInString(p.shortLabel(control)) <= 2
}

const hintGap, hintSize = 10, 17

// Hint is a keycap and what it does, from a point on their left.
func (p *Painter) Hint(at draw.Vec, control input.Control, text string) {
	width := p.KeycapWidth(control) + hintGap + p.Font.Width(text, p.TextSize(hintSize))
	p.HintIn(draw.Rect{X: at.X, Y: at.Y, W: width}, control, text)
}

// HintIn centres a Hint in a rectangle, and shrinks its text to fit.
func (p *Painter) HintIn(r draw.Rect, control input.Control, text string) {
	key := draw.Rect{Y: r.Center().Y - 14, W: p.KeycapWidth(control), H: 28}
	width := min(p.Font.Width(text, p.TextSize(hintSize)), r.W-key.W-hintGap)
	key.X = r.Center().X - (key.W+hintGap+width)/2
	p.Keycap(key, control)
	p.Label(draw.Rect{X: key.X + key.W + hintGap, Y: r.Y, W: width, H: r.H}, text, hintSize, p.Quiet, draw.AlignLeft)
}

// KeycapWidth is the room that the control's name needs.
func (p *Painter) KeycapWidth(control input.Control) float32 {
	const narrowest = 30
	if p.isDrawn(control) {
		return narrowest
	}
	return max(narrowest, p.Font.Width(p.KeyName(control), p.TextSize(15))+18)
}
