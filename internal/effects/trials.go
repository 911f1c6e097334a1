package effects

import (
	"math/rand/v2"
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
	depth           float32 // the share of the squash that the flash budget allowed

	// The Lab plots the feel as it is before the settings.
	plottedFeel Feel
	plotted     tuning
	figures     Figures
}

// NewTrials tries the effects that matches use.
func NewTrials(fx *Effects) *Trials { return &Trials{fx: fx} }

func (t *Trials) unlimited() *tuning {
	if t.plottedFeel != t.fx.feel || t.plotted.press.Keys == nil {
		t.plottedFeel, t.plotted = t.fx.feel, effective(t.fx.feel, fullStrength)
		t.figures = figuresOf(t.plottedFeel, &t.plotted)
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

// SetBare changes Stage.Bare, for a screen that has more than one stage.
func (t *Trials) SetBare(bare bool) { t.fx.stage.Bare = bare }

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

// Squash starts SquashPose for something bright. The flash budget softens squashes that come quickly.
func (t *Trials) Squash(r draw.Rect) {
	swept := r.Grow(r.W * depthOf(t.fx.tuning.press) / 3)
	t.squash, t.depth = t.fx.fire(clockOf(trialSeat)), t.fx.spend(swept, t.fx.tuning.squashPrice())
}

// SquashPose bends what was squashed or struck.
func (t *Trials) SquashPose(r draw.Rect) draw.Pose { return t.fx.pressed(r, t.squash, t.depth) }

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
	t.squash, t.contact, t.depth = now, now, 1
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

// Shake starts SmallShake, MediumShake or LargeShake, and pays for the bright part of what it moves.
// It returns the share that the flash budget allowed.
func (t *Trials) Shake(bright draw.Rect, size Dial) float32 {
	t.fx.camera.shakeSample(bright, trialSeat, shakeSize(size-SmallShake))
	return t.fx.camera.boardShare
}

// ShakePose is where Shake has moved it.
func (t *Trials) ShakePose(r draw.Rect, size Dial) draw.Pose {
	softened := t.fx.tuning.shakes[size-SmallShake].Scaled(t.fx.camera.boardShare)
	return shaken(draw.Pose{Anchor: r.Center()}, softened, t.fx.camera.board.Age(), r.Center())
}

// ShakeOf is the feel's shake of that size, whatever the settings allow.
func (t *Trials) ShakeOf(size Dial) juice.Shake { return t.unlimited().shakes[size-SmallShake] }

// Burst throws a first tier's burst, whose pieces follow from the seed. Dim embers under it make up a total.
func (t *Trials) Burst(at draw.Vec, total int, seed uint64) {
	fx := t.fx
	burst := fx.burstFrom(at, clockOf(trialSeat), 0)
	if burst.Count() == 0 {
		return
	}
	stress := throw{Burst: fx.tuning.stress, origin: at, clock: burst.clock, fence: fx.stage.Board}
	stress.Pieces, stress.Random = stress.Pieces*float32(total)-float32(burst.Count()), burst.Random
	fx.scatter(stress, embers[:])

	usual := fx.random
	fx.random = rand.New(rand.NewPCG(seed, 0))
	fx.emit(burst, trialSeat)
	fx.random = usual
}

// Claim takes one tile of a chain, with nothing of what a streak adds.
func (t *Trials) Claim(at game.Cell, chain game.Chain) {
	if chain.Place == 0 {
		t.Sound(audio.Pop, 0)
	}
	t.fx.Board.claim(game.Event{Kind: game.Marked, Seat: trialSeat, Cell: at, Streak: 1, Chain: chain})
}

// Return brings a claimed tile back.
func (t *Trials) Return(at game.Cell) {
	b := &t.fx.Board
	c := &b.cells[at]
	c.returned, c.hop, c.wasBright = b.fire(matchClock), 1, !b.IsPale(at)
}

// Freeze gives the hitstop of a win to a Squash that has just begun.
func (t *Trials) Freeze() { t.fx.hitstop(&t.squash, trialSeat, t.fx.tuning.winHitstop) }

// Spread starts a wave, and nothing else of a claim.
func (t *Trials) Spread(from draw.Vec) { t.fx.Board.startWave(trialSeat, from, t.fx.tuning.wave) }

// Wash is how strongly the waves hold a cell, from 0 to 1.
func (t *Trials) Wash(at game.Cell) float32 { return t.fx.Board.washAt(at)[trialSeat] }

// Stoke sets the heat to a tier's. A tier that has just been earned is stamped on, with its chime.
func (t *Trials) Stoke(from, to game.Streak) {
	t.fx.Heat.follow(trialSeat, to.Tier())
	if to.Tier() > from.Tier() {
		t.fx.Panels.score(trialSeat, to.Tier().Threshold())
	}
}

// Spend asks the flash budget for one flash of an area, and returns the share that may be shown.
func (t *Trials) Spend(area draw.Rect) float32 { return t.fx.spend(area, 1) }

// Spent is how much of the flash budget is gone around an area, from 0 to 1.
func (t *Trials) Spent(area draw.Rect) float32 { return t.fx.budget.Spent(t.fx.now, juice.Area(area)) }
