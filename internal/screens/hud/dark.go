package hud

import (
	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// In Lights out the board is dark, and lit tiles are only as bright as cannot flash. So their numbers are pale.

func (v *View) isDark() bool {
	return v.rules.Twist() == game.LightsOut && v.Match.Stage() != play.Choosing
}

// floor is the colour behind the board.
func (v *View) floor() draw.Color {
	if v.isDark() {
		return ui.Night
	}
	return v.UI.Ink
}

// The share of a lamp's light that a tile gets. The step at the edge of its reach shows where the numbers end.
const (
	lightAtEdge   = 0.52
	lightJustPast = 0.16
	spillTiles    = 1.8  // how much further it takes to fade away
	tintInTheDark = 0.38 // what a wave can give a tile that no lamp reaches
)

// A lamp is where one seat's light comes from on the canvas.
type lamp struct {
	center draw.Vec
	reach  float32 // in tiles, to the corners of what it lights
}

// lighting is the light on the board in one frame.
type lighting struct {
	lamps [game.MaxSeats]lamp
	lit   game.CellSet // none while the numbers are hidden
}

// lighting lets a lamp follow its cursor through a countdown, which the rules hear of only when play opens.
func (v *View) lighting() (l lighting) {
	for seat := range v.rules.Seats() {
		cell, reach := v.rules.Lamp(seat)
		if cursor := v.Match.Cursor(seat); v.Match.Stage() == play.Counting && cursor != game.NoCell {
			cell = cursor
		}
		l.lamps[seat] = lamp{v.CellRect(cell).Center().Add(v.Effects.Board.LampLag(seat)), 1.4 * float32(reach)}
	}
	if v.Match.Stage() != play.Counting {
		l.lit = v.rules.Lit()
	}
	return l
}

// lightOn is brightest under each lamp, and spills a little way past the numbers that it shows.
func (v *View) lightOn(cell game.Cell, l *lighting) (light ui.Light) {
	center, isLit, tints := v.CellRect(cell).Center(), l.lit.Has(cell), v.Effects.Board.TintsAt(cell)
	for seat := range v.rules.Seats() {
		lamp, way := l.lamps[seat], center.Sub(l.lamps[seat].center)
		tiles := draw.Vec{X: way.X / (v.arena.tileSize.X + v.arena.gap), Y: way.Y / (v.arena.tileSize.Y + v.arena.gap)}.Len()
		if away := tiles / lamp.reach; isLit {
			light[seat] = max(1-(1-lightAtEdge)*away*min(away, 1), tints[seat], 0.35)
		} else {
			light[seat] = max(lightJustPast*min(1-(tiles-lamp.reach)/spillTiles, 1.5), tintInTheDark*tints[seat])
		}
	}
	return light
}

// drawDarkBoard has a pass for each kind of shape, as each run of one kind is a draw call.
func (b sharedBoard) drawDarkBoard() {
	p, board, lighting := b.UI, &b.Effects.Board, b.lighting()
	for seat := range b.rules.Seats() {
		p.Glow(draw.Centered(lighting.lamps[seat].center, 0, 0), 0, 190, ui.Lamplight(seat))
	}
	b.drawPowerGlows()
	b.drawTiles(func(cell game.Cell) { b.drawDarkTile(cell, b.lightOn(cell, &lighting)) })
	if b.isBlurred() {
		return
	}
	board.DrawSparks(p.List)
	board.DrawPeeks(p.List)
	for cell, owner := range b.claimedCells {
		if board.Bonus(cell) == 0 && (board.IsPale(cell) || !b.look.drawClaimSign(cell, owner)) {
			b.drawEmber(cell, owner)
		}
	}
	p.Pose = draw.Pose{}
}

// drawDarkTile makes a claimed tile a hole in the light, since its owner's dark colour is what lamplight looks like.
func (b sharedBoard) drawDarkTile(cell game.Cell, light ui.Light) {
	p, r, owner := b.UI, b.CellRect(cell), b.rules.Owner(cell)
	switch power := b.powerOn(cell); {
	case power != game.NoPower:
		p.PowerFace(r, tileRadius(r), power)
		return
	case owner == game.Nobody:
	case b.Effects.Board.IsWaiting(cell):
		light = ui.Light{}
		light[owner] = 1
	case b.isBlurred():
		light = ui.Light{}
	default:
		p.Box(sunkFace(r), tileRadius(r), ui.Night.Mix(p.Seats[owner].Bright, b.Effects.Board.Flare(cell)))
		return
	}
	p.DarkTile(r, tileRadius(r), light)
}

// drawEmber is the emblem on a claimed tile. It glows by itself, the more for a player who is hot.
func (b sharedBoard) drawEmber(cell game.Cell, owner game.Seat) {
	p, r, board := b.UI, b.CellRect(cell), &b.Effects.Board
	color := ui.Lamplight(owner).Mix(p.Seats[owner].Bright, 0.4+0.6*board.Heat(owner))
	switch {
	case board.IsPale(cell): // it is being taken and brought back too fast for a bright one
		color = ui.Lamplight(owner)
	case board.Flare(cell) > 0.5:
		color = ui.Night
	}
	p.Emblem(owner, sunkFace(r).Center(), emblemRadius(r), color)
}

// drawLitNumbers draws the only numbers that Lights out ever shows. They have a border, as bright debris passes under them.
func (b sharedBoard) drawLitNumbers() {
	p, lit, hints := b.UI, b.rules.Lit(), b.hints()
	p.Outlined = true
	for cell := range b.arena.grid.Cells() {
		switch {
		case hints.has(cell):
			b.drawCellNumber(cell, b.arena.tiles[cell], p.Ink)
		case lit.Has(cell) && b.showsNumber(cell):
			b.drawCellNumber(cell, b.arena.tiles[cell], p.Tile)
		}
	}
	p.Outlined = false
}
