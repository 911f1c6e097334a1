package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Moments is the turning points of a match: a new leader, and higher stakes.
type Moments struct {
	*kit
	camera      *camera
	hop, ribbon juice.Trigger
}

// passCrown is the crown changing heads.
func (m *Moments) passCrown(to game.Seat) {
	m.hop = m.Fire(matchClock)
	m.SoundFrom(to, audio.Lead, 0)
}

// CrownHop is how much of its way to the new leader the crown has come. It is 1 at rest.
func (m *Moments) CrownHop() float32 { return juice.Progress(m.hop.Age(), m.tuning.crownHop) }

// CrownPose squashes the new leader's face as the crown lands on it.
func (m *Moments) CrownPose(face draw.Rect) draw.Pose {
	return m.Pressed(face, m.hop.Delayed(m.tuning.crownHop), 1)
}

// raiseStakes unfurls a ribbon that announces higher stakes, with sparks from its ends.
func (m *Moments) raiseStakes(cue audio.Cue) {
	m.ribbon = m.Fire(matchClock)
	m.Sound(cue)
	for seat := range game.Seat(game.MaxSeats) {
		m.Emit(Throw{Burst: m.tuning.ribbonSparks, Origin: m.stage.Ribbon.At(float32(seat%2), 0.5), Clock: matchClock}, seat)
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
	return m.Squashed(m.tuning.ribbonSwell, ribbon.At(0.5, 0), m.ribbon)
}
