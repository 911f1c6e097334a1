package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Menu is the effects on widgets and screens, which belong to no match.
type Menu struct {
	*kit
	camera *camera

	tapped                     draw.Rect
	tap, sampleFlash, entrance juice.Trigger
	idlePresses                [draw.Clocks]idlePress // one for each seat, by its clock
	count                      count
}

type idlePress struct {
	around draw.Rect
	at     juice.Trigger
}

// A count is a result counting up.
type count struct {
	start juice.Trigger
	ticks int // that have sounded
}

// Tick is the menus' click.
func (m *Menu) Tick() { m.sound(audio.Click) }

// Tap squashes a widget, with a click.
func (m *Menu) Tap(widget draw.Rect) {
	m.Bend(widget)
	m.Tick()
}

// Bend squashes a widget that makes a sound of its own.
func (m *Menu) Bend(widget draw.Rect) { m.tapped, m.tap = widget, m.fire(menuClock) }

// Record squashes a new record's badge, with its own fanfare.
func (m *Menu) Record(badge draw.Rect) {
	m.Bend(badge)
	m.sound(audio.Record)
}

// Toy pops something such as a letter of the logo, at the pitch of a streak.
func (m *Menu) Toy(tile draw.Rect, seat game.Seat, note game.Streak) {
	m.Bend(tile)
	m.emit(m.burstFrom(tile.Center(), menuClock, m.tuning.menuTier), seat)
	m.soundFrom(game.Nobody, audio.Pop, note)
}

// TapPose bends the widget that was tapped last.
func (m *Menu) TapPose(widget draw.Rect) draw.Pose {
	if widget != m.tapped {
		return draw.Pose{}
	}
	return m.pressed(widget, m.tap, m.tuning.widgetDepth*min(1, m.tuning.widestFullSquash/widget.W))
}

// Sample gives a tile outside a match what a good press gets at that streak.
// It shakes as the board does, so draw it in BoardGroup, on SampleColor.
func (m *Menu) Sample(tile draw.Rect, seat game.Seat, streak game.Streak) {
	m.tapped, m.tap = tile, m.fire(clockOf(seat))
	m.camera.shakeSample(tile, seat, mediumShake)
	m.hitstop(&m.tap, seat, m.tuning.winHitstop)
	m.emit(m.burstFrom(tile.Center(), clockOf(seat), m.tuning.menuTier), seat)
	m.reflash(&m.sampleFlash, clockOf(seat))
	m.soundFrom(seat, audio.Pop, streak)
}

// SampleColor is the card behind a sample, with its flash.
func (m *Menu) SampleColor(base draw.Color) draw.Color {
	return base.Mix(m.stage.Colors[0], m.tuning.panelFlash.At(int(m.tuning.menuTier))*m.flashLevel(m.sampleFlash))
}

// Settle ends the motion that one screen would leave on the next.
func (m *Menu) Settle() {
	m.particles.Clear()
	m.camera.board, m.camera.arrival = juice.Trigger{}, juice.Trigger{}
}

// Enter brings a new screen in. It is only a pose, so the screen works from its first frame.
func (m *Menu) Enter() {
	m.entrance = m.fire(menuClock)
	clear(m.idlePresses[:])
}

func (m *Menu) entered(pose draw.Pose) draw.Pose {
	left := 1 - juice.Progress(m.entrance.Age(), m.tuning.entrance)
	if shrink := (m.tuning.entranceScale - 1) * left * left * left; shrink != 0 && pose == (draw.Pose{}) {
		return draw.Pose{Anchor: middle, Stretch: draw.Vec{X: shrink, Y: shrink}}
	}
	return pose
}

// IdlePress softly answers a press that did nothing. The seat may be game.Nobody.
func (m *Menu) IdlePress(seat game.Seat, around draw.Rect) {
	m.idlePresses[clockOf(seat)] = idlePress{around, m.fire(menuClock)}
	m.soundFrom(seat, audio.Tap, 0)
}

func (m *Menu) drawIdlePresses(list *draw.List) {
	t := &m.tuning
	for _, s := range m.idlePresses {
		if done := juice.Progress(s.at.Age(), t.idleRing); done < 1 {
			list.Outline(s.around.Grow(t.idleRingGrowth*done), 20, 2.5, cream.Fade(0.8-0.07*t.idleRingGrowth*done))
		}
	}
}

// StartCount starts CountUp, and the ticks that rise with it.
func (m *Menu) StartCount() { m.count = count{start: m.fire(menuClock)} }

// CountUp is how much of a result to show, from 0 to 1.
func (m *Menu) CountUp() float32 {
	left := 1 - juice.Progress(m.count.start.Age(), m.tuning.countUp)
	return 1 - left*left
}

func (m *Menu) tickCount() {
	const ticks, topNote = 10, 24
	shown := m.CountUp()
	if tick := int(shown * ticks); tick > m.count.ticks && shown < 1 {
		m.count.ticks = tick
		m.voice.play(audio.Sound{Cue: audio.Count, Streak: topNote * tick / ticks})
	}
}
