package app

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/render/draw"
)

// The other player is still pressing when a pause lands, and must not resume it by that.
const pauseDeafness = 400 * time.Millisecond

type pause struct {
	menu
	match   *match
	opened  time.Duration
	cause   input.Action
	leaving bool // Leave has been pressed once
}

var (
	pauseCard    = draw.Rect{X: 320, Y: 140, W: 640, H: 476}
	resumeButton = draw.Rect{X: 420, Y: 286, W: 440, H: 72}
)

func newPause(m *match, cause input.Action) *pause {
	p := &pause{menu: menu{App: m.App, focus: resumeButton, deafUntil: m.now + pauseDeafness}, match: m, opened: m.now, cause: cause}
	p.widgets = p.layout
	return p
}

func (p *pause) name() string { return "pause" }

func (p *pause) handle(action input.Action) {
	m, empty := p.match, p.match.emptySeat()
	switch {
	case empty != game.Nobody && action.Device.IsPad() && p.isFree(action.Device) && action.Control != input.NoControl:
		p.reseat(empty, action.Device)
	case togglesPause(action):
		if !p.meantToPause(action) && empty == game.Nobody {
			m.resume(action.At)
		}
	case action.Verb == input.Press && action.Device != input.Mouse && action.At < p.deafUntil:
		p.deafUntil = action.At + pauseDeafness // a Duel's marker may mash on for a while
	default:
		p.run(action)
	}
}

// meantToPause reports a pause key that was pressed during a stall, or just after the other player's.
func (p *pause) meantToPause(action input.Action) bool {
	return action.At <= p.opened || togglesPause(p.cause) && action.Device != p.cause.Device && action.At < p.opened+pauseDeafness
}

func (p *pause) isFree(device input.Device) bool {
	return device != input.NoDevice && p.match.seats.SeatOf(device) == game.Nobody
}

func (p *pause) reseat(seat game.Seat, device input.Device) {
	m := p.match
	m.seats = m.seats.With(seat, lineup.Person(device))
	m.seatDevices()
}

func (p *pause) layout(action input.Action) {
	m, c := p.match, &p.ui
	m.drawScene(true)
	c.Box(draw.Rect{W: draw.Width, H: draw.Height}, 0, c.Ink.Fade(0.72))
	c.Card(pauseCard.Grow(3), 31, c.Track)
	c.Box(pauseCard, 28, c.Ink)
	c.Label(strip(pauseCard, 196, 56), "Paused", 52, c.Tile, draw.AlignCenter)

	about := strip(pauseCard, 250, 24)
	if empty := m.emptySeat(); empty != game.Nobody {
		keys := m.seats.FreeKeys()
		c.Label(about, p.join(m.contestants[empty].name, " has no pad. Plug one in to carry on."), 19, c.Alert, draw.AlignCenter)
		// Only a free device can take the seat, so the rival's taps cannot give it away.
		offer := p.join("Or press ", c.Layout.Label(p.control(keys, input.Press)), " to use the ", p.deviceName(keys))
		if pressed := c.Button(resumeButton, offer); pressed && p.isFree(action.Device) {
			p.reseat(empty, action.Device)
		} else if pressed && action.Device == input.Mouse {
			p.reseat(empty, keys)
		}
	} else {
		hint := "Esc resumes, after a countdown"
		if p.lastDevice.IsPad() {
			hint = "Start resumes, after a countdown"
		}
		c.Label(about, hint, 19, c.Quiet, draw.AlignCenter)
		if c.Button(resumeButton, "Resume") {
			m.resume(action.At)
		}
	}

	next := draw.Rect{X: resumeButton.X, Y: 372, W: resumeButton.W, H: 62}
	if c.Button(next, "Settings") {
		p.show(newSettings(p.App, p))
	}
	p.leaveButton(next.Move(0, 74))
	p.comfortButtons(strip(pauseCard, 564, 0).Center())
}

// leaveButton asks twice, as there is no way back into the match.
func (p *pause) leaveButton(r draw.Rect) {
	label := "Leave the match"
	if p.leaving = p.leaving && p.focus == r; p.leaving {
		label = "Press again to leave"
	}
	if p.ui.Button(r, label) {
		if p.leaving {
			p.show(newTitle(p.App))
		}
		p.leaving = true
	}
}
