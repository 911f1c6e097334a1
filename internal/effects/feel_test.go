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
		New(mixer, 1).voice.play(sound, audio.Plain)
		if mixer.Mix(heard); !slices.Equal(heard, want) {
			t.Errorf("%s sounds different", cue)
		}
	}
}

func TestThePopFollowsItsDials(t *testing.T) {
	mixer, heard := audio.NewMixer(1), make([]float32, audio.SampleRate)
	fx := New(mixer, 1)
	b := bench{fx}.dial(PopWave, int(audio.Sine)).dial(PopPitch, 200).dial(PopLength, 400).dial(PopDetune, 0).dial(PopGlide, 12)
	b.SoundFrom(0, audio.Pop, 0)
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
	tile, impact := draw.Rect{W: 100, H: 100}, juice.Press.Impact()
	opposed := newBench().Figures().SquashPose(tile, impact)
	uniform := newBench().dial(SquashAxes, 1).dial(SquashAnchor, 1).dial(SquashDepth, 14).Figures().SquashPose(tile, impact)
	if opposed.Anchor != tile.At(0.5, 1) || !near(opposed.Stretch.X, 0.28, 0.002) {
		t.Errorf("opposed: %+v", opposed)
	}
	if uniform.Anchor != tile.Center() || !near(uniform.Stretch.X, -0.14, 0.002) || uniform.Stretch.Y != uniform.Stretch.X {
		t.Errorf("uniform: %+v", uniform)
	}
}

func TestQuickBurstsThinOutOnlyWhereTheyAre(t *testing.T) {
	b, here, there := newBench(), draw.Vec{X: 200, Y: 200}, draw.Vec{X: 1100, Y: 500}
	throw := func(at draw.Vec) uint64 {
		b.wait(100 * ms)
		return b.born(func() { b.Emit(b.BurstFrom(at, MenuClock, game.TopTier), 0) })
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
	b.Emit(Throw{Burst: full.confetti, Origin: draw.Vec{X: 130}, Fence: draw.Rect{X: 100, W: 200}}, 0)
	for _, p := range b.particles.Slots()[:b.particles.Born] {
		if end := p.Origin.X + p.Travel.X; end-p.Size < 99.9 || end+p.Size > 300.1 {
			t.Errorf("a piece of %v ends at %v", p.Size, end)
		}
	}
}

func TestAUniformSquashPaysAndBendsWidgetsAsAnOpposedOneDoes(t *testing.T) {
	opposed, uniform := newBench(), newBench().dial(SquashAxes, 1)
	if price := uniform.Figures().SquashPrice; !near(price, opposed.Figures().SquashPrice, 0.001) || uniform.WideDepth() != opposed.WideDepth() {
		t.Errorf("it pays %v, and bends a widget by %v", price, uniform.WideDepth())
	}
}

func TestOnlyABareStageTakesAllOfAWildShake(t *testing.T) {
	for bare, want := range map[bool]float32{false: 7, true: 24} {
		b := newBench()
		b.stage.Bare = bare
		b.dial(MediumShake, 24)
		b.hit(0, 31)
		b.wait(80 * ms)
		if slide := b.camera.pose(BoardGroup).Slide.X; !near(-slide, want, want/2) {
			t.Errorf("bare %v: the board slides %v", bare, slide)
		}
	}
}
