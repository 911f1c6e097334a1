package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Banner is the effects on what the game announces: the countdown and the calls.
type Banner struct {
	*kit
	beat, opening, call, tick juice.Trigger
}

// countDown is one number of the countdown.
func (b *Banner) countDown() {
	b.beat = b.Fire(matchClock)
	b.Sound(audio.Countdown)
}

// open is the end of the countdown.
func (b *Banner) open() {
	b.opening = b.Fire(matchClock)
	b.Sound(audio.Go)
}

// tickSecond is one of a timed round's last seconds.
func (b *Banner) tickSecond(secondsLeft int) {
	b.tick = b.Fire(matchClock)
	b.SoundFrom(game.Nobody, audio.Tick, game.Streak(10-secondsLeft))
}

// timeUp is the end of a timed round.
func (b *Banner) timeUp() {
	b.tick = b.Fire(matchClock)
	b.Sound(audio.TimeUp)
}

// TickPose squashes the clock with each tick.
func (b *Banner) TickPose(r draw.Rect) draw.Pose { return b.Pressed(r, b.tick, 1) }

// bump answers new words. It waits for the seat's hitstop, unless the seat is game.Nobody.
func (b *Banner) bump(seat game.Seat) {
	above := draw.Rect{X: b.stage.Board.X, W: b.stage.Board.W, H: b.stage.Board.Y}
	if !b.isFlurry() && b.spendWhole(above, b.tuning.prices.words, 1) {
		b.call = b.Fire(ClockOf(seat))
	}
}

func (b *Banner) announce(call game.Call) {
	b.bump(game.Nobody)
	switch {
	case b.stage.Sheets != nil:
		b.Sound(audio.Pick)
	// A round's first call has the sound of Go, and a call for one number has the pop that led to it.
	case b.opening.Age() > 0 && call.Cells.Len() > 1:
		b.Sound(audio.NewCall)
	}
}

// CallPose bumps the banner when its words change. Any wider, and it would reach the clock.
func (b *Banner) CallPose(r draw.Rect) draw.Pose {
	return b.Pressed(r, b.call, 0.45*b.tuning.textDepth)
}

// BeatPose squashes the countdown's number.
func (b *Banner) BeatPose(r draw.Rect) draw.Pose { return b.Pressed(r, b.beat, 1) }
