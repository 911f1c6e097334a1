package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
)

// Outside a match, effects are those of a hot streak, so that they clear a large tile.
const sampleTier game.Tier = 3

// Tap squashes a widget, with a click.
func (e *Effects) Tap(widget draw.Rect) {
	e.tapped, e.tap = widget, e.fire(menuClock)
	e.Tick()
}

// Tick is the menus' click.
func (e *Effects) Tick() { e.player.Play(audio.Sound{Cue: audio.Click}) }

// TapPose bends the widget that was tapped last. A wide one bends less, so that
// it reaches no further than a cell does.
func (e *Effects) TapPose(widget draw.Rect) draw.Pose {
	if widget != e.tapped {
		return draw.Pose{}
	}
	return e.pressPose(widget, e.tap, min(1, e.tuning.widestFullSquash/widget.W))
}

// Sample gives a tile outside a match what a good press gets at that streak.
// It shakes as the board does, so draw it in BoardGroup, on SampleColor.
func (e *Effects) Sample(tile draw.Rect, seat game.Seat, streak game.Streak) {
	now := e.fire(clockOf(seat))
	e.tapped, e.tap = tile, now
	e.match.boardShake, e.match.recentShakes = now, 1
	e.hitstop(&e.tap, e.tuning.winHitstop)
	e.emit(e.tuning.burstFor(sampleTier), tile.Center(), now.clock, e.stage.Colors[seat])
	e.reflash(&e.sampleFlash, now.clock)
	e.player.Play(audio.Sound{Cue: audio.Pop, Streak: int(streak), Pan: e.panOf(seat)})
}

// Toy pops something in a menu, such as a letter of the logo, at the pitch of a streak.
func (e *Effects) Toy(tile draw.Rect, seat game.Seat, note game.Streak) {
	e.tapped, e.tap = tile, e.fire(menuClock)
	e.emit(e.tuning.burstFor(sampleTier), tile.Center(), menuClock, e.stage.Colors[seat])
	e.player.Play(audio.Sound{Cue: audio.Pop, Streak: int(note)})
}

// SampleColor is the card behind a sample, with its flash.
func (e *Effects) SampleColor(base draw.Color) draw.Color {
	return base.Mix(e.stage.Colors[0], e.tuning.flashFor(sampleTier)*e.flashLevel(e.sampleFlash))
}

// Settle ends the motion that one screen would leave on the next.
func (e *Effects) Settle() {
	e.particles.Clear()
	e.match.boardShake, e.match.arrival = trigger{}, trigger{}
}
