package feedback

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// StartCount starts CountUp, and the ticks that rise with it.
func (f *Feedback) StartCount() { f.count, f.countTicks = f.now(), 0 }

// CountUp is how much of a result to show, from 0 to 1.
func (f *Feedback) CountUp() float32 {
	if f.fx.Strengths().Reduced {
		return 1
	}
	left := 1 - juice.Progress(f.count.Age(), countTime)
	return 1 - left*left
}

// Advance plays the count's ticks as they come due.
func (f *Feedback) Advance() {
	const ticks, topNote = 10, 24
	shown := f.CountUp()
	if tick := int(shown * ticks); tick > f.countTicks && shown < 1 {
		f.countTicks = tick
		f.fx.SoundFrom(game.Nobody, audio.Count, game.Streak(topNote*tick/ticks))
	}
}

// Record squashes a new record's badge, with its own fanfare.
func (f *Feedback) Record(badge draw.Rect) {
	f.Bend(badge)
	f.fx.Sound(audio.Record)
}

// Medal pins on a medal. Each is a note higher than the one before.
func (f *Feedback) Medal(seat game.Seat, place int, medal draw.Rect) {
	f.medals[seat] = f.now()
	f.fx.SoundFrom(seat, audio.Medal, game.Streak(place))
	f.Burst(medal.Center(), seat)
}

// MedalPose squashes a medal that has just been pinned on.
func (f *Feedback) MedalPose(seat game.Seat, medal draw.Rect) draw.Pose {
	return f.fx.Pressed(medal, f.medals[seat], 1)
}

// Prize lands a star or a stamp on a solo result. Each is a note higher than the one before.
func (f *Feedback) Prize(place int, prize draw.Rect) {
	f.prizes[place] = f.now()
	f.fx.SoundFrom(game.Nobody, audio.Medal, game.Streak(place))
	f.Burst(prize.Center(), 0)
}

// PrizePose squashes one that has just landed.
func (f *Feedback) PrizePose(place int, prize draw.Rect) draw.Pose {
	return f.fx.Pressed(prize, f.prizes[place], min(1, widestFullSquash/prize.W))
}
