package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A trial only fires the triggers that a match fires, as the first seat.
const trialSeat game.Seat = 0

// Slowdown is how many times as long everything takes in the Lab's slow motion.
const Slowdown = 4

// Trials lets the Lab try each effect alone.
type Trials struct {
	fx              *Effects
	squash, contact juice.Trigger

	// The Lab plots the feel as it is before the settings.
	plottedFeel Feel
	plotted     tuning
}

// NewTrials tries the effects that matches use.
func NewTrials(fx *Effects) *Trials { return &Trials{fx: fx} }

func (t *Trials) unlimited() *tuning {
	if t.plottedFeel != t.fx.feel || t.plotted.press.Keys == nil {
		t.plottedFeel, t.plotted = t.fx.feel, effective(t.fx.feel, fullStrength)
	}
	return &t.plotted
}

// SetSlowMotion slows every effect clock, and stretches every cue.
func (t *Trials) SetSlowMotion(slow bool) {
	t.fx.slowdown = 1
	if slow {
		t.fx.slowdown = Slowdown
	}
	for i := range t.fx.clocks {
		t.fx.clocks[i].Slow(1/float32(t.fx.slowdown), juice.Never)
	}
	t.fx.retune()
}

// Time is effect time that no hitstop holds.
func (t *Trials) Time() time.Duration { return t.fx.clocks[menuClock].Now() }

// Strengths is what the settings allow.
func (t *Trials) Strengths() Strengths { return t.fx.strengths }

// End stops all that is under way.
func (t *Trials) End() {
	t.fx.Clear()
	t.squash, t.contact, t.fx.camera.flash = juice.Trigger{}, juice.Trigger{}, juice.Trigger{}
}

// TurnPage reports whether the flash budget allows a change of the whole screen now, and if so pays for it.
func (t *Trials) TurnPage() bool { return t.fx.spendOnLandmark(window, t.fx.tuning.prices.page) }

// Sound plays a cue in the feel's voice.
func (t *Trials) Sound(cue audio.Cue, streak game.Streak) { t.fx.soundFrom(trialSeat, cue, streak) }

// Scope is audio.Mixer.Scope. It leaves the points alone if the Speaker has no scope.
func (t *Trials) Scope(points []audio.ScopePoint, span time.Duration) {
	if mixer := t.fx.voice.mixer; mixer != nil {
		mixer.Scope(points, span)
	}
}

// ShakenGroup is the group that the trial's good presses are shaking.
func (t *Trials) ShakenGroup() draw.Group {
	if t.fx.camera.board.Age() < t.fx.tuning.shakes[mediumShake].Length {
		return BoardGroup
	}
	return PanelGroup(trialSeat)
}

// Squash starts SquashPose.
func (t *Trials) Squash() { t.squash = t.fx.fire(clockOf(trialSeat)) }

// SquashPose bends what was squashed or struck.
func (t *Trials) SquashPose(r draw.Rect) draw.Pose { return t.fx.pressed(r, t.squash, 1) }

// SquashCurve is the feel's squash at a share of its length, whatever the settings allow.
func (t *Trials) SquashCurve(r draw.Rect, share float32) draw.Pose {
	own := t.unlimited()
	return own.pressPose(r, scaled(own.press.Length, share), 1)
}

// Flattest is the feel's squash at its impact, whatever the settings allow.
func (t *Trials) Flattest(r draw.Rect) draw.Pose {
	own := t.unlimited()
	return own.pressPose(r, own.press.Impact(), 1)
}

// Strike lands a blow, held for WinHold or TierHold. Draw what it hits in BoardGroup.
func (t *Trials) Strike(at draw.Vec, hold Dial) {
	fx, now := t.fx, t.fx.fire(clockOf(trialSeat))
	t.squash, t.contact = now, now
	fx.hitstop(&t.squash, trialSeat, fx.tuning.hold(hold))
	fx.camera.shakeSample(draw.Centered(at, 200, 200), trialSeat, mediumShake)
	fx.emit(fx.burstFrom(at, clockOf(trialSeat), fx.tuning.menuTier), trialSeat)
	t.Sound(audio.Thud, 0)
	t.Sound(audio.Pop, 0)
}

// Recoil runs from 0 to 1 over a length after the last blow. It waits at 0 during the hold.
func (t *Trials) Recoil(length time.Duration) float32 { return juice.Progress(t.contact.Age(), length) }

// Hold is the feel's WinHold or TierHold, whatever the settings allow.
func (t *Trials) Hold(hold Dial) time.Duration { return t.unlimited().hold(hold) }

func (t *tuning) hold(d Dial) time.Duration {
	if d == TierHold {
		return t.tierHitstop
	}
	return t.winHitstop
}

// Shake shakes something with SmallShake, MediumShake or LargeShake. The flash budget softens shakes that come quickly.
func (t *Trials) Shake(r draw.Rect, size Dial) {
	t.fx.camera.shakeSample(r, trialSeat, shakeSize(size-SmallShake))
}

// ShakePose is where Shake has moved it.
func (t *Trials) ShakePose(r draw.Rect, size Dial) draw.Pose {
	softened := t.fx.tuning.shakes[size-SmallShake].Scaled(t.fx.camera.boardShare)
	return shaken(draw.Pose{Anchor: r.Center()}, softened, t.fx.camera.board.Age(), r.Center())
}

// ShakeOf is the feel's shake of that size, whatever the settings allow.
func (t *Trials) ShakeOf(size Dial) juice.Shake { return t.unlimited().shakes[size-SmallShake] }

// A stress burst is too dense to be bright. None of these colours has a luminance
// of 0.10, so however they move on a dark screen, they cannot flash.
var embers = [...]draw.Color{draw.Hex(0x4636E0), draw.Hex(0x7428C8), draw.Hex(0x981E86), draw.Hex(0x1450B8)}

// Burst throws a first tier's burst, with dim embers under it to make up a total.
// It appends each bright piece's way out from the middle to spokes, as a share of
// the spread, also where the settings allow no particles.
func (t *Trials) Burst(at draw.Vec, total int, spokes []draw.Vec) []draw.Vec {
	fx := t.fx
	burst := fx.burstFrom(at, clockOf(trialSeat), 0)
	if burst.Count() == 0 {
		return t.imagine(t.unlimited().burstAt(0), spokes)
	}
	stress := throw{Burst: fx.tuning.stress, origin: at, clock: burst.clock, fence: fx.stage.Board}
	stress.Pieces, stress.Random = stress.Pieces*float32(total)-float32(burst.Count()), burst.Random
	fx.scatter(stress, embers[:])

	first, ring := fx.particles.Born, fx.particles.Slots()
	fx.emit(burst, trialSeat)
	if int(fx.particles.Born-first) < burst.Count() { // the flash budget took some
		return t.imagine(burst.Burst, spokes)
	}
	for n := first; n < fx.particles.Born; n++ {
		spokes = append(spokes, spoke(burst.Burst, ring[n%MostParticles].Travel))
	}
	return spokes
}

// imagine appends the spokes of a burst that is not thrown.
func (t *Trials) imagine(burst juice.Burst, spokes []draw.Vec) []draw.Vec {
	for i := range burst.Count() {
		piece := burst.Piece(i, t.fx.random)
		spokes = append(spokes, spoke(burst, draw.Vec{X: piece.X, Y: piece.Y}))
	}
	return spokes
}

func spoke(burst juice.Burst, travel draw.Vec) draw.Vec {
	return travel.Add(draw.Vec{Y: burst.Rise}).Mul(1 / burst.Spread)
}
