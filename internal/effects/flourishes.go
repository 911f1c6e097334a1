package effects

import (
	"math"

	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// The flourishes fly out of a claimed tile: a ring, a chain's spark and its "+N", and a token.
// All are light in colour, so a dark number that is drawn over them stays easy to read.

// affordRing is how far a ring may grow.
func (b *Board) affordRing(r draw.Rect, tier game.Tier) float32 {
	t, scale := &b.tuning, 1+b.stage.Oversize
	growth := t.ringGrowth.At(int(tier))
	from, to := t.ringRadius*scale, t.ringRadius*scale+growth
	swept := math.Pi / 4 * (1 - from*from/(to*to))
	return growth * b.Spend(draw.Centered(r.Center(), 2*to, 2*to), t.prices.ring*swept)
}

// affordToken is a token's radius, or 0 if there is to be none.
func (b *Board) affordToken(r draw.Rect, seat game.Seat) float32 {
	if !b.stage.showsScore(seat) {
		return 0
	}
	return b.affordFlight(r.Center(), b.stage.Scores[seat], b.tuning.tokenRadius)
}

// affordFlight is the radius of something that is to be tossed, or 0 if it must not be.
func (k *kit) affordFlight(from, to draw.Vec, radius float32) float32 {
	t, way := &k.tuning, to.Sub(from)
	area := draw.Centered(from.Add(way.Mul(0.5)), max(way.X, -way.X), max(way.Y, -way.Y)).Grow(t.tokenArc / 2)
	if radius == 0 || !k.spendWhole(area, t.prices.token*2*radius*way.Len()/(area.W*area.H), 1) {
		return 0
	}
	return radius
}

// tossed goes up, and speeds toward its end. It grows out of its tile, so it is unseen during hitstop.
func (t *tuning) tossed(from, to draw.Vec, done float32) (center draw.Vec, size float32) {
	return from.Add(to.Sub(from).Mul(done * done)).Sub(draw.Vec{Y: t.tokenArc * 4 * done * (1 - done)}), min(8*done, 1, 4.6-4*done)
}

// DrawRings draws every ring, over the tiles.
func (b *Board) DrawRings(list *draw.List) {
	t := &b.tuning
	for at := range game.Cell(game.MostCells) {
		c := &b.cells[at].claim
		if left := 1 - juice.Progress(c.pop.Age(), t.ringTime); left > 0 && c.ring > 0 && t.ringGrowth.Base > 0 {
			radius := t.ringRadius*(1+b.stage.Oversize) + c.ring*(1-left*left)
			list.Ring(b.stage.Cells[at].Center(), radius, 1+4*left, b.stage.Colors[c.seat].Fade(min(3*left, 1)))
		}
	}
}

// DrawSparks joins each tile of a chain to the one that it came from. A spark
// draws in toward the tile that has popped, so the eye follows the chain outward.
func (b *Board) DrawSparks(list *draw.List) {
	t := &b.tuning
	for at := range game.Cell(game.MostCells) {
		c := &b.cells[at].claim
		if done := juice.Progress(c.pop.Age(), t.sparkTime); done < 1 && c.spark > 0 && t.spark > 0 {
			from, to := b.stage.Cells[c.chain.From].Center(), b.stage.Cells[at].Center()
			from = from.Add(to.Sub(from).Mul(done * done * done))
			width := c.spark * (1 - done*done)
			list.Line(from, to, width, b.stage.Colors[c.seat])
			list.Line(from, to, width/2, cream)
		}
	}
}

// Crossings ranges over the corners that chains have just crossed. Each is marked for a moment whatever the settings.
func (b *Board) Crossings(yield func(Token) bool) {
	t := &b.tuning
	for at := range game.Cell(game.MostCells) {
		c := &b.cells[at].claim
		done := juice.Progress(c.pop.Age(), t.powers.cornerTime)
		if done == 1 || c.chain.Place == 0 || c.blasted {
			continue
		}
		from, to := b.stage.Cells[c.chain.From].Center(), b.stage.Cells[at].Center()
		radius := 19 * juice.Lerp(1, min(1.25-done, 5*(1-done)), t.liveliness)
		if from.X != to.X && from.Y != to.Y && !yield(Token{c.seat, from.Add(to).Mul(0.5), radius, math.Pi / 2 * done * t.liveliness}) {
			return
		}
	}
}

// A Token is a player's emblem on its way from a tile to their score.
type Token struct {
	Seat   game.Seat
	Center draw.Vec
	Radius float32
	Turn   float32 // radians
}

// Tokens ranges over those that are in the air.
func (b *Board) Tokens(yield func(Token) bool) {
	t := &b.tuning
	if t.tokenRadius == 0 {
		return
	}
	for at := range game.Cell(game.MostCells) {
		c := &b.cells[at].claim
		done := juice.Progress(c.pop.Age(), t.tokenFlight)
		if done == 1 || c.token == 0 {
			continue
		}
		center, size := t.tossed(b.stage.Cells[at].Center(), b.stage.Scores[c.seat], done)
		if !yield(Token{c.seat, center, c.token * size, 2 * math.Pi * done}) {
			return
		}
	}
}

// Bonus is the points to show over the tile that set off a long chain, or 0.
func (b *Board) Bonus(at game.Cell) int {
	if c := &b.cells[at].claim; c.pop.Age() < b.tuning.bonusTime {
		return c.bonus
	}
	return 0
}

// BonusPose pops those points up, in a rectangle.
func (b *Board) BonusPose(at game.Cell, r draw.Rect) draw.Pose {
	return b.Squashed(b.tuning.bonus, r.Center(), b.cells[at].claim.pop)
}
