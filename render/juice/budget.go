package juice

import "time"

// Flashing can cause seizures. WCAG 2.3.1 sets the limit: in any region a third of
// the picture wide and high, less than a quarter may flash more than three times in a
// second. A flash is a pair of opposing changes in luminance, of 0.10 or more. Moving
// edges count. A change of hue at the same luminance does not, unless it is a saturated red.
const (
	// A pixel is over the limit from three and a half flashes in a second. So if a region's
	// pixels average 0.7, at most a fifth of them can be, however the flashes fall.
	allowance = 0.7
	// One effect may take half of what is left. Then quick effects all get about the same,
	// where otherwise the first few would get everything.
	appetite = 0.5
	// An effect that would be fainter than this is dropped.
	faintest = 0.1

	positions  = 7   // of a region, across the picture and down it, in steps of a ninth
	remembered = 256 // charges; if a second has had more, nothing is left anywhere
)

// An Area is a part of the picture, by its top left corner and its size.
type Area struct{ X, Y, W, H float32 }

// A Budget is one limit on flashing for all of your effects. Each effect that changes
// brightness says where and how much, and is told what share of itself it may show.
// So the limit holds however many effects you add, and however fast people press.
//
// The amount is in flashes, averaged over the area: lighting all of an area and letting it
// fade is 1, and debris that crosses a tenth of its pixels is 0.1. The times are real
// time and not a [Clock]'s, and must not go backward.
//
// A Budget fails safe. It grants nothing while it has no size, nor to an effect whose size or amount is negative or NaN.
type Budget struct {
	Width, Height float32 // of the whole picture

	charges [remembered]charge
	next    int // the oldest charge, which the next one replaces
}

type charge struct {
	until   time.Duration
	area    Area
	flashes float32
}

// Spend returns the share of an effect that may be shown, from 0 to 1, and charges for that share.
func (b *Budget) Spend(now time.Duration, area Area, flashes float32) float32 {
	share := b.Share(now, area, flashes)
	b.Charge(now, area, share*flashes)
	return share
}

// Share is what Spend would return, without the charge. Use it, and then Charge,
// for an effect that has to be whole or absent.
func (b *Budget) Share(now time.Duration, area Area, flashes float32) float32 {
	if makesSense := b.hasSize() && area.W >= 0 && area.H >= 0 && flashes >= 0; !makesSense {
		return 0
	}
	if oldest := b.charges[b.next]; oldest.flashes > 0 && oldest.until > now {
		return 0
	}
	share := float32(1)
	for i := range positions * positions {
		region := b.region(i)
		if cost := flashes * region.coveredBy(area); cost != 0 {
			share = min(share, appetite*b.left(now, region)/cost)
		}
		if isVisible := share >= faintest; !isVisible { // which NaN is not
			return 0
		}
	}
	return share
}

// Charge counts flashes without asking. Use it for a change that the player has to see,
// such as a tile that turns over, so that the decorations around it give way.
func (b *Budget) Charge(now time.Duration, area Area, flashes float32) {
	if flashes > 0 {
		b.charges[b.next] = charge{now + time.Second, area, flashes}
		b.next = (b.next + 1) % remembered
	}
}

// Spent is how much of the allowance is gone, from 0 to 1, in the busiest region that touches an area.
// Draw it as a meter while you tune your effects.
func (b *Budget) Spent(now time.Duration, area Area) float32 {
	if !b.hasSize() {
		return 1
	}
	return min(1-b.least(now, area)/allowance, 1)
}

func (b *Budget) hasSize() bool { return b.Width > 0 && b.Height > 0 }

// least is what is left in the busiest region that touches an area.
func (b *Budget) least(now time.Duration, area Area) float32 {
	least := float32(allowance)
	for i := range positions * positions {
		if region := b.region(i); region.coveredBy(area) > 0 {
			least = min(least, b.left(now, region))
		}
	}
	return least
}

func (b *Budget) region(i int) Area {
	return Area{b.Width / 9 * float32(i%positions), b.Height / 9 * float32(i/positions), b.Width / 3, b.Height / 3}
}

// left is a region's allowance, less what it has been charged in the last second.
func (b *Budget) left(now time.Duration, region Area) float32 {
	left := float32(allowance)
	for back := 1; back <= remembered; back++ {
		c := &b.charges[(b.next-back+remembered)%remembered]
		if c.flashes == 0 || c.until <= now {
			break
		}
		left -= c.flashes * region.coveredBy(c.area)
	}
	return left
}

// coveredBy is the share of an area that lies under another.
func (a Area) coveredBy(other Area) float32 {
	width := min(a.X+a.W, other.X+other.W) - max(a.X, other.X)
	height := min(a.Y+a.H, other.Y+other.H) - max(a.Y, other.Y)
	return max(width, 0) * max(height, 0) / (a.W * a.H)
}
