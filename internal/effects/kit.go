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
	MenuClock  draw.Clock = iota // keeps real time
	matchClock                   // for what belongs to the match and to no seat
	firstSeatClock
)

// ClockOf is a seat's clock, or the match's for game.Nobody.
func ClockOf(seat game.Seat) draw.Clock { return draw.Clock(int(firstSeatClock) + int(seat)) }

// tiers are the rules' own.
var tiers = func() (starts juice.Tiers) {
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		starts = append(starts, int(tier.Threshold()))
	}
	return starts
}()

func beginsTier(streak game.Streak) bool { return tiers.Begins(int(streak)) }

// A kit is what every effect is made with. Its exported methods, here and in debris.go and
// flashing.go, are also for effects outside a match. Take lengths and sizes from Figures, which obeys the settings.
type kit struct {
	tuning      tuning
	stage       Stage
	now         time.Duration // real time
	flamesBegan time.Duration // when, on the match's clock, the time of flames and rays began
	clocks      [draw.Clocks]juice.Clock
	voice       voice
	budget      juice.Budget
	tapped      draw.Rect // the tile that the latest tap of this frame landed on
	pulse       pulse
	debris
}

// Fire returns a trigger whose age is 0 now.
func (k *kit) Fire(c draw.Clock) juice.Trigger { return k.clocks[c].Fire() }

// Liveliness is how much faces blink, look about and bounce, from 0 to 1.
func (k *kit) Liveliness() float32 { return k.tuning.liveliness }

// Hitstop jumps a squash that has just begun to its flattest pose, and stops the seat's
// clock. The burst and the shake that began with it wait at age 0, where they show nothing.
func (k *kit) Hitstop(squash *juice.Trigger, seat game.Seat, length time.Duration) {
	if length > 0 {
		*squash = k.Fire(ClockOf(seat)).Delayed(-k.tuning.press.Impact())
		k.clocks[ClockOf(seat)].Hold(length)
	}
}

// Pressed bends a rectangle with a share of a press's squash.
func (k *kit) Pressed(r draw.Rect, at juice.Trigger, depth float32) draw.Pose {
	return squashed(k.tuning.press, anchorOf(r, k.tuning.centred), at.Age(), depth*k.tuning.squashDepth)
}

// WideDepth is the share of a press's squash that something wide can take without flashing.
func (k *kit) WideDepth() float32 { return k.tuning.wideDepth }

// Squashed is a squash of any shape, about an anchor.
func (k *kit) Squashed(shape juice.Squash, anchor draw.Vec, at juice.Trigger) draw.Pose {
	return squashed(shape, anchor, at.Age(), k.tuning.squashDepth)
}

func anchorOf(r draw.Rect, centred bool) draw.Vec {
	if centred {
		return r.Center()
	}
	return r.At(0.5, 1)
}

// squashed is the zero Pose when the squash is not under way.
func squashed(squash juice.Squash, anchor draw.Vec, age time.Duration, depth float32) draw.Pose {
	if depth == 0 || juice.Progress(age, squash.Length) == 1 {
		return draw.Pose{}
	}
	width, height, fade := squash.At(age)
	return draw.Pose{Anchor: anchor, Stretch: draw.Vec{X: width - 1, Y: height - 1}.Mul(depth), Fade: fade * depth}
}

// Reflash lights a flash again. One that is still lit holds its level for a fade's
// length first, so quick presses give a steady light and not a strobe.
func (k *kit) Reflash(flash *juice.Trigger, c draw.Clock) {
	stillLit := flash.Age() < k.tuning.flashFade
	*flash = k.Fire(c)
	if stillLit {
		*flash = flash.Delayed(k.tuning.flashFade)
	}
}

// Flashed is a panel's colour under the flash of a seat's press at a tier.
func (k *kit) Flashed(base draw.Color, seat game.Seat, tier game.Tier, flash juice.Trigger) draw.Color {
	return base.Mix(k.stage.Colors[seat], k.tuning.panelFlash.At(int(tier))*k.flashLevel(flash))
}

// flashLevel is 1 until the trigger's time, and then fades to 0.
func (k *kit) flashLevel(flash juice.Trigger) float32 {
	return 1 - juice.Progress(max(flash.Age(), 0), k.tuning.flashFade)
}

// Sound plays a cue from the middle.
func (k *kit) Sound(cue audio.Cue) { k.SoundFrom(game.Nobody, cue, 0) }

// SoundFrom plays a cue from a player's place, in their timbre.
func (k *kit) SoundFrom(seat game.Seat, cue audio.Cue, streak game.Streak) {
	sound, timbre := audio.Sound{Cue: cue, Streak: int(streak)}, audio.Plain
	if !k.stage.Solo && seat != game.Nobody {
		sound.Pan, timbre = k.tuning.pans[seat], k.tuning.timbres[seat]
	}
	k.voice.play(sound, timbre)
}
