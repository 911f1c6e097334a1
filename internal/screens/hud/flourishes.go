package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// drawFlourishes paints what flies out of claimed tiles. It goes under the numbers, and is light enough for them.
func (v *View) drawFlourishes() {
	p, board := v.UI, &v.Effects.Board
	if v.isBlurred() {
		return
	}
	v.drawPowerFlourishes()
	board.DrawRings(p.List)
	for token := range board.Tokens {
		p.Pose = draw.Pose{Anchor: token.Center, Turn: token.Turn}
		p.Disc(token.Center, token.Radius, p.Seats[token.Seat].Bright)
		p.Emblem(token.Seat, token.Center, 0.68*token.Radius, white)
	}
	p.Pose = draw.Pose{}
}

var white = draw.Hex(0xFFFFFF)

// drawBonuses puts a long chain's points on the tile that began it. If that tile
// has already come back, they move to its corner, where no number is.
func (v *View) drawBonuses() {
	p := v.UI
	if v.isBlurred() {
		return
	}
	for cell := range v.arena.grid.Cells() {
		points := v.Effects.Board.Bonus(cell)
		if points == 0 || v.isFlooded(cell) {
			continue
		}
		tile := v.CellRect(cell)
		place, size := sunkFace(tile).Grow(-3), float32(44)
		if v.rules.Owner(cell) == game.Nobody {
			place, size = cornerBonus(tile)
		}
		p.Pose = v.Effects.Board.BonusPose(cell, place)
		v.drawPoints(place, size, points)
	}
	v.drawBlastPoints()
	p.Pose = draw.Pose{}
}

func cornerBonus(tile draw.Rect) (place draw.Rect, size float32) {
	return draw.Centered(tile.At(1, 1), 42, 26), 27
}

func (v *View) drawPoints(place draw.Rect, size float32, points int) {
	var text [16]byte
	p, first := v.UI, len(v.UI.Quads)
	p.Text(place.Center(), string(words.AppendBonus(text[:0], points)), figures.Outlined(draw.Style{Size: size, Color: white, Fit: place.W}))
	figures.Tilt(p.Quads[first:], place.Center(), -0.12)
}
