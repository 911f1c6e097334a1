package lab

import (
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const rowHeight, rowGap = 54, 8

var firstRow = draw.Rect{X: columnRect.X, Y: columnRect.Y, W: columnRect.W, H: rowHeight}

// A column stacks a station's rows beside the stage. Using one also tries the station.
type column struct {
	*Lab
	y float32
}

func (c *column) row(label string) ui.Row {
	r := firstRow.Move(0, c.y-firstRow.Y)
	c.y += rowHeight + rowGap
	return ui.Row{Rect: r, Label: label, Wide: true}
}

// flip is a toggle that reports a change.
func (c *column) flip(label string, on *bool) bool {
	row, was := c.row(label), *on
	row.Wide = false
	c.ui.Toggle(row, on)
	return *on != was
}

func (c *column) toggle(label string, s effects.Switch) {
	if c.flip(label, &c.Feel.Switches[s]) {
		c.tune()
	}
}

func (c *column) choice(label string, chosen *int, names []string) {
	if c.ui.Choice(c.row(label), chosen, names) {
		c.tune()
	}
}

func (c *column) slider(label string, value *int, scale ui.Scale, shown string) {
	if c.ui.Dial(c.row(label), value, scale, shown) {
		c.tune()
	}
}

func (c *column) dial(label string, d effects.Dial) {
	r, value := d.Range(), &c.Feel.Dials[d]
	if options, isChoice := dialOptions[d]; isChoice {
		c.choice(label, value, options.Strings())
		return
	}
	c.slider(label, value, ui.Scale{Low: r.Low, High: r.High, Step: r.Step}, dialReading(d, *value))
}

// card fills the rest of the column.
func (c *column) card() draw.Rect {
	r := draw.Rect{X: columnRect.X, Y: c.y, W: columnRect.W, H: columnRect.Y + columnRect.H - c.y}
	c.ui.Card(r, 18, c.ui.Panel)
	return r
}
