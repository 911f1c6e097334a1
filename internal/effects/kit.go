package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// The clocks. Each seat has one after these, which stops for that seat's hitstop.
const (
	menuClock  draw.Clock = iota // keeps real time
	matchClock                   // for what belongs to the match and to no seat
	firstSeatClock
)

// clockOf is matchClock for game.Nobody.
func clockOf(seat game.Seat) draw.Clock { return draw.Clock(int(firstSeatClock) + int(seat)) }

// tiers are the rules' own.
var tiers = func() (starts juice.Tiers) {
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		starts = append(starts, int(tier.Threshold()))
	}
	return starts
}()

func beginsTier(streak game.Streak) bool { return tiers.Begins(int(streak)) }

// A kit is what every part of the effects works with.
type kit struct {
	tuning  tuning
	stage   Stage
	now     time.Duration // real time
	kindled time.Duration // when, on the match's clock, the time of flames and rays began
	clocks  [draw.Clocks]juice.Clock
	voice   *voice
	budget  juice.Budget
	tapped  draw.Rect // the tile that the latest tap of this frame landed on
	debris
}

func (k *kit) fire(c draw.Clock) juice.Trigger { return k.clocks[c].Fire() }

// hitstop jumps a squash that has just begun to its flattest pose, and stops the seat's
// clock. The burst and the shake that began with it wait at age 0, where they show nothing.
func (k *kit) hitstop(squash *juice.Trigger, seat game.Seat, length time.Duration) {
	if length > 0 {
		*squash = k.fire(clockOf(seat)).Delayed(-k.tuning.press.Impact())
		k.clocks[clockOf(seat)].Hold(length)
	}
}

// pressed bends a rectangle with a share of a press's squash.
func (k *kit) pressed(r draw.Rect, at juice.Trigger, depth float32) draw.Pose {
	return k.tuning.pressPose(r, at.Age(), depth)
}

func (t *tuning) pressPose(r draw.Rect, age time.Duration, depth float32) draw.Pose {
	anchor := r.At(0.5, 1)
	if t.centred {
		anchor = r.Center()
	}
	return squashed(t.press, anchor, age, depth*t.squashDepth)
}

// squashed is the zero Pose when the squash is not under way.
func squashed(squash juice.Squash, anchor draw.Vec, age time.Duration, depth float32) draw.Pose {
	if depth == 0 || juice.Progress(age, squash.Length) == 1 {
		return draw.Pose{}
	}
	width, height, fade := squash.At(age)
	return draw.Pose{Anchor: anchor, Stretch: draw.Vec{X: width - 1, Y: height - 1}.Mul(depth), Fade: fade * depth}
}

// reflash lights a flash again. One that is still lit holds its level for a fade's
// length first, so quick presses give a steady light and not a strobe.
func (k *kit) reflash(flash *juice.Trigger, c draw.Clock) {
	stillLit := flash.Age() < k.tuning.flashFade
	*flash = k.fire(c)
	if stillLit {
		*flash = flash.Delayed(k.tuning.flashFade)
	}
}

// flashLevel is 1 until the trigger's time, and then fades to 0.
func (k *kit) flashLevel(flash juice.Trigger) float32 {
	return 1 - juice.Progress(max(flash.Age(), 0), k.tuning.flashFade)
}

// sound plays a cue from the middle.
func (k *kit) sound(cue audio.Cue) { k.voice.play(audio.Sound{Cue: cue}) }

// soundFrom plays a cue from a player's place, in their timbre.
func (k *kit) soundFrom(seat game.Seat, cue audio.Cue, streak game.Streak) {
	sound, timbre := audio.Sound{Cue: cue, Streak: int(streak)}, audio.Plain
	if !k.stage.Solo && seat != game.Nobody {
		sound.Pan, timbre = k.tuning.pans[seat], k.tuning.timbres[seat]
	}
	k.voice.playOn(timbre, sound)
}
