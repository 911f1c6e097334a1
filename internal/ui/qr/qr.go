// Package qr draws a QR code that a phone can read off the screen.
package qr

import (
	"math"

	encoder "github.com/piglig/go-qr"

	"numberhunt/render/draw"
)

// leastMargin is in modules. Scanners find a code by the light band around it.
const leastMargin = 3

var (
	light = draw.Color{R: 255, G: 255, B: 255, A: 255}
	dark  = draw.Color{A: 255}
)

// Code is a text as runs of dark modules. The zero Code draws nothing.
type Code struct {
	side int
	runs []run
}

type run struct{ row, from, to int }

// New returns the zero Code for a text that is too long for one.
func New(text string) (c Code) {
	modules, err := encoder.EncodeText(text, encoder.Low) // a screen has no smudges, and fewer modules are larger
	if err != nil {
		return c
	}
	c.side = modules.Size()
	for row := range c.side {
		for column := range c.side {
			switch {
			case !modules.Module(column, row):
			case column > 0 && modules.Module(column-1, row):
				c.runs[len(c.runs)-1].to++
			default:
				c.runs = append(c.runs, run{row, column, column + 1})
			}
		}
	}
	return c
}

// Draw fills a square. Each module is a whole number of the window's pixels, so no edge is grey and no seam shows.
func (c *Code) Draw(list *draw.List, square draw.Rect, view draw.View) {
	if c.side == 0 {
		return
	}
	list.Box(square, 14, light)
	pixels := max(floor(square.W*view.Scale/float32(c.side+2*leastMargin)), 1)
	center, half := view.ToWindow(square.Center()), pixels*float32(c.side)/2
	corner, module := view.ToCanvas(draw.Vec{X: floor(center.X - half + 0.5), Y: floor(center.Y - half + 0.5)}), pixels/view.Scale
	for _, r := range c.runs {
		list.Box(draw.Rect{X: corner.X + module*float32(r.from), Y: corner.Y + module*float32(r.row), W: module * float32(r.to-r.from), H: module}, 0, dark)
	}
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
