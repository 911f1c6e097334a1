package effects

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

func (b bench) dial(d Dial, value int) bench {
	feel := b.feel
	feel.Dials[d] = value
	b.SetFeel(feel)
	return b
}

// born is how many pieces something throws.
func (b bench) born(throw func()) uint64 {
	before := b.particles.Born
	throw()
	return b.particles.Born - before
}

func TestTheGamesOwnFeelChangesNothing(t *testing.T) {
	feel := GameFeel()
	got := feel.tuning()
	for i, key := range got.press.Keys {
		if want := full.press.Keys[i]; !near(key.Width, want.Width, 1e-6) || !near(key.Height, want.Height, 1e-6) {
			t.Errorf("key %d is %v", i, key)
		}
	}
	if got.press.Keys = full.press.Keys; !reflect.DeepEqual(got, full) {
		t.Errorf("got %+v", got)
	}

	for _, cue := range audio.Cues() {
		sound, mixer := audio.Sound{Cue: cue, Streak: 7}, audio.NewMixer(1)
		want := audio.Render(sound, 1).Samples
		heard := make([]float32, len(want))
		New(mixer, 1).voice.play(sound)
		if mixer.Mix(heard); !slices.Equal(heard, want) {
			t.Errorf("%s sounds different", cue)
		}
	}
}

func TestThePopFollowsItsDials(t *testing.T) {
	mixer, heard := audio.NewMixer(1), make([]float32, audio.SampleRate)
	fx := New(mixer, 1)
	b := bench{fx, NewTrials(fx)}.dial(PopWave, int(audio.Sine)).dial(PopPitch, 200).dial(PopLength, 400).dial(PopDetune, 0).dial(PopGlide, 12)
	b.trials.Sound(audio.Pop, 0)
	mixer.Mix(heard)
	cycles := 0
	for i := 2; i < len(heard); i += 2 {
		if heard[i-2] < 0 && heard[i] >= 0 {
			cycles++
		}
	}
	if want := 200 * 0.4 / math.Ln2; math.Abs(float64(cycles)-want) > 2 {
		t.Errorf("%d cycles, where 0.4 s from 200 to 400 Hz has %.0f", cycles, want)
	}
}

func TestADialOutOfRangeActsAsTheNearestInRange(t *testing.T) {
	var wild, tame Feel
	for d, r := range ranges {
		wild.Dials[d], tame.Dials[d] = 100_000, r.High
	}
	if !reflect.DeepEqual(wild.tuning(), tame.tuning()) {
		t.Errorf("got %+v", wild.tuning())
	}
}

func TestSquashAxesAndAnchor(t *testing.T) {
	tile := draw.Rect{W: 100, H: 100}
	opposed := newBench().trials.SquashCurve(tile, 0.22)
	uniform := newBench().dial(SquashAxes, 1).dial(SquashAnchor, 1).dial(SquashDepth, 14).trials.SquashCurve(tile, 0.22)
	if opposed.Anchor != tile.At(0.5, 1) || !near(opposed.Stretch.X, 0.28, 0.002) {
		t.Errorf("opposed: %+v", opposed)
	}
	if uniform.Anchor != tile.Center() || !near(uniform.Stretch.X, -0.14, 0.002) || uniform.Stretch.Y != uniform.Stretch.X {
		t.Errorf("uniform: %+v", uniform)
	}
}

func TestATrialHoldsForItsDial(t *testing.T) {
	for _, hold := range []int{0, 90, 140} {
		b := newBench().dial(WinHold, hold)
		b.trials.Strike(draw.Vec{}, WinHold)
		b.wait(time.Duration(hold) * ms)
		held := b.trials.Recoil(time.Second)
		if b.wait(100 * ms); held != 0 || !near(b.trials.Recoil(time.Second), 0.1, 0.001) {
			t.Errorf("%d ms: %v, then %v", hold, held, b.trials.Recoil(time.Second))
		}
	}
}

func TestATrialShakesByItsSizeAndTurnsOnlyWithRotation(t *testing.T) {
	for size, want := range map[Dial]juice.Shake{SmallShake: juice.SmallShake, MediumShake: juice.MediumShake, LargeShake: juice.LargeShake} {
		b := newBench()
		b.trials.Shake(draw.Rect{W: 60, H: 60}, size)
		b.wait(want.Length / 5)
		pose := b.trials.ShakePose(b.stage.Board, size)
		b.feel.Switches[RotationOn] = false
		b.SetFeel(b.feel)
		if !near(-pose.Slide.X, want.Slide, 0.01) || !near(-pose.Turn*180/math.Pi, want.Degrees, 0.01) || b.trials.ShakePose(b.stage.Board, size).Turn != 0 {
			t.Errorf("%v: %+v", want, pose)
		}
	}
}

func TestOnlyARingKeepsEachPieceNearItsPlace(t *testing.T) {
	for pattern, wantStrays := range []bool{false, true} {
		strays := false
		b := newBench().dial(BurstPattern, pattern).dial(BurstPieces, 40)
		b.trials.Burst(draw.Vec{}, 0, 1)
		for i, piece := range b.particles.Slots()[:40] {
			off := math.Atan2(float64(piece.Travel.Y+juice.Debris.Rise), float64(piece.Travel.X)) - 2*math.Pi*float64(i)/40
			strays = strays || math.Cos(off) < math.Cos(0.61)
		}
		if strays != wantStrays {
			t.Errorf("pattern %d: strays %v", pattern, strays)
		}
	}
}

func TestQuickBurstsThinOutOnlyWhereTheyAre(t *testing.T) {
	b, here, there := newBench(), draw.Vec{X: 200, Y: 200}, draw.Vec{X: 1100, Y: 500}
	throw := func(at draw.Vec) uint64 {
		b.wait(100 * ms)
		return b.born(func() { b.emit(b.burstFrom(at, menuClock, game.TopTier), 0) })
	}
	for range 20 {
		throw(here)
	}
	crowded, elsewhere := throw(here), throw(there)
	b.wait(time.Second)
	if rested := throw(here); crowded > 20 || elsewhere != 28 || rested != 28 {
		t.Errorf("%d pieces, %d elsewhere, and %d after a rest", crowded, elsewhere, rested)
	}
}

func TestNoPieceCrossesAFence(t *testing.T) {
	b := newBench()
	b.emit(throw{Burst: full.confetti, origin: draw.Vec{X: 130}, fence: draw.Rect{X: 100, W: 200}}, 0)
	for _, p := range b.particles.Slots()[:b.particles.Born] {
		if end := p.Origin.X + p.Travel.X; end-p.Size < 99.9 || end+p.Size > 300.1 {
			t.Errorf("a piece of %v ends at %v", p.Size, end)
		}
	}
}
