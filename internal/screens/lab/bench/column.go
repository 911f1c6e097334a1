package bench

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const rowHeight, rowGap = 44, 4

// Beside is where a station's rows and its plot go.
var (
	Beside = draw.Rect{X: 704, Y: Stage.Y, W: Right - 704, H: 476}
	topRow = draw.Rect{X: Beside.X, Y: Beside.Y, W: Beside.W, H: rowHeight}
)

// A Column stacks a station's rows beside the stage. Using one also tries the station.
type Column struct {
	*Bench
	// Note explains the row that has the focus. It is empty if that row needs no explaining.
	Note words.Text
	last draw.Rect
}

// NewColumn has no rows yet.
func NewColumn(b *Bench) Column { return Column{Bench: b, last: topRow.Move(0, -rowHeight-rowGap)} }

// next is a row that is named by its English label.
func (c *Column) next(label words.Text) ui.Row {
	c.last = c.last.Move(0, rowHeight+rowGap)
	if c.last == topRow {
		c.FirstRow = ui.Name(label)
	}
	return ui.Row{Name: ui.Name(label), Rect: c.last}
}

// label names the latest row in a share of its width. It is smaller than a menu's, so that it can say more.
func (c *Column) label(text words.Text, share float32) {
	c.UI.Describe(text.String())
	c.UI.Label(draw.Rect{X: c.last.X + 18, Y: c.last.Y, W: c.last.W * share, H: c.last.H}, text.String(), 19, c.UI.Tile, draw.AlignLeft)
}

// The shares of a row that its label can have.
const besideSwitch, besideSlider, besideWide = 0.66, 0.42, 0.27

// Explain gives the latest row a note.
func (c *Column) Explain(note words.Text) {
	if c.last == c.Focus.Rect() {
		c.Note = note
	}
}

// OwnToggle is a switch that is the station's own. It reports a change.
func (c *Column) OwnToggle(label words.Text, on *bool) bool {
	was := *on
	c.UI.Toggle(c.next(label), on)
	c.label(label, besideSwitch)
	return *on != was
}

// Toggle is one of the feel's switches.
func (c *Column) Toggle(label words.Text, s effects.Switch) {
	if c.OwnToggle(label, &c.Feel.Switches[s]) {
		c.ApplyAndTry()
	}
}

// Choice shows every option side by side.
func (c *Column) Choice(label words.Text, chosen *int, options words.List) {
	row, share := c.next(label), float32(besideSlider)
	if len(options) > 2 {
		row.Wide, share = true, besideWide
	}
	if c.UI.Choice(row, chosen, options.Strings()) {
		c.ApplyAndTry()
	}
	c.label(label, share)
}

// Slider sets a number that is the station's own.
func (c *Column) Slider(label words.Text, value *int, scale ui.Scale, shown string) {
	if c.UI.Dial(c.next(label), value, scale, shown) {
		c.ApplyAndTry()
	}
	c.label(label, besideSlider)
}

// Dial is one of the feel's numbers or choices.
func (c *Column) Dial(label words.Text, d effects.Dial) {
	r, value := d.Range(), &c.Feel.Dials[d]
	if options, isChoice := dialOptions[d]; isChoice {
		c.Choice(label, value, options)
		return
	}
	c.Slider(label, value, ui.Scale{Low: r.Low, High: r.High, Step: r.Step}, dialReading(d, *value))
}

// Card fills the rest of the column.
func (c *Column) Card() draw.Rect {
	r := c.last.Move(0, rowHeight+rowGap)
	r.H = Beside.Y + Beside.H - r.Y
	c.UI.Card(r, 16, c.UI.Panel)
	return r
}
