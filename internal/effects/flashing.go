package effects

import (
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Every effect that changes brightness pays for it from one juice.Budget. It names an area,
// and how many times it flashes the average pixel there. Those prices are in tuning.go.

var window = draw.Rect{W: draw.Width, H: draw.Height}

// Spend returns the share of an effect that may be shown, from 0 to 1.
func (k *kit) Spend(area draw.Rect, flashes float32) float32 {
	return k.budget.Spend(k.now, juice.Area(area), flashes)
}

// Spent is how much of the budget is gone around an area, from 0 to 1.
func (k *kit) Spent(area draw.Rect) float32 { return k.budget.Spent(k.now, juice.Area(area)) }

// spendWhole is for an effect that is shown whole or not at all. It reports whether the
// budget would allow at least a share of it, and if so charges for all of it.
func (k *kit) spendWhole(area draw.Rect, flashes, least float32) bool {
	share := k.budget.Share(k.now, juice.Area(area), flashes*least)
	if share == 1 {
		k.charge(area, flashes)
	}
	return share == 1
}

// SpendOnLandmark is spendWhole for a rare moment, such as a new tier. It may overdraw
// the budget, and then the ordinary effects around it give way for a second.
func (k *kit) SpendOnLandmark(area draw.Rect, flashes float32) bool {
	return k.spendWhole(area, flashes, k.tuning.prices.landmark)
}

// charge counts what cannot be refused, or what the rules allow only once in a round.
func (k *kit) charge(area draw.Rect, flashes float32) {
	k.budget.Charge(k.now, juice.Area(area), flashes)
}

// aroundScore is the busy part of a seat's panel.
func (k *kit) aroundScore(seat game.Seat) draw.Rect {
	if !k.stage.showsScore(seat) {
		return draw.Rect{}
	}
	return draw.Centered(k.stage.Scores[seat], 200, 300)
}

// burstPrice is where a burst flashes, and how much. Most of its debris stays near the middle.
func (t *tuning) burstPrice(b Throw) (area draw.Rect, flashes float32) {
	area = draw.Centered(b.Origin, b.Spread, b.Spread)
	return area, t.prices.debris * b.Pieces * b.Size / b.Spread
}

// squashPrice is for a rectangle's edges, which sweep in and out.
func (t *tuning) squashPrice() float32 { return t.prices.squash * depthOf(t.press) * t.squashDepth }
