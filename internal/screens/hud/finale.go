package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

func (v *View) isFlooded(cell game.Cell) bool {
	return v.Effects.Finale.IsFlooded(v.CellRect(cell)) && !v.look.standsUp(cell)
}

// flooder is the side whose colour takes a tile. In a draw, each has a band of the board.
func (v *View) flooder(cell game.Cell) game.Seat {
	firsts, columns := v.Match.Firsts(), v.arena.grid.Columns
	return firsts[int(cell)%columns*len(firsts)/columns]
}

// drawFlooded is a tile in the winner's colour. Its emblem is only embossed, so that it cannot flash as the camera moves.
func (v *View) drawFlooded(cell game.Cell) {
	p, r, winner := v.UI, v.CellRect(cell), v.flooder(cell)
	colors := p.Seats[winner]
	color := colors.Deep.Mix(colors.Bright, v.Effects.Finale.FloodLight())
	p.Claimed(winner, r, tileRadius(r), color, color.Mix(p.Ink, 0.06))
}

// drawFall is the board, dark in the winner's colour, falling away.
func (v *View) drawFall() {
	p := &v.UI.Painter
	for cell := range v.arena.grid.Cells() {
		r, winner := v.CellRect(cell), v.flooder(cell)
		p.Pose = v.Effects.Finale.FallPose(r)
		if r.Y+p.Pose.Slide.Y < draw.Height+2*r.H && !v.look.standsUp(cell) {
			p.Claimed(winner, r, tileRadius(r), p.Seats[winner].Deep, p.Ink)
		}
	}
	p.Pose = draw.Pose{}
}

// drawWinner is the winning side, or all who share a draw, as large as the board was.
func (b sharedBoard) drawWinner() {
	p, firsts := b.UI, b.Match.Firsts()
	winners := len(firsts) * int(b.rules.Seats()/b.rules.Sides())
	size := min(270, 0.8*boardRect.W/float32(winners))
	row := draw.Centered(boardRect.At(0.5, 0.48), size, size)
	figures.Spotlight(p.List, row.Center(), 300, 1, p.Looks[firsts[0]])
	p.Pose = b.Effects.Finale.WinnerPose(row)
	head := row.Move(-0.6*size*float32(winners-1), 0)
	for seat := range b.rules.Seats() {
		if b.Match.CameFirst(seat) {
			face := b.face(seat, false)
			face.Tilt, face.Crowned = face.Tilt/2, b.Match.HasRivals()
			if winners > 1 { // a row of them swaying comes close to flashing
				face.Tilt = 0
			}
			face.Stand(p.List, head)
			head = head.Move(1.2*size, 0)
		}
	}
	if b.isTeam() && !b.rules.Config().IsExpedition() {
		DrawStars(&p.Painter, boardRect.At(0.5, 0.12), 44, b.Match.Stars())
	}
	verdict := words.Draw.String()
	if !b.Match.IsDrawn() {
		verdict = b.Verdict()
	}
	p.Outlined = true
	p.Label(ui.Strip(boardRect, 622, 100), verdict, 96, p.Tile, draw.AlignCenter)
	p.Pose, p.Outlined = draw.Pose{}, false
}
