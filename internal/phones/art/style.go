package art

import (
	"fmt"
	"slices"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

func hex(c draw.Color) string { return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }

func url(file view.File) string { return fmt.Sprintf("url(%s)", file) }

// style is the variables that the page's style sheets use. A seat's end in its number.
func style(theme ui.Theme, moves effects.Moves) map[string]string {
	sign := func(paint func(*ui.Painter, draw.Vec, float32)) string {
		return url(picture(64, 64, theme, func(p *ui.Painter, r draw.Rect) { paint(p, r.Center(), 28) }))
	}
	vars := map[string]string{
		"ink": hex(theme.Ink), "panel": hex(theme.Panel), "track": hex(theme.Track), "edge": hex(theme.Edge),
		"tile": hex(theme.Tile), "lip": hex(theme.Lip), "quiet": hex(theme.Quiet), "alert": hex(theme.Alert),
		"stone": hex(theme.Stone), "dark-stone": hex(theme.Stone.Mix(ui.Night, 0.65)), "gold": hex(ui.Gold), "night": hex(ui.Night), "power-number": hex(ui.PowerNumber),
		"heat-change": fmt.Sprintf("%dms", moves.HeatChange.Milliseconds()),
		"text":        fmt.Sprint(theme.TextSize(1)),
		"cross": sign(func(p *ui.Painter, at draw.Vec, radius float32) {
			p.Disc(at, radius, p.Alert)
			p.Cross(at, 0.36*radius, 0.26*radius, p.Ink)
		}),
		"pencil": sign(drawPencil),
	}
	for _, power := range game.Powers() {
		figure := figures.Power(power)
		vars[power.String()] = sign(func(p *ui.Painter, at draw.Vec, radius float32) { figure.Badge(p.List, at, 0.86*radius) })
		vars[power.String()+"-pale"] = hex(figure.Colors().Pale)
		vars[power.String()+"-tile"] = url(picture(tileWidth, tileWidth, theme, func(p *ui.Painter, r draw.Rect) { p.PowerFace(r, 12, power) }))
	}
	for seat := range game.Seat(game.MaxSeats) {
		look := theme.Looks[seat]
		own := map[string]string{
			"bright": hex(look.Color), "deep": hex(look.Claimed), "wash": hex(look.Wash), "fire": hex(look.Fire),
			"lamplit":    hex(ui.Lamplight(seat).Mix(ui.Night, 0.15)),
			"emblem":     sign(func(p *ui.Painter, at draw.Vec, radius float32) { p.Emblem(seat, at, radius, look.Color) }),
			"ink-emblem": sign(func(p *ui.Painter, at draw.Vec, radius float32) { p.Emblem(seat, at, radius, p.Ink) }),
		}
		for layer, file := range flames(look) {
			own[fmt.Sprintf("flames%d-", layer)] = url(file)
		}
		for name, value := range own {
			vars[fmt.Sprint(name, seat)] = value
		}
	}
	return vars
}

func drawPencil(p *ui.Painter, at draw.Vec, radius float32) {
	along := func(share float32) draw.Vec { return at.Add(draw.Vec{X: share, Y: -share}.Mul(radius)) }
	p.Line(along(-0.25), along(0.6), 0.55*radius, p.Quiet)
	p.Line(along(-0.72), along(-0.6), 0.26*radius, p.Quiet)
}

// flames is a still fire, with each of its colours in a picture of its own, from back to front, for the page to sway.
func flames(look figures.Look) (layers []view.File) {
	list, area := draw.NewList(), draw.Rect{W: 640, H: 240}
	figures.Flames(list, area, 0, 1, look, 0)
	all := list.Quads
	var colors []draw.Color
	for _, q := range all {
		if !q.IsBox() && !slices.Contains(colors, q.Color) {
			colors = append(colors, q.Color)
		}
	}
	for _, color := range colors {
		list.Quads = slices.DeleteFunc(slices.Clone(all), func(q draw.Quad) bool { return q.Color != color })
		for _, q := range list.Quads {
			if top := q.Center.Y - q.Half.Y; q.IsBox() { // a bed ends where the next begins, which would show once they part
				list.Box(draw.Rect{Y: top, W: area.W, H: area.H - top}, 0, color)
			}
		}
		layers = append(layers, publish(list.SVG(area), "svg"))
	}
	return layers
}
