package game

import "slices"

// A scale is one size of board for the modes with calls, and the calls that suit it.
type scale struct {
	grid         Grid
	smallestCall int // in cells
	everythingAt int // open cells; with one more, a call's share of them is still smallestCall
	families     []family
}

// The usual scale comes last.
var scales = [...]scale{
	{Grid{5, 4}, 2, 5, familiesOf(operands{
		limits: span{3, 18}, step: 1, widths: span{2, 9}, half: 10, digitSums: span{3, 8},
		products: []Number{12, 16, 18, 20, 24, 30, 36},
	})},
	{Grid{10, 5}, 3, 8, familiesOf(operands{
		limits: span{5, 45}, step: 5, widths: span{5, 25}, half: 25, digitSums: span{4, 10},
		products: []Number{24, 36, 48, 60, 72, 90, 96, 120, 180, 240},
	})},
	{raceGrid, 4, 12, familiesOf(operands{
		limits: span{10, 90}, step: 5, widths: span{10, 45}, half: 50, digitSums: span{5, 13},
		products: []Number{48, 60, 72, 90, 96, 120, 180, 240, 360, 720},
	})},
}

// NumberChoices are the values of Config.Numbers, smallest first.
func NumberChoices() (all []Number) {
	for i := range scales {
		all = append(all, scales[i].highest())
	}
	return all
}

// scaleOf treats a number that is no choice as the usual one.
func scaleOf(highest Number) *scale {
	smaller := scales[:len(scales)-1]
	i := slices.IndexFunc(smaller, func(s scale) bool { return s.highest() == highest })
	if i < 0 {
		i = len(smaller)
	}
	return &scales[i]
}

func (s *scale) highest() Number { return Number(s.grid.Cells()) }

// share is how many of so many open cells a call may fit.
func (s *scale) share(open int) (fewest, most int) {
	return max(s.smallestCall, (open*leastSharePercent+99)/100), open * mostSharePercent / 100
}
