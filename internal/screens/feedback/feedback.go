// Package feedback is how menus answer a player: clicks, squashes, a screen's entrance, and a result that counts up.
package feedback

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

const (
	widestFullSquash           = 160 // a wider widget bends less, so that it reaches no further than a tile does
	burstTier        game.Tier = 3   // large enough to clear a large tile

	entranceTime, entranceScale  = 160 * time.Millisecond, 0.975
	idleRingTime, idleRingGrowth = 160 * time.Millisecond, 7
	countTime                    = 650 * time.Millisecond
)

var idleRingColor = draw.Hex(0xFFF6E0)

// Feedback is the effects on widgets and screens, which belong to no match.
type Feedback struct {
	fx *effects.Effects

	tapped                     draw.Rect
	tap, sampleFlash, entrance juice.Trigger
	idleRings                  [draw.Clocks]idleRing // one for each seat, by its clock
	medals                     [game.MaxSeats]juice.Trigger
	prizes                     [4]juice.Trigger // three stars and a stamp
	count                      juice.Trigger
	countTicks                 int // that have sounded
}

// An idleRing marks the place of a press that did nothing.
type idleRing struct {
	around draw.Rect
	at     juice.Trigger
}

// New shares the clocks, the settings and the flash budget of a match's effects.
func New(fx *effects.Effects) *Feedback { return &Feedback{fx: fx} }

func (f *Feedback) now() juice.Trigger { return f.fx.Fire(effects.MenuClock) }

// Tick is the menus' click.
func (f *Feedback) Tick() { f.fx.Sound(audio.Click) }

// Tap squashes a widget, with a click.
func (f *Feedback) Tap(widget draw.Rect) {
	f.Bend(widget)
	f.Tick()
}

// Bend squashes a widget that makes a sound of its own.
func (f *Feedback) Bend(widget draw.Rect) { f.tapped, f.tap = widget, f.now() }

// TapPose bends the widget that was tapped last.
func (f *Feedback) TapPose(widget draw.Rect) draw.Pose {
	if widget != f.tapped {
		return draw.Pose{}
	}
	return f.fx.Pressed(widget, f.tap, f.fx.WideDepth()*min(1, widestFullSquash/widget.W))
}

// Burst throws debris in a seat's colour.
func (f *Feedback) Burst(from draw.Vec, seat game.Seat) {
	f.fx.Emit(f.fx.BurstFrom(from, effects.MenuClock, burstTier), seat)
}

// Pop pops something such as a letter of the logo, at the pitch of a streak.
func (f *Feedback) Pop(tile draw.Rect, seat game.Seat, note game.Streak) {
	f.Bend(tile)
	f.Burst(tile.Center(), seat)
	f.fx.SoundFrom(game.Nobody, audio.Pop, note)
}

// Sample gives a tile outside a match what a good press gets at that streak.
// It shakes as the board does, so draw it in effects.BoardGroup, on SampleColor.
func (f *Feedback) Sample(tile draw.Rect, seat game.Seat, streak game.Streak) {
	fx, clock := f.fx, effects.ClockOf(seat)
	f.tapped, f.tap = tile, fx.Fire(clock)
	fx.ShakeSample(tile, seat, effects.MediumShake)
	fx.Hitstop(&f.tap, seat, fx.Figures().WinHold)
	fx.Emit(fx.BurstFrom(tile.Center(), clock, burstTier), seat)
	fx.Reflash(&f.sampleFlash, clock)
	fx.SoundFrom(seat, audio.Pop, streak)
}

// SampleColor is the card behind a sample, with its flash.
func (f *Feedback) SampleColor(base draw.Color) draw.Color {
	return f.fx.Flashed(base, 0, burstTier, f.sampleFlash)
}

// IdlePress softly answers a press that did nothing. The seat may be game.Nobody.
func (f *Feedback) IdlePress(seat game.Seat, around draw.Rect) {
	f.idleRings[effects.ClockOf(seat)] = idleRing{around, f.now()}
	f.fx.SoundFrom(seat, audio.Tap, 0)
}

// Enter brings a new screen in. It is only a pose, so the screen works from its first frame.
func (f *Feedback) Enter() {
	f.entrance = f.now()
	clear(f.idleRings[:])
}

// Apply gives a finished frame its entrance and its idle presses. Apply the effects first, as a shake overrides an entrance.
func (f *Feedback) Apply(list *draw.List) {
	left := 1 - juice.Progress(f.entrance.Age(), entranceTime)
	shrink := (entranceScale - 1) * f.fx.Liveliness() * left * left * left
	for group := range effects.PanelGroup(game.MaxSeats) {
		if pose := &list.GroupPoses[group]; shrink != 0 && *pose == (draw.Pose{}) {
			*pose = draw.Pose{Anchor: draw.Vec{X: draw.Width / 2, Y: draw.Height / 2}, Stretch: draw.Vec{X: shrink, Y: shrink}}
		}
	}
	for _, ring := range f.idleRings {
		if done := juice.Progress(ring.at.Age(), idleRingTime); done < 1 {
			grown := idleRingGrowth * f.fx.Liveliness() * done
			list.Outline(ring.around.Grow(grown), 20, 2.5, idleRingColor.Fade(0.8-0.07*grown))
		}
	}
}
