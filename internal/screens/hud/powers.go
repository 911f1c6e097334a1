package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// This file has the powers on the board. deeds.go notes who used them on whom, headline.go and
// signs.go say so, and frost.go is a frozen player.

// powerOn is the power that a tile shows. A tile that has been taken keeps its own until the chain reaches it.
func (v *View) powerOn(cell game.Cell) game.Power {
	if v.isBlurred() {
		return game.NoPower
	}
	if v.rules.Owner(cell) == game.Nobody {
		return v.rules.Power(cell)
	}
	return v.Effects.Board.WaitingPower(cell)
}

// drawPowerGlows lets powers be found in Lights out. Like lamplight, it is too dark to flash.
func (v *View) drawPowerGlows() {
	for cell := range v.arena.grid.Cells() {
		if r := v.CellRect(cell); v.powerOn(cell) != game.NoPower {
			v.UI.Glow(r, tileRadius(r), 60, powerGlow)
		}
	}
}

var powerGlow = draw.Hex(0x66540C)

// drawPowerBadges takes their corners, so that the signs on cursors go elsewhere.
func (v *View) drawPowerBadges(pinned *pins) {
	const topRight corner = 1
	p := v.UI
	for cell := range v.arena.grid.Cells() {
		power, r := v.powerOn(cell), v.CellRect(cell)
		if power == game.NoPower || v.isFlooded(cell) {
			continue
		}
		center, radius := ui.PowerBadgePlace(r)
		pinned.place(r, topRight)
		p.Pose = v.Effects.Powers.BadgePose(cell, center)
		figures.Power(power).Badge(p.List, center, radius)
	}
	p.Pose = draw.Pose{}
}

// drawPowerFlourishes is all that flies when a power comes or goes. Like every flourish, it is light and goes under the numbers.
func (v *View) drawPowerFlourishes() {
	p, powers := v.UI, &v.Effects.Powers
	for cell := range v.arena.grid.Cells() {
		if done, r := powers.Arrival(cell), v.CellRect(cell); done < 1 {
			grown := 34 * (1 - done) * (1 - done) // it closes in, to lead the eye there
			p.Outline(r.Grow(grown), tileRadius(r)+grown, 2+4*(1-done), gold)
		}
	}
	for blast := range powers.Blasts {
		v.drawBlast(blast)
	}
	for pull := range powers.Pulls {
		v.drawPull(pull)
	}
	for flake := range powers.Flakes {
		figures.Snowflake(p.List, flake.Center, flake.Radius, flake.Turn)
	}
	for crossing := range v.Effects.Board.Crossings {
		figures.Twinkle(p.List, crossing.Center, crossing.Radius, crossing.Turn, p.Seats[crossing.Seat].Wash)
	}
}

// blastArea is the tiles around a bomb, and whether any of them is open again.
func (v *View) blastArea(bomb game.Cell) (area draw.Rect, refilled bool) {
	grid := v.arena.grid
	column, row := grid.Column(bomb), grid.Row(bomb)
	first := v.CellRect(game.Cell(max(row-1, 0)*grid.Columns + max(column-1, 0)))
	last := v.CellRect(game.Cell(min(row+1, grid.Rows-1)*grid.Columns + min(column+1, grid.Columns-1)))
	area = draw.Rect{X: first.X, Y: first.Y, W: last.X + last.W - first.X, H: last.Y + last.H - first.Y}
	for cell := range grid.Cells() {
		refilled = refilled || v.rules.Owner(cell) == game.Nobody && area.Contains(v.CellRect(cell).Center())
	}
	return area, refilled
}

// drawBlast fences in what a bomb took, which shows with every effect off. The fireball and the tiles that it flings go over that.
func (v *View) drawBlast(b effects.Blast) {
	p, bomb, look := v.UI, v.CellRect(b.Cell), v.UI.Looks[b.Seat]
	area, _ := v.blastArea(b.Cell)
	p.Outline(area.Grow(5), tileRadius(bomb)+5, 5, look.Color)
	// On a board of large tiles it stays as small as keeps it off the call and the clock.
	center, unit := bomb.Center(), min(bomb.W, 1.5*cellWidth)
	if b.Radius > 0 {
		p.Ring(center, b.Ring*unit, b.Stroke, white)
		figures.Blast(p.List, center, b.Radius*unit, b.Turn, look)
	}
	for cell := range v.arena.grid.Cells() {
		if !b.Tiles.Has(cell) || b.Left == 0 {
			continue
		}
		r, first := v.CellRect(cell), len(p.Quads)
		top := draw.Centered(center.Add(r.Center().Sub(center).Mul(b.Flung)), b.Left*min(r.W, unit), b.Left*min(r.H, unit))
		p.Box(top.Grow(2), top.W/4, white)
		p.Claimed(b.Seat, top, top.W/5, look.Color, white)
		figures.Tilt(p.Quads[first:], top.Center(), (b.Flung-0.85)*(1+0.4*float32(cell%3))*float32(cell%2*2-1))
	}
}

func (v *View) isUnderBlastPoints(cell game.Cell) bool {
	for b := range v.Effects.Powers.Blasts {
		if area, refilled := v.blastArea(b.Cell); b.Points > 0 && !refilled && area.Contains(v.CellRect(cell).Center()) {
			return true
		}
	}
	return false
}

// drawBlastPoints fills the crater with them. If its tiles have already come back, they shrink to a corner, where no number is.
func (v *View) drawBlastPoints() {
	p := v.UI
	for b := range v.Effects.Powers.Blasts {
		if b.Points == 0 || v.isFlooded(b.Cell) {
			continue
		}
		area, refilled := v.blastArea(b.Cell)
		place, size := draw.Centered(area.Center(), 0.74*area.W, 0), min(0.52*area.H, 150)
		if refilled {
			place, size = cornerBonus(v.CellRect(b.Cell))
		}
		p.Pose = v.Effects.Powers.PointsPose(b, place.Center())
		if !refilled {
			figures.Bomb.Badge(p.List, place.Center().Sub(draw.Vec{Y: 0.56 * size}), 0.24*size)
			place.Y += 0.08 * size
		}
		v.drawPoints(place, size, b.Points)
	}
	p.Pose = draw.Pose{}
}

var fieldLine = draw.Hex(0xC39BFF)

// drawPull is a magnet's field between two scores. Arrows and the victim's coins run along it to the taker.
func (v *View) drawPull(pull effects.Pull) {
	const points, arrows = 19, 7
	p, powers := v.UI, &v.Effects.Powers
	across := func(share float32) draw.Vec {
		way := powers.Along(pull, share+0.01).Sub(powers.Along(pull, share))
		return draw.Vec{X: -way.Y, Y: way.X}.Mul(1 / way.Len())
	}
	for _, spread := range [...]float32{-52, 0, 52} {
		p.Path(points, 7*pull.Strength, fieldLine, func(i int) draw.Vec {
			share := float32(i) / (points - 1)
			return powers.Along(pull, share).Add(across(share).Mul(spread * pull.Strength * 4 * share * (1 - share)))
		})
	}
	for i := range arrows {
		run := float32(i)/arrows + 0.8*pull.Flow
		share := run - float32(int(run))
		tip, side := powers.Along(pull, share), across(share).Mul(pull.Strength*(10+88*share*(1-share)))
		back := tip.Add(draw.Vec{X: -side.Y, Y: side.X}.Mul(0.8))
		p.Line(tip, back.Add(side), 8*pull.Strength, p.Seats[pull.Taker].Bright)
		p.Line(tip, back.Sub(side), 8*pull.Strength, p.Seats[pull.Taker].Bright)
	}
	for number := range pull.Coins() {
		coin := powers.Coin(pull, number)
		p.Pose = draw.Pose{Anchor: coin.Center, Turn: coin.Turn}
		p.Disc(coin.Center, coin.Radius, white)
		p.Disc(coin.Center, 0.84*coin.Radius, p.Seats[coin.Seat].Bright)
		p.Emblem(coin.Seat, coin.Center, 0.56*coin.Radius, white)
	}
	p.Pose = draw.Pose{}
}
