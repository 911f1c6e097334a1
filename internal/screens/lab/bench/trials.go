package bench

import (
	"math/rand/v2"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Trials tries each effect alone, as the first seat. It only fires what a match fires.
type Trials struct {
	fx              *effects.Effects
	squash, contact juice.Trigger
	depth           float32 // the share of the squash that the flash budget allowed

	plotted effects.Feel
	figures effects.Figures
}

// NewTrials tries the effects that matches use.
func NewTrials(fx *effects.Effects) *Trials { return &Trials{fx: fx} }

// Figures are what the Lab plots and writes into code: the feel in force, whatever the settings allow.
func (t *Trials) Figures() *effects.Figures {
	if feel := t.fx.Feel(); feel != t.plotted {
		t.plotted, t.figures = feel, feel.Figures()
	}
	return &t.figures
}

func (t *Trials) now() juice.Trigger { return t.fx.Fire(effects.ClockOf(0)) }

// End stops all that is under way.
func (t *Trials) End() {
	t.fx.Clear()
	t.squash, t.contact = juice.Trigger{}, juice.Trigger{}
}

// AffordNewPage reports whether the flash budget allows a change of the whole screen now, and if so pays for it.
func (t *Trials) AffordNewPage() bool {
	const price = 0.12
	return t.fx.SpendOnLandmark(draw.Rect{W: draw.Width, H: draw.Height}, price)
}

// Sound plays a cue in the feel's voice.
func (t *Trials) Sound(cue audio.Cue, streak game.Streak) { t.fx.SoundFrom(0, cue, streak) }

// Squash starts SquashPose for something bright. The flash budget softens squashes that come quickly.
func (t *Trials) Squash(r draw.Rect) {
	swept := r.Grow(r.W * t.Figures().Depth / 3)
	t.squash, t.depth = t.now(), t.fx.Spend(swept, t.fx.Figures().SquashPrice)
}

// SquashPose bends what was squashed or struck.
func (t *Trials) SquashPose(r draw.Rect) draw.Pose { return t.fx.Pressed(r, t.squash, t.depth) }

// Hold gives WinHold or TierHold to a squash that has just begun.
func (t *Trials) Hold(hold effects.Dial) { t.fx.Hitstop(&t.squash, 0, t.fx.Figures().HoldFor(hold)) }

// Strike lands a blow, and holds it. Draw what it hits in effects.BoardGroup.
func (t *Trials) Strike(at draw.Vec, hold effects.Dial) {
	const tier = 3 // a burst that clears something large
	t.squash, t.contact, t.depth = t.now(), t.now(), 1
	t.Hold(hold)
	t.fx.ShakeSample(draw.Centered(at, 200, 200), 0, effects.MediumShake)
	t.fx.Emit(t.fx.BurstFrom(at, effects.ClockOf(0), tier), 0)
	t.Sound(audio.Thud, 0)
	t.Sound(audio.Pop, 0)
}

// Recoil runs from 0 to 1 over a length after the last blow. It waits at 0 during the hold.
func (t *Trials) Recoil(length time.Duration) float32 { return juice.Progress(t.contact.Age(), length) }

// Burst throws a first tier's burst, whose pieces follow from the seed. Dim embers under it make up a total.
func (t *Trials) Burst(at draw.Vec, total int, seed uint64) {
	burst := t.fx.BurstFrom(at, effects.ClockOf(0), 0)
	if burst.Count() == 0 {
		return
	}
	embers := juice.Burst{Spread: 250, Size: 3.2, Rise: 10, Fall: 30, ShortestLife: 1200 * ms, LongestLife: 2200 * ms, Random: burst.Random}
	embers.Pieces = t.fx.Strengths().Particles*float32(total) - float32(burst.Count())
	t.fx.EmitEmbers(effects.Throw{Burst: embers, Origin: at, Clock: burst.Clock, Fence: t.fx.Stage().Board})

	burst.Chance = rand.New(rand.NewPCG(seed, 0))
	t.fx.Emit(burst, 0)
}

// SetHeat sets the heat to a tier's. A tier that has just been earned is stamped on, with its chime.
func (t *Trials) SetHeat(from, to game.Streak) {
	t.fx.Heat.Follow(0, to.Tier())
	if to.Tier() > from.Tier() {
		t.fx.Panels.Score(0, to.Tier().Threshold())
	}
}
