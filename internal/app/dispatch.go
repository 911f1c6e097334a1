package app

import (
	"numberhunt/game"
	"numberhunt/input"
)

// A capturer is a screen that can take keys before they have their usual meaning.
type capturer interface{ capture(input.Action) bool }

// handle gives an action to whoever it is for, and sees that a press never goes unanswered.
func (a *App) handle(action input.Action) {
	pointer := a.view.ToCanvas(pointerOf(action))
	action.X, action.Y = pointer.X, pointer.Y
	if action.Verb <= input.Press {
		a.lastDevice = action.Device
	}
	screen, played := a.screen, a.effects.Played()
	a.answered = false
	if s, ok := screen.(capturer); !ok || !s.capture(action) {
		a.route(action)
	} else if action.Control == input.KeySpace {
		return // its letter is still to come
	}
	switch {
	case a.answered || a.effects.Played() != played:
	case a.screen != screen && action.Control != input.NoControl:
		a.effects.Tick()
	case action.Verb == input.Press && action.Control != input.NoControl:
		a.shrug(action)
	}
}

// shrug answers a press that nothing else has.
func (a *App) shrug(action input.Action) {
	m, playing := a.screen.(*match)
	switch {
	case playing && m.seats.SeatOf(action.Device) != game.Nobody:
		seat := m.seats.SeatOf(action.Device)
		a.effects.Shrug(seat, m.shrugRect(seat))
	case action.Device == input.Mouse:
		a.effects.Shrug(game.Nobody, pointerSpot(pointerOf(action)))
	case playing:
		a.effects.Shrug(game.Nobody, bannerRect)
	default:
		a.effects.Shrug(game.Nobody, a.ui.Focus().Grow(4))
	}
}

func (a *App) route(action input.Action) {
	switch action.Verb {
	case input.ToggleMute:
		a.toggleMute()
	case input.ToggleMotion:
		a.toggleMotion()
	case input.ToggleOverlay:
		a.overlay = !a.overlay
	case input.ToggleFullscreen:
		a.settings.Fullscreen = !a.settings.Fullscreen
	default:
		a.screen.handle(action)
	}
}
