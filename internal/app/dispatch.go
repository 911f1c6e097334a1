package app

import (
	"cmp"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/ui"
)

// receive lets the one-button driver have the first look at a player's action.
func (a *App) receive(action input.Action) {
	action, passes := a.button.Filter(action)
	playedElsewhere := a.traits().Board != nil && a.kit.Devices.Seats().IsRemote() // so the window's focus is nothing to the players
	if passes && (action.Verb != input.Blur || !playedElsewhere) {
		a.dispatch(action)
	}
}

// dispatch gives an action to whoever it is for, and sees that a press never goes unanswered.
func (a *App) dispatch(action input.Action) {
	pointer := a.view.ToCanvas(ui.Pointer(action))
	action.X, action.Y, a.kit.Devices.Pointer = pointer.X, pointer.Y, pointer
	a.kit.Devices.Follow(action)
	a.narration.reader.Note(action)
	reply := a.route(action)
	reply.At = cmp.Or(reply.At, action.At)
	moved := a.navigate(reply)
	a.follow()
	switch {
	case reply.Answered || action.Control == input.NoControl:
	case moved:
		a.kit.Feedback.Tick()
	case action.Verb == input.Press && ui.Aims(action):
		a.kit.Feedback.IdlePress(game.Nobody, ui.Spot(pointer))
	case action.Verb == input.Press:
		focused, _ := a.Focused()
		a.kit.Feedback.IdlePress(game.Nobody, focused.Rect.Grow(4))
	}
}

// Controls is those that the latest Draw showed. It is valid until the next Step or Draw.
func (a *App) Controls() ui.Controls { return a.ui.Controls() }

// Focused is the one of them that has the focus. In the lobby, that is the focus of the device that was used last.
func (a *App) Focused() (_ ui.Control, found bool) { return a.ui.Focused() }

func (a *App) route(action input.Action) screens.Reply {
	awaitsKey := a.traits().AwaitsKey
	reply, taken := a.top().Capture(action)
	if !awaitsKey && a.stepsSpeech(action) { // even out of the title's demonstration, which nobody can be asked to see
		a.stepSpeech(action)
		reply.Answered, taken = true, true
	}
	if taken {
		return reply
	}
	switch action.Verb {
	case input.ToggleMute:
		a.prefs.ToggleMute()
		a.kit.Feedback.Tick()
	case input.ToggleMotion:
		a.prefs.ToggleMotion()
		a.kit.Feedback.Tick()
	case input.ToggleOverlay:
		a.overlay = !a.overlay
	case input.ToggleFullscreen:
		a.prefs.Fullscreen = !a.prefs.Fullscreen
	default:
		return a.top().Handle(action)
	}
	return screens.Reply{Answered: true}
}
