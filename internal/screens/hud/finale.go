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
	p.Claimed(winner, r, tileRadius(r), color, color.Mix(p.Ink, 0.06))
}

// drawFall is the board, dark in the winner's colour, falling away.
func (v *View) drawFall() {
	p, winner := &v.UI.Painter, v.Match.Winner()
	for cell := range v.arena.grid.Cells() {
		r := v.CellRect(cell)
		p.Pose = v.Effects.Finale.FallPose(r)
		if p.Pose.Slide.Y < 2*draw.Height && !v.look.standsUp(cell) {
			p.Claimed(winner, r, tileRadius(r), p.Seats[winner].Deep, p.Ink)
		}
	}
	p.Pose = draw.Pose{}
}

// drawWinner is the winning side, as large as the board was.
func (b sharedBoard) drawWinner() {
	p := b.UI
	winners := b.rules.Seats() / b.rules.Sides()
	size := min(270, 0.8*boardRect.W/float32(winners))
	row := draw.Centered(boardRect.At(0.5, 0.48), size, size)
	figures.Spotlight(p.List, row.Center(), 300, 1, p.Looks[b.Match.Winner()])
	p.Pose = b.Effects.Finale.WinnerPose(row)
	head := row.Move(-0.6*size*float32(winners-1), 0)
	for seat := range b.rules.Seats() {
		if b.Match.HasWon(seat) {
			face := b.face(seat, false)
			face.Tilt, face.Crowned = face.Tilt/2, b.Match.HasRivals()
			face.Stand(p.List, head)
			head = head.Move(1.2*size, 0)
		}
	}
	if b.isTeam() {
		DrawStars(&p.Painter, boardRect.At(0.5, 0.12), 44, b.Match.Stars())
	}
	p.Outlined = true
	p.Label(ui.Strip(boardRect, 622, 100), b.Verdict(), 96, p.Tile, draw.AlignCenter)
	p.Pose, p.Outlined = draw.Pose{}, false
}
