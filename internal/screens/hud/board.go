package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

const haloReach = 18

// cellPose is a cell's effects on top of its tilt. A squashed tile stands up straight.
func (v *View) cellPose(cell game.Cell, tilt float32) draw.Pose {
	pose := v.Effects.Board.Pose(cell)
	if v.rules.Twist() == game.Sums { // a sum fills its tile, so a wider one would run into its neighbours
		pose.Stretch.X = min(pose.Stretch.X, 0.06)
	}
	if tilt != 0 && pose.Stretch == (draw.Vec{}) && !v.look.standsUp(cell) {
		pose.Anchor, pose.Turn = v.CellRect(cell).Center(), tilt
	}
	return pose
}

func (b sharedBoard) drawBoard() {
	b.drawFrame()
	if b.isDark() {
		b.drawDarkBoard()
		return
	}
	b.drawTiles(b.drawTile)
	b.drawClaims()
}

// drawTiles draws the bent tiles last, as they swell over their neighbours.
func (v *View) drawTiles(drawTile func(game.Cell)) {
	p := v.UI
	for _, bent := range [...]bool{false, true} {
		for cell := range v.arena.grid.Cells() {
			t := &v.arena.tiles[cell]
			p.Pose = v.cellPose(cell, t.tilt)
			switch {
			case (p.Pose.Stretch != draw.Vec{}) != bent:
			case v.isFlooded(cell):
				v.drawFlooded(cell)
			case v.isMissed(cell):
				v.drawMissed(t.Rect)
			default:
				drawTile(cell)
			}
		}
	}
	p.Pose = draw.Pose{}
}

func (b sharedBoard) drawTile(cell game.Cell) {
	if power, r := b.powerOn(cell), b.CellRect(cell); power != game.NoPower {
		b.UI.PowerFace(r, tileRadius(r), power)
		return
	}
	if p, r := b.UI, b.CellRect(cell); b.rules.IsTreasure(cell) && !b.isBlurred() {
		p.Raised(r, tileRadius(r), figures.Golden.Color, figures.Golden.Claimed)
		return
	}
	DrawLiveTile(&b.UI.Painter, &b.Effects.Board, cell, b.CellRect(cell), b.rules.Owner(cell))
}

// DrawLiveTile draws a tile in the colours that the effects give it. It is raised until its claim has sunk it.
func DrawLiveTile(p *ui.Painter, board *effects.Board, cell game.Cell, r draw.Rect, owner game.Seat) {
	if owner != game.Nobody && board.HasSunk(cell) {
		p.Box(sunkFace(r), tileRadius(r), p.Seats[owner].Deep.Mix(p.Seats[owner].Bright, board.Light(cell)))
		return
	}
	p.Raised(r, tileRadius(r), board.FaceColor(cell, p.Tile, owner != game.Nobody), p.Lip)
}

// showsNumber is also true of a tile in a chain, until it pops.
func (b sharedBoard) showsNumber(cell game.Cell) bool {
	return b.rules.Owner(cell) == game.Nobody || b.Effects.Board.IsWaiting(cell)
}

// drawClaims marks the claimed tiles. It has a pass for each kind of shape, as each run of one kind is a draw call.
func (b sharedBoard) drawClaims() {
	p, board := b.UI, &b.Effects.Board
	for cell, owner := range b.claimedCells {
		if face, color := sunkFace(b.CellRect(cell)), p.Seats[owner].Bright; board.HasSunk(cell) {
			p.Glow(face, cellRadius, haloReach, color.Fade(board.Halo(cell)))
			p.Glow(draw.Centered(face.Center(), 0, 0), 0, 0.55*face.H, color.Fade(0.7*board.Heat(owner)))
		}
	}
	for cell, owner := range b.claimedCells {
		if heat, r := board.Heat(owner), b.CellRect(cell); heat > 0 && board.HasSunk(cell) {
			p.Outline(sunkFace(r), tileRadius(r), 2.5, p.Seats[owner].Bright.Fade(0.85*heat))
		}
	}
	p.Pose = draw.Pose{}
	board.DrawSparks(p.List)
	for cell, owner := range b.claimedCells {
		switch r := b.CellRect(cell); {
		case board.Bonus(cell) > 0:
		case board.HasSunk(cell) && b.look.drawClaimSign(cell, owner):
		case board.HasSunk(cell):
			drawEmblem(&p.Painter, r, owner, board.Light(cell))
		default: // pale, and where the number was, so that little changes in brightness
			p.Emblem(owner, ui.Face(r).Center(), 0.8*emblemRadius(r), p.Ink)
		}
	}
	p.Pose = draw.Pose{}
}

// claimedCells ranges over the tiles that show an owner, and gives the list each one's pose.
func (b sharedBoard) claimedCells(yield func(game.Cell, game.Seat) bool) {
	for cell := range b.arena.grid.Cells() {
		if b.showsNumber(cell) || b.isFlooded(cell) {
			continue
		}
		b.UI.Pose = b.cellPose(cell, 0)
		if !yield(cell, b.rules.Owner(cell)) {
			return
		}
	}
}

func (b sharedBoard) drawNumbers() {
	defer b.drawBonuses()
	if b.isDark() {
		b.drawLitNumbers()
		return
	}
	hints := b.hints()
	b.UI.Outlined = true // for a power's number, which is pale, and which bright debris passes under
	for cell := range b.arena.grid.Cells() {
		color := b.UI.Ink
		if b.powerOn(cell) != game.NoPower && !hints.has(cell) && !b.isMissed(cell) {
			color = ui.PowerNumber
		}
		if b.showsNumber(cell) {
			b.drawCellNumber(cell, b.arena.tiles[cell], color)
		}
	}
	b.UI.Outlined = false
}

func (v *View) drawCellNumber(cell game.Cell, t tile, color draw.Color) {
	if v.isFlooded(cell) {
		return
	}
	v.UI.Pose = v.cellPose(cell, t.tilt+t.numberTilt)
	drawNumber(&v.UI.Painter, t, v.rules.Label(cell), color)
	v.UI.Pose = draw.Pose{}
}
