package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Moments is the turning points of a match: a new leader, higher stakes, and the medals at its end.
type Moments struct {
	*kit
	camera      *camera
	hop, ribbon juice.Trigger
	medals      [game.MaxSeats]juice.Trigger
}

// Lead is the crown changing heads.
func (m *Moments) Lead(to game.Seat) {
	m.hop = m.fire(matchClock)
	m.soundFrom(to, audio.Lead, 0)
}

// CrownHop is how much of its way to the new leader the crown has come. It is 1 at rest.
func (m *Moments) CrownHop() float32 { return juice.Progress(m.hop.Age(), m.tuning.crownHop) }

// CrownPose squashes the new leader's face as the crown lands on it.
func (m *Moments) CrownPose(face draw.Rect) draw.Pose {
	return m.pressed(face, m.hop.Delayed(m.tuning.crownHop), 1)
}

// Raise unfurls a ribbon that announces higher stakes, with sparks from its ends.
func (m *Moments) Raise(cue audio.Cue, ribbon draw.Rect) {
	m.ribbon = m.fire(matchClock)
	m.sound(cue)
	for seat := range game.Seat(game.MaxSeats) {
		m.emit(throw{Burst: m.tuning.ribbonSparks, origin: ribbon.At(float32(seat%2), 0.5), clock: matchClock}, seat)
	}
	if m.stage.Sheets == nil {
		m.camera.shakeWindow(m.ribbon)
	}
}

// Ribbon is how far the ribbon has unfurled. It passes 1 before it settles there.
func (m *Moments) Ribbon() float32 {
	done := juice.Progress(m.ribbon.Age(), m.tuning.unfurl)
	if done == 1 {
		return 1
	}
	return juice.Lerp(m.tuning.furled, 1, m.tuning.unfurlEasing.At(done))
}

// RibbonPose holds a new ribbon large for a moment. It grows from its top, away from the call.
func (m *Moments) RibbonPose(ribbon draw.Rect) draw.Pose {
	return squashed(m.tuning.ribbonSwell, ribbon.At(0.5, 0), m.ribbon.Age(), m.tuning.squashDepth)
}

// Medal pins on one of the results' medals. Each is a note higher than the one before.
func (m *Moments) Medal(seat game.Seat, place int, medal draw.Rect) {
	m.medals[seat] = m.fire(menuClock)
	m.soundFrom(seat, audio.Medal, game.Streak(place))
	m.emit(m.burstFrom(medal.Center(), menuClock, m.tuning.menuTier), seat)
}

// MedalPose squashes a medal that has just been pinned on.
func (m *Moments) MedalPose(seat game.Seat, medal draw.Rect) draw.Pose {
	return m.pressed(medal, m.medals[seat], 1)
}
