package hud

import (
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

func (v *View) isMissed(cell game.Cell) bool {
	for seat := range v.rules.Seats() {
		if v.lastMiss[seat] == cell && v.lockLeft(seat) > 0 && v.rules.Owner(cell) == game.Nobody {
			return true
		}
	}
	return false
}

// drawMissed is a tile turned to stone and crossed out. No seat has that colour or that sign.
func (v *View) drawMissed(r draw.Rect) {
	p, face, stone := v.UI, ui.Face(r), v.UI.Stone
	if v.isDark() {
		stone = stone.Mix(ui.Night, 0.65)
	}
	p.Raised(r, tileRadius(r), stone, stone.Mix(p.Ink, 0.4))
	p.Cross(face.Center(), 0.34*min(face.W, face.H), 0.15*min(face.W, face.H), p.Alert)
}

// drawLockDial is a padlock, inside a ring that has a share of its lockout left.
func drawLockDial(p *ui.Painter, center draw.Vec, left float32) {
	p.Disc(center, 16, p.Ink)
	p.Ring(center, 14, 3.5, p.Track)
	p.Arc(center, 14, 3.5, left, p.Alert)
	figures.Padlock(p.List, center, 14, p.Tile)
}

// lockLeft is the share of a seat's lockout that is still to run.
func (v *View) lockLeft(seat game.Seat) float32 {
	if v.Match.IsOver() {
		return 0
	}
	left, whole := v.rules.LockoutLeft(seat)
	return float32(left) / float32(whole)
}

// hasMashed reports a seat that is in a lockout which has grown.
func (v *View) hasMashed(seat game.Seat) bool {
	_, whole := v.rules.LockoutLeft(seat)
	return v.lockLeft(seat) > 0 && whole > v.rules.Config().Lockout(seat)
}

// drawLockCaption goes under a padlock. It counts down a lockout that has grown, in whole seconds.
func (v *View) drawLockCaption(seat game.Seat, r draw.Rect) {
	text, size := words.Locked.String(), float32(14)
	if left, _ := v.rules.LockoutLeft(seat); v.hasMashed(seat) {
		text, size = words.WholeSeconds((left+999)/1000*1000), 19
	}
	v.UI.Label(r, text, size, v.UI.Tile, draw.AlignCenter)
}

// drawLookFirst is advice and no telling-off, so it has the colour of a tile and not of a miss.
func (v *View) drawLookFirst(r draw.Rect) {
	p := v.UI
	p.Box(r, r.H/2, p.Tile)
	p.Label(draw.Centered(r.Center(), r.W-20, r.H), words.LookFirst.String(), 20, p.Ink, draw.AlignCenter)
}
