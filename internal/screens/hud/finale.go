package hud

import (
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// drawFall is the board, all in the winner's colour, falling away from what stands behind it.
func (v *View) drawFall() {
	p, winner := &v.UI.Painter, v.Match.Winner()
	for cell := range v.arena.grid.Cells() {
		r := v.CellRect(cell)
		p.Pose = v.Effects.Finale.FallPose(r)
		if p.Pose.Slide.Y < 2*draw.Height && !v.look.standsUp(cell) {
			p.Box(r, tileRadius(r), p.Seats[winner].Deep)
			p.Emblem(winner, r.Center(), 0.24*r.W, p.Seats[winner].Bright)
		}
	}
	p.Pose = draw.Pose{}
}

// drawBehindBoard is the winner, as large as the board was.
func (c claims) drawBehindBoard() {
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
