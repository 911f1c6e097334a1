package juice_test

import (
	"fmt"
	"math/rand/v2"
	"time"

	"numberhunt/render/juice"
)

// This is the button that docs/juice.md builds step by step.

var (
	tiers  = juice.Tiers{10, 20, 30, 50}
	pieces = juice.Ramp{Base: 8, PerTier: 5}
	place  = juice.Area{X: 540, Y: 300, W: 200, H: 100}
	random = rand.New(rand.NewPCG(1, 2))
)

type button struct {
	streak int

	clock   juice.Clock
	pressed juice.Trigger
	squash  juice.Trigger
	shake   juice.Shake
	debris  []thrown
	budget  juice.Budget
	light   float32
}

type thrown struct {
	juice.Piece
	at juice.Trigger
}

func (b *button) press(now time.Duration) {
	b.streak++

	b.pressed = b.clock.Fire()
	b.squash = b.pressed

	tier := tiers.Of(b.streak)
	b.shake = juice.SmallShake
	if tier >= 3 {
		b.shake = juice.MediumShake
	}

	burst := juice.Debris
	burst.Pieces = pieces.At(tier)
	for number := range burst.Count() {
		b.debris = append(b.debris, thrown{burst.Piece(number, random), b.pressed})
	}

	if tiers.Begins(b.streak) {
		b.squash = b.pressed.Delayed(-juice.Press.Impact())
		b.clock.Hold(juice.LightHitstop)
	}

	b.light = b.budget.Spend(now, place, 1)
}

func (b *button) draw() {
	width, height, _ := juice.Press.At(b.squash.Age())
	slide, _ := b.shake.At(b.pressed.Age())
	glow := b.light * (1 - juice.Progress(b.pressed.Age(), 400*time.Millisecond))
	fmt.Printf("%.0f×%.0f, slid %+.1f, %.0f%% lit", place.W*width, place.H*height, slide, 100*glow)

	flying := 0
	for _, piece := range b.debris {
		_, _, _, opacity := piece.At(piece.at.Age())
		if opacity > 0 {
			flying++
		}
	}
	fmt.Printf(", %d pieces\n", flying)
}

// The tenth press begins a tier, so the button is held flat before the shake and the debris go.
func Example() {
	b := button{streak: 9, budget: juice.Budget{Width: 1280, Height: 720}}
	b.press(0)
	for _, elapsed := range []time.Duration{40 * ms, 70 * ms, time.Second} {
		b.clock.Advance(elapsed)
		b.draw()
	}
	// Output:
	// 256×72, slid +0.0, 100% lit, 0 pieces
	// 171×119, slid -2.0, 85% lit, 13 pieces
	// 200×100, slid +0.0, 0% lit, 0 pieces
}
