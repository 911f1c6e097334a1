package juice

import "slices"

// Tiers lists, in rising order, the streaks at which tiers 1, 2, 3 and so on begin.
// Tiers{10, 20, 30, 50} suits a game of about one good press a second.
//
// If every press gets the largest effect, none of them feels large. So start small,
// grow each effect a step with each tier, and celebrate the press that starts one.
type Tiers []int

// Of is the tier of a streak. It is 0 until the first tier begins.
func (t Tiers) Of(streak int) int {
	begun, _ := slices.BinarySearch(t, streak+1)
	return begun
}

// Begins reports whether a streak is the first of a tier.
func (t Tiers) Begins(streak int) bool { return slices.Contains(t, streak) }

// A Ramp is a figure that grows with the tier, such as the pieces of a burst.
type Ramp struct{ Base, PerTier float32 }

// At is the figure at a tier.
func (r Ramp) At(tier int) float32 { return r.Base + r.PerTier*float32(tier) }

// Scaled is the same ramp at a share of its size.
func (r Ramp) Scaled(share float32) Ramp { return Ramp{r.Base * share, r.PerTier * share} }
