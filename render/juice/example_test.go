package juice_test

import (
	"fmt"
	"math/rand/v2"
	"time"

	"numberhunt/render/juice"
)

const ms = time.Millisecond

// A glow that fades over 400 ms needs no state but its trigger.
func ExampleTrigger() {
	var clock juice.Clock
	var pressed juice.Trigger
	glow := func() float32 { return 1 - juice.Progress(pressed.Age(), 400*ms) }

	fmt.Println("before:", glow())
	pressed = clock.Fire()
	for range 3 {
		fmt.Println(pressed.Age(), glow())
		clock.Advance(200 * ms)
	}
	// Output:
	// before: 0
	// 0s 1
	// 200ms 0.5
	// 400ms 0
}

// Hitstop jumps a squash to its flattest shape, and holds it there.
func ExampleClock_Hold() {
	var clock juice.Clock
	hit := clock.Fire().Delayed(-juice.Press.Impact())
	clock.Hold(juice.HeavyHitstop)

	for elapsed := 0 * ms; elapsed <= 135*ms; elapsed += 45 * ms {
		_, height, _ := juice.Press.At(hit.Age())
		fmt.Printf("%v: height %.2f\n", elapsed, height)
		clock.Advance(45 * ms)
	}
	// Output:
	// 0s: height 0.72
	// 45ms: height 0.72
	// 90ms: height 0.72
	// 135ms: height 1.20
}

// A win slows the effects for a second, and then they speed up by themselves.
func ExampleClock_Slow() {
	var clock juice.Clock
	clock.Slow(0.25, time.Second)
	for range 2 {
		clock.Advance(time.Second)
		fmt.Println(clock.Now())
	}
	// Output:
	// 250ms
	// 1.25s
}

func ExampleSquash() {
	for _, age := range []time.Duration{0, 75 * ms, 156 * ms, 340 * ms} {
		width, height, _ := juice.Press.At(age)
		fmt.Printf("%v: a 100×100 button is %.0f×%.0f\n", age, 100*width, 100*height)
	}
	// Output:
	// 0s: a 100×100 button is 100×100
	// 75ms: a 100×100 button is 128×72
	// 156ms: a 100×100 button is 88×116
	// 340ms: a 100×100 button is 100×100
}

func ExampleShake() {
	for age := 80 * ms; age <= 400*ms; age += 80 * ms {
		slide, degrees := juice.MediumShake.At(age)
		fmt.Printf("%v: %+.1f px, %+.2f°\n", age, slide, degrees)
	}
	// Output:
	// 80ms: -5.0 px, -0.30°
	// 160ms: +3.0 px, +0.18°
	// 240ms: -1.5 px, -0.09°
	// 320ms: +0.6 px, +0.04°
	// 400ms: +0.0 px, +0.00°
}

// Make the pieces at the press, and ask each where it is when you draw.
func ExampleBurst() {
	burst, random := juice.Debris, rand.New(rand.NewPCG(1, 2))
	burst.Pieces = 4
	for number := range burst.Count() {
		x, y, size, opacity := burst.Piece(number, random).At(200 * ms)
		fmt.Printf("(%.0f, %.0f), %.0f px wide, %.0f%% opaque\n", x, y, size, 100*opacity)
	}
	// Output:
	// (36, 5), 10 px wide, 98% opaque
	// (-11, 1), 11 px wide, 99% opaque
	// (-23, -34), 7 px wide, 97% opaque
	// (16, -51), 7 px wide, 98% opaque
}

// A press on the first of a row of tiles, 60 px apart, colours its neighbours in turn.
func ExampleWave() {
	for _, age := range []time.Duration{0, 100 * ms, 200 * ms, 500 * ms} {
		var row [4]float32
		for tile := range row {
			row[tile] = juice.Ripple.At(age, 60*float32(tile))
		}
		fmt.Printf("%v: %.1f\n", age, row)
	}
	// Output:
	// 0s: [1.0 0.0 0.0 0.0]
	// 100ms: [1.0 1.0 0.0 0.0]
	// 200ms: [0.8 0.9 1.0 0.0]
	// 500ms: [0.0 0.2 0.5 0.0]
}

func ExampleTiers() {
	tiers, pieces := juice.Tiers{10, 20, 30, 50}, juice.Ramp{Base: 8, PerTier: 5}
	for _, streak := range []int{9, 10, 11, 50} {
		tier := tiers.Of(streak)
		fmt.Printf("streak %d: tier %d, %v pieces, chime: %t\n", streak, tier, pieces.At(tier), tiers.Begins(streak))
	}
	// Output:
	// streak 9: tier 0, 8 pieces, chime: false
	// streak 10: tier 1, 13 pieces, chime: true
	// streak 11: tier 1, 13 pieces, chime: false
	// streak 50: tier 4, 28 pieces, chime: true
}

// Someone hammers a button that lights up. Its light gives way, and comes back after a rest.
func ExampleBudget() {
	budget := juice.Budget{Width: 1280, Height: 720}
	button := juice.Area{X: 540, Y: 300, W: 200, H: 100}
	for _, now := range []time.Duration{0, 100 * ms, 200 * ms, 300 * ms, 400 * ms, 2000 * ms} {
		fmt.Printf("%v: %.0f%% lit\n", now, 100*budget.Spend(now, button, 1))
	}
	// Output:
	// 0s: 100% lit
	// 100ms: 100% lit
	// 200ms: 79% lit
	// 300ms: 40% lit
	// 400ms: 20% lit
	// 2s: 100% lit
}

// Cream and yellow look very different, yet a tile can swap between them without flashing.
func ExampleLuminance() {
	cream, yellow, amber := juice.Luminance(246, 238, 221), juice.Luminance(255, 232, 110), juice.Luminance(255, 176, 46)
	fmt.Println("yellow flashes:", cream-yellow >= juice.FlashStep)
	fmt.Println("amber flashes:", cream-amber >= juice.FlashStep)
	// Output:
	// yellow flashes: false
	// amber flashes: true
}

// A meter of the budget fills with each flash, and empties a second later.
func ExampleBudget_Spent() {
	budget := juice.Budget{Width: 1280, Height: 720}
	button := juice.Area{X: 540, Y: 300, W: 200, H: 100}
	budget.Spend(0, button, 1)
	fmt.Printf("%.0f%%, then %.0f%%\n", 100*budget.Spent(0, button), 100*budget.Spent(time.Second, button))
	// Output:
	// 28%, then 0%
}
