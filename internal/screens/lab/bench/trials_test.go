package bench

import (
	"math"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

type rig struct {
	*Trials
	time time.Duration
}

func newRig() *rig {
	fx := effects.New(audio.NewMixer(1), 1)
	fx.Configure(effects.Strengths{Shake: 1, Flash: 1, Particles: 1, Squash: 1, Hitstop: 1},
		effects.Stage{Board: Stage, Colors: [game.MaxSeats]draw.Color{draw.Hex(0xFFB02E)}})
	return &rig{Trials: NewTrials(fx)}
}

func (r *rig) dial(d effects.Dial, value int) *rig {
	feel := r.fx.Feel()
	feel.Dials[d] = value
	r.fx.SetFeel(feel)
	return r
}

func (r *rig) wait(d time.Duration) {
	r.time += d
	r.fx.Advance(r.time)
}

func near(got, want, within float32) bool { return math.Abs(float64(got-want)) <= float64(within) }

func TestATrialHoldsForItsDial(t *testing.T) {
	for _, hold := range []int{0, 90, 140} {
		b := newRig().dial(effects.WinHold, hold)
		b.Strike(draw.Vec{}, effects.WinHold)
		b.wait(time.Duration(hold) * ms)
		held := b.Recoil(time.Second)
		if b.wait(100 * ms); held != 0 || !near(b.Recoil(time.Second), 0.1, 0.001) {
			t.Errorf("%d ms: %v, then %v", hold, held, b.Recoil(time.Second))
		}
	}
}

func TestATrialShakesByItsSizeAndTurnsOnlyWithRotation(t *testing.T) {
	for size, want := range map[effects.Dial]juice.Shake{effects.SmallShake: juice.SmallShake, effects.MediumShake: juice.MediumShake, effects.LargeShake: juice.LargeShake} {
		b := newRig()
		b.fx.ShakeSample(draw.Rect{W: 60, H: 60}, 0, size)
		b.wait(want.Length / 5)
		pose := b.fx.SamplePose(Stage, size)
		feel := b.fx.Feel()
		feel.Switches[effects.RotationOn] = false
		b.fx.SetFeel(feel)
		if !near(-pose.Slide.X, want.Slide, 0.01) || !near(-pose.Turn*180/math.Pi, want.Degrees, 0.01) || b.fx.SamplePose(Stage, size).Turn != 0 {
			t.Errorf("%v: %+v", want, pose)
		}
	}
}

func TestOnlyARingKeepsEachPieceNearItsPlace(t *testing.T) {
	for pattern, wantStrays := range []bool{false, true} {
		strays := false
		b := newRig().dial(effects.BurstPattern, pattern).dial(effects.BurstPieces, 40)
		b.Burst(draw.Vec{}, 0, 1)
		for i, piece := range b.fx.Particles().Slots()[:40] {
			off := math.Atan2(float64(piece.Travel.Y+juice.Debris.Rise), float64(piece.Travel.X)) - 2*math.Pi*float64(i)/40
			strays = strays || math.Cos(off) < math.Cos(0.61)
		}
		if strays != wantStrays {
			t.Errorf("pattern %d: strays %v", pattern, strays)
		}
	}
}

func TestOnABareStageRefusedDebrisFliesDim(t *testing.T) {
	b := newRig()
	b.fx.Stage().Bare = true
	b.fx.SetFeel(TooMuch.Feel())
	bright := func() (count int) {
		b.fx.Particles().Clear()
		first := b.fx.Particles().Born
		b.Burst(draw.Vec{X: 600, Y: 300}, 0, 1)
		if thrown := b.fx.Particles().Born - first; thrown != 100 {
			t.Fatalf("%d pieces", thrown)
		}
		for _, piece := range b.fx.Particles().Slots()[first:b.fx.Particles().Born] {
			if juice.Luminance(piece.Color.R, piece.Color.G, piece.Color.B) >= juice.FlashStep {
				count++
			}
		}
		return count
	}
	rested := bright()
	for range 8 {
		bright()
	}
	if spent := bright(); rested < 10 || rested > 40 || spent != 0 {
		t.Errorf("%d bright pieces after a rest, and %d with the budget spent", rested, spent)
	}
}
