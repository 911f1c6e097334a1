package hud

import (
	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

func (v *View) isFlooded(cell game.Cell) bool {
	return v.Effects.Finale.IsFlooded(v.CellRect(cell)) && !v.look.standsUp(cell)
}

// drawFlooded is a tile in the winner's colour. Its emblem is only embossed, so that it cannot flash as the camera moves.
func (v *View) drawFlooded(cell game.Cell) {
	p, r, winner := v.UI, v.CellRect(cell), v.Match.Winner()
	colors := p.Seats[winner]
	color := colors.Deep.Mix(colors.Bright, v.Effects.Finale.FloodLight())
	p.Box(r, tileRadius(r), color)
	p.Emblem(winner, r.Center(), 0.3*r.W, color.Mix(p.Ink, 0.06))
}

// drawFall is the board, dark in the winner's colour, falling away.
func (v *View) drawFall() {
	p, winner := &v.UI.Painter, v.Match.Winner()
	for cell := range v.arena.grid.Cells() {
		r := v.CellRect(cell)
		p.Pose = v.Effects.Finale.FallPose(r)
		if p.Pose.Slide.Y < 2*draw.Height && !v.look.standsUp(cell) {
			p.Box(r, tileRadius(r), p.Seats[winner].Deep)
			p.Emblem(winner, r.Center(), 0.3*r.W, p.Ink)
		}
	}
	p.Pose = draw.Pose{}
}

// drawVictor is the winner, as large as the board was.
func (c claims) drawVictor() {
	const size = 270
	p, winner := c.UI, c.Match.Winner()
	head := draw.Centered(boardRect.At(0.5, 0.48), size, size)
	figures.Spotlight(p.List, head.Center(), 1.1*size, 1, p.Looks[winner])
	p.Pose = c.Effects.Finale.WinnerPose(head)
	before, face := len(p.Quads), c.face(winner, false)
	tilt := face.Tilt / 2
	face.Tilt = 0
	face.Draw(p.List, head.Center(), size)
	if !c.Match.IsSolo() {
		figures.Crown(p.List, figures.CrownBase(head.Center(), size), 0.62*size, -0.12)
	}
	figures.Tilt(p.Quads[before:], head.At(0.5, 1), tilt)
	p.Outlined = true
	p.Label(ui.Strip(boardRect, 622, 100), c.Verdict(), 96, p.Tile, draw.AlignCenter)
	p.Pose, p.Outlined = draw.Pose{}, false
}
