package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// The Lab tries each effect alone. A trial only fires the triggers that a match
// fires, as the first seat.
const trialSeat game.Seat = 0

// Slowdown is how many times as long everything takes in slow motion.
const Slowdown = 4

// trialEffects is what only the Lab's stage shows.
type trialEffects struct{ squash, contact trigger }

// SetSlowMotion slows every effect clock, and stretches every cue.
func (e *Effects) SetSlowMotion(slow bool) {
	if e.slowdown = 1; slow {
		e.slowdown = Slowdown
	}
	e.retune()
}

// Time is effect time that no hitstop holds.
func (e *Effects) Time() time.Duration { return e.clocks[menuClock].now }

// Strengths is what Configure was last given.
func (e *Effects) Strengths() Strengths { return e.strengths }

// Restage moves the board and its cells, for one player, until the next Configure.
func (e *Effects) Restage(board draw.Rect, cell func(game.Cell) draw.Rect) {
	e.stage = Stage{Board: board, Cell: cell, Colors: e.stage.Colors, Solo: true}
}

// EndTrials stops all that is under way.
func (e *Effects) EndTrials() {
	e.Clear()
	e.trial, e.windowFlash = trialEffects{}, trigger{}
}

// TrySound plays a cue in the feel's voice.
func (e *Effects) TrySound(cue audio.Cue, streak game.Streak) {
	e.play(cue, game.Event{Seat: trialSeat, Streak: streak})
}

// Scope is audio.Mixer.Scope. It leaves the points alone if the Player has no scope.
func (e *Effects) Scope(points []audio.ScopePoint, span time.Duration) {
	if e.voice.mixer != nil {
		e.voice.mixer.Scope(points, span)
	}
}

// Bend squashes a widget that makes a sound of its own.
func (e *Effects) Bend(widget draw.Rect) { e.tapped, e.tap = widget, e.fire(menuClock) }

// ShakenGroup is the group that a seat's good presses are shaking.
func (e *Effects) ShakenGroup(seat game.Seat) draw.Group {
	if e.age(e.match.boardShake) < e.tuning.medium.length {
		return BoardGroup
	}
	return PanelGroup(seat)
}

// TrySquash starts TrialPose.
func (e *Effects) TrySquash() { e.trial.squash = e.fire(clockOf(trialSeat)) }

// TrialPose bends what was squashed or struck.
func (e *Effects) TrialPose(r draw.Rect) draw.Pose { return e.pressPose(r, e.trial.squash, 1) }

// SquashCurve is the feel's squash at a share of its length, whatever the settings allow.
func (e *Effects) SquashCurve(r draw.Rect, share float32) draw.Pose {
	t := &e.unlimited
	return t.press.pose(r, scaled(t.press.length, share), t.squashDepth)
}

// SquashImpact is the share of its length at which a squash is flattest.
func (e *Effects) SquashImpact() float32 { return e.tuning.press.keys[1].at }

// TryHitstop lands a blow, held for WinHold or TierHold. Draw what it hits in BoardGroup.
func (e *Effects) TryHitstop(at draw.Vec, hold Dial) {
	now := e.fire(clockOf(trialSeat))
	e.trial.squash, e.trial.contact = now, now
	e.hitstop(&e.trial.squash, e.tuning.hold(hold))
	e.shakeBoard(now)
	e.emit(e.tuning.burstFor(sampleTier), at, now.clock, e.stage.Colors[trialSeat])
	e.TrySound(audio.Thud, 0)
	e.TrySound(audio.Pop, 0)
}

// Recoil runs from 0 to 1 over a length after the last blow. It waits at 0 during the hold.
func (e *Effects) Recoil(length time.Duration) float32 {
	return progress(e.age(e.trial.contact), length)
}

// Hold is the feel's WinHold or TierHold, whatever the settings allow.
func (e *Effects) Hold(hold Dial) time.Duration { return e.unlimited.hold(hold) }

func (t *tuning) hold(d Dial) time.Duration {
	if d == TierHold {
		return t.tierHitstop
	}
	return t.winHitstop
}

// TryShake starts ShakePose.
func (e *Effects) TryShake() { e.shakeBoard(e.fire(clockOf(trialSeat))) }

// ShakePose shakes something with SmallShake, MediumShake or LargeShake. Like the
// board's, it softens when it comes quickly.
func (e *Effects) ShakePose(r draw.Rect, size Dial) draw.Pose {
	softened := e.tuning.shakes()[size-SmallShake].times(e.shakeShare())
	return e.shaken(draw.Pose{Anchor: r.Center()}, softened, e.match.boardShake, r.Center())
}

// ShakeLength is how long a size of shake lasts.
func (e *Effects) ShakeLength(size Dial) time.Duration {
	return e.unlimited.shakes()[size-SmallShake].length
}

// ShakeCurve is the feel's shake at a share of its length, whatever the settings allow.
func (e *Effects) ShakeCurve(size Dial, share float32) (offset, degrees float32) {
	s, swing := e.unlimited.shakes()[size-SmallShake], e.unlimited.swingAt(share)
	return swing * s.offset, swing * s.degrees
}

// MostParticles is the size of the ring, and the top of the Lab's stress range.
const MostParticles = 20_000

// A stress burst is too dense to be bright. None of these colours has a luminance
// of 0.10, so however they move on a dark screen, they cannot flash.
var embers = [...]draw.Color{draw.Hex(0x4636E0), draw.Hex(0x7428C8), draw.Hex(0x981E86), draw.Hex(0x1450B8)}

// TryBurst emits a first tier's burst, with dim embers under it to make up a
// total. It appends each bright piece's way out from the middle to spokes, also
// where the settings allow no particles.
func (e *Effects) TryBurst(at draw.Vec, total int, spokes []draw.Vec) []draw.Vec {
	b, c := e.tuning.burstFor(0), clockOf(trialSeat)
	if b.count() == 0 {
		return e.drawSpokes(e.unlimited.burst, spokes)
	}
	b.extra = 0 // the stage is dark and the burst a first tier's, so the count can stay as set
	stress := e.tuning.stress
	stress.pieces = stress.pieces*float32(total) - float32(b.count())
	stress.random, stress.fence = b.random, e.stage.Board
	e.scatter(stress, at, c, embers[:])

	first, ring := e.particles.Born, e.particles.Slots()
	e.emit(b, at, c, e.stage.Colors[trialSeat])
	if int(e.particles.Born-first) < b.count() { // thinned, after other bursts from this spot
		return e.drawSpokes(b, spokes)
	}
	for n := first; n < e.particles.Born; n++ {
		spokes = append(spokes, b.spoke(ring[n%MostParticles]))
	}
	return spokes
}

func (e *Effects) drawSpokes(b burst, spokes []draw.Vec) []draw.Vec {
	for i := range b.count() {
		spokes = append(spokes, b.spoke(e.piece(b, i)))
	}
	return spokes
}
