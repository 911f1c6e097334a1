package ui

import (
	"slices"

	"numberhunt/input"
	"numberhunt/render/draw"
)

// A stop is a place that the focus of a one-button player steps to. Most widgets are one stop.
// A row whose value goes both ways is two, its halves, so there is no mode to enter or leave.
type stop struct{ widget, focus draw.Rect }

// Stops is how many steps took the focus once round the screen, in the last pass.
func (c *Context) Stops() int { return len(c.stops) }

func (c *Context) stopIndex() int {
	return slices.IndexFunc(c.stops, func(s stop) bool { return s.focus == *c.focus })
}

// stepFocus goes to the next stop in the order that they were declared.
func (c *Context) stepFocus() {
	next := c.stopIndex() + 1
	if next == 0 {
		next = max(slices.IndexFunc(c.stops, func(s stop) bool { return s.widget == *c.focus }), 0)
	}
	*c.focus = c.stops[next%len(c.stops)].focus
	c.Tick()
}

// twoWayWidget is widget, for one that has a stop for less and a stop for more.
func (c *Context) twoWayWidget(r draw.Rect) touch {
	less := draw.Rect{X: r.X, Y: r.Y, W: r.W / 2, H: r.H}
	more := less.Move(less.W, 0)
	isOrdinary := c.action.Verb <= input.Press && !c.action.OneButton
	if isOrdinary && (*c.focus == less || *c.focus == more) {
		*c.focus = r
	}
	t := c.widget(r)
	c.stops = append(c.stops[:len(c.stops)-1], stop{r, less}, stop{r, more})
	switch *c.focus {
	case less:
		t.focused, t.lean = true, -1
	case more:
		t.focused, t.lean = true, 1
	}
	return t
}
