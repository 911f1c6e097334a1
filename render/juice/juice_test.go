package juice

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

const ms = time.Millisecond

func near(got, want, within float32) bool { return math.Abs(float64(got-want)) <= float64(within) }

func TestEveryEffectIsAtRestBeforeItsTriggerAndAfterItsEnd(t *testing.T) {
	var clock Clock
	piece := Debris.Piece(0, rand.New(rand.NewPCG(1, 1)))
	for _, age := range []time.Duration{Trigger{}.Age(), Trigger{}.Delayed(ms).Age(), clock.Fire().Delayed(ms).Age(), time.Second} {
		width, height, fade := Press.At(age)
		slide, degrees := LargeShake.At(age)
		_, _, _, opacity := piece.At(age)
		if got := [...]float32{width, height, fade, slide, degrees, opacity, Ripple.At(age, 0), Ripple.At(age, 100)}; got != [8]float32{1, 1} {
			t.Errorf("at %v: %v", age, got)
		}
	}
}

func TestZeroValuesShowNothing(t *testing.T) {
	width, height, _ := Squash{Length: time.Second}.At(ms)
	slide, _ := Shake{}.At(0)
	if width != 1 || height != 1 || slide != 0 || (Wave{}).At(0, 0) != 0 || (Squash{}).Impact() != 0 || (Burst{}).Count() != 0 || (Tiers{}).Of(99) != 0 {
		t.Error("a zero value has an effect")
	}
	if got := (Bezier{}).At(0.3); !near(got, 0.3, 0.001) {
		t.Errorf("the zero Bezier is at %v", got)
	}
}

func TestAClockReadsTheSameAtAnyFrameRate(t *testing.T) {
	for _, frame := range []time.Duration{ms, 8 * ms, 50 * ms, 400 * ms, 2000 * ms} {
		var clock Clock
		clock.Hold(HeavyHitstop)
		clock.Hold(LightHitstop) // overlaps, so adds nothing
		clock.Slow(0.25, 900*ms)
		for range 2000 * ms / frame {
			clock.Advance(frame)
		}
		if want := 225*ms + 1100*ms - HeavyHitstop; clock.Now() != want {
			t.Errorf("with frames of %v it reads %v, not %v", frame, clock.Now(), want)
		}
	}
}

func TestAScaledSquashLeavesTheOriginalAlone(t *testing.T) {
	half, _, _ := Press.Scaled(0.5).At(Press.Impact())
	whole, _, _ := Press.At(Press.Impact())
	if !near(half, 1.14, 0.002) || !near(whole, 1.28, 0.002) {
		t.Errorf("widths %v and %v", half, whole)
	}
	if overshoot := Press.Easing.At(0.57); !near(overshoot, 1.098, 0.002) {
		t.Errorf("the easing peaks at %v", overshoot)
	}
}

func TestOnlyARingKeepsEachPieceNearItsPlace(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, byChance := range []bool{false, true} {
		burst, strays := Burst{Pieces: 39.5, Spread: 100, Random: byChance}, false
		for number := range burst.Count() {
			p := burst.Piece(number, random)
			off := math.Atan2(float64(p.Y), float64(p.X)) - 2*math.Pi*float64(number)/40
			strays = strays || math.Cos(off) < math.Cos(0.61)
			if flight := math.Hypot(float64(p.X), float64(p.Y)); flight < 44.9 || flight > 100.1 {
				t.Errorf("a piece flies %v", flight)
			}
		}
		if strays != byChance {
			t.Errorf("Random is %v, and strays is %v", byChance, strays)
		}
	}
}

// Each run asks for random effects at one rate, and adds up what was granted in regions at random.
func TestNoRegionIsGrantedMoreThanItsAllowanceInAnySecond(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, gap := range []time.Duration{300 * ms, 100 * ms, 10 * ms, ms} {
		budget, most := Budget{Width: 900, Height: 900}, float32(0)
		var granted []charge
		for now := time.Duration(0); now < 3*time.Second; now += gap {
			area := Area{700 * random.Float32(), 700 * random.Float32(), 400 * random.Float32(), 400 * random.Float32()}
			flashes := 2 * random.Float32()
			granted = append(granted, charge{now + time.Second, area, flashes * budget.Spend(now, area, flashes)})

			region, sum := Area{100 * float32(random.IntN(7)), 100 * float32(random.IntN(7)), 300, 300}, float32(0)
			for _, g := range granted {
				if g.until > now {
					sum += g.flashes * region.coveredBy(g.area)
				}
			}
			most = max(most, sum)
		}
		if most > allowance || most < allowance/3 {
			t.Errorf("with an effect every %v, a region had %v", gap, most)
		}
	}
}

func TestAChargeMakesOnlyItsOwnSurroundingsGiveWay(t *testing.T) {
	budget := Budget{Width: 900, Height: 900}
	budget.Charge(0, Area{W: 300, H: 300}, 1)
	here, there := Area{X: 100, Y: 100, W: 50, H: 50}, Area{X: 700, Y: 700, W: 50, H: 50}
	if got := [...]float32{budget.Share(999*ms, here, 1), budget.Share(999*ms, there, 1), budget.Share(1000*ms, here, 1)}; got != [...]float32{0, 1, 1} {
		t.Errorf("here, far away, and here a second later: %v", got)
	}
}

func TestABudgetThatCannotRememberASecondGrantsNothing(t *testing.T) {
	budget, speck := Budget{Width: 900, Height: 900}, Area{W: 1, H: 1}
	for range 2 * remembered {
		budget.Charge(0, speck, 1)
	}
	if during, after := budget.Share(0, speck, 1), budget.Share(time.Second, speck, 1); during != 0 || after != 1 {
		t.Errorf("%v, and then %v", during, after)
	}
}

func TestABudgetFailsSafe(t *testing.T) {
	nan, all := float32(math.NaN()), Area{W: 900, H: 900}
	for _, c := range []struct {
		width, height float32
		area          Area
		flashes       float32
	}{
		{0, 0, all, 1}, {900, 0, all, 1}, {-900, -900, all, 1}, {nan, 900, all, 1}, {float32(math.Inf(1)), 900, all, 1},
		{900, 900, all, nan}, {900, 900, all, -1}, {900, 900, Area{900, 900, -900, -900}, 1}, {900, 900, Area{nan, 0, 900, 900}, 1},
	} {
		budget := Budget{Width: c.width, Height: c.height}
		if share := budget.Spend(0, c.area, c.flashes); share != 0 {
			t.Errorf("%+v was granted %v", c, share)
		}
	}
	if spent := new(Budget).Spent(0, all); spent != 1 {
		t.Errorf("the meter of a budget with no size shows %v", spent)
	}
}
