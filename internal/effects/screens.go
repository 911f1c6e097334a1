package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// screenEffects belong to no match.
type screenEffects struct {
	entrance, countUp trigger
	counted           int
	shrugs            [1 + maxSeats]shrug // by clock
}

type shrug struct {
	around draw.Rect
	at     trigger
}

// Enter brings a new screen in. It is only a pose, so the screen works from its first frame.
func (e *Effects) Enter() {
	e.screen.entrance = e.fire(menuClock)
	clear(e.screen.shrugs[:])
}

func (e *Effects) entered(pose draw.Pose) draw.Pose {
	t := &e.tuning.match
	left := 1 - progress(e.age(e.screen.entrance), t.entrance)
	if shrink := (t.entranceScale - 1) * left * left * left; shrink != 0 && pose == (draw.Pose{}) {
		return draw.Pose{Anchor: draw.Vec{X: draw.Width / 2, Y: draw.Height / 2}, Stretch: draw.Vec{X: shrink, Y: shrink}}
	}
	return pose
}

// Played counts the sounds so far, so that a screen can tell when a press has had no answer.
func (e *Effects) Played() int { return e.voice.played }

// Shrug softly answers a press that did nothing. The seat may be game.Nobody.
func (e *Effects) Shrug(seat game.Seat, around draw.Rect) {
	e.screen.shrugs[clockOf(seat)] = shrug{around, e.fire(menuClock)}
	e.play(audio.Tap, game.Event{Seat: seat})
}

func (e *Effects) drawShrugs(list *draw.List) {
	t := &e.tuning.match
	for _, s := range e.screen.shrugs {
		if done := progress(e.age(s.at), t.shrug); done < 1 {
			list.Outline(s.around.Grow(t.shrugGrowth*done), 20, 2.5, cream.Fade(0.8-0.07*t.shrugGrowth*done))
		}
	}
}

// StartCount starts CountUp.
func (e *Effects) StartCount() { e.screen.countUp, e.screen.counted = e.fire(menuClock), 0 }

// CountUp is how much of a result to show, from 0 to 1. It ticks as it rises.
func (e *Effects) CountUp() float32 {
	const ticks, topNote = 10, 24
	left := 1 - progress(e.age(e.screen.countUp), e.tuning.match.countUp)
	shown := 1 - left*left
	if tick := int(shown * ticks); tick > e.screen.counted && left > 0 {
		e.screen.counted = tick
		e.player.Play(audio.Sound{Cue: audio.Count, Streak: topNote * tick / ticks})
	}
	return shown
}

// Record squashes a new record's badge, with its own fanfare.
func (e *Effects) Record(badge draw.Rect) {
	e.Bend(badge)
	e.player.Play(audio.Sound{Cue: audio.Record})
}
