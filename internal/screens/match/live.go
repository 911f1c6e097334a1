// Package match has the screens that show a board: a live match, its pause, and a replay.
package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/internal/ui/notices"
)

// Live is a match that people are playing.
type Live struct {
	screens.Kit
	screens.Defaults
	// PartyGame is which of a party's games this is, from 1. It is 0 outside a party.
	PartyGame int

	view   *hud.View
	match  *play.Match
	prefs  *prefs.Prefs
	opened bool
	// marked is whether a one-button seat has been marking at any time since its button went down.
	marked [game.MaxSeats]bool
}

// NewLive returns a screen that deals the first round when it opens.
func NewLive(view *hud.View, prefs *prefs.Prefs) *Live {
	return &Live{Kit: view.Kit, view: view, match: view.Match, prefs: prefs}
}

// Traits implements screens.Screen.
func (l *Live) Traits() screens.Traits {
	return screens.Traits{Name: "match", Live: true, Mood: l.view.Mood(), ShowsMatch: true, Notices: notices.UnderBoard, Board: l}
}

// Stage implements screens.Screen.
func (l *Live) Stage(stage *effects.Stage) { l.view.Stage(stage) }

// Open implements screens.Screen. It starts the match, or carries on after a pause.
func (l *Live) Open(at time.Duration) screens.Reply {
	l.Devices.RepeatPresses(l.match.Holders()...)
	if l.opened {
		l.match.Resume(at)
		return screens.Reply{Answered: true}
	}
	l.opened = true
	l.Devices.Seat(l.match.Players.Lineup())
	l.match.Deal(at)
	if l.emptySeat() != game.Nobody {
		return l.pause(input.Action{At: at})
	}
	return screens.Reply{Answered: true}
}

// Advance implements screens.Screen.
func (l *Live) Advance(until time.Duration) screens.Reply {
	l.view.Run(until)
	l.noteMarking()
	if l.match.Stage() == play.Finished {
		return screens.Reply{To: screens.Results, At: l.match.FinishedAt()}
	}
	return screens.Reply{}
}

// Handle implements screens.Screen.
func (l *Live) Handle(action input.Action) (reply screens.Reply) {
	seat := l.seatOf(action.Device)
	isPress := action.Verb == input.Press
	if action.OneButton && isPress && seat != game.Nobody {
		l.marked[seat] = l.match.IsMarking(seat)
	}
	switch {
	case isPress && action.Control == input.NoControl:
		if l.view.TakesRepeats(seat) {
			l.view.Act(seat, action)
		}
		return reply
	case (isPress || devices.TogglesPause(action)) && l.match.Skip(action.At):
		return l.Advance(action.At)
	case devices.TogglesPause(action), action.Verb == input.Blur,
		action.Verb == input.Unplug && seat != game.Nobody,
		action.Verb == input.Hold && l.HoldPauses(action.Device),
		ui.Clicks(action, l.view.PauseButton()):
		reply = l.pause(action)
	case ui.Clicks(action, l.view.MuteButton()):
		l.prefs.ToggleMute()
		l.Feedback.Tick()
		reply.Answered = true
	case seat != game.Nobody && !action.MenuOnly:
		reply.Answered = l.view.Act(seat, action)
	}
	if isPress && reply == (screens.Reply{}) {
		reply.Answered = l.shrug(seat, action)
	}
	return reply
}

// shrug leaves the click of a mouse with no seat to the app.
func (l *Live) shrug(seat game.Seat, action input.Action) (answered bool) {
	switch {
	case seat != game.Nobody:
		l.view.Shrug(seat)
	case action.Device != input.Mouse:
		l.Feedback.IdlePress(game.Nobody, hud.Banner)
	default:
		return false
	}
	return true
}

// Draw implements screens.Screen.
func (l *Live) Draw() {
	l.view.Draw()
	l.view.DrawButtons(l.prefs.Muted)
	l.view.DrawCountdown()
	l.drawBilling()
}

func (l *Live) pause(cause input.Action) screens.Reply {
	if !l.match.Pause(cause.At) {
		return screens.Reply{}
	}
	return screens.Over(newPause(l, cause), cause.At)
}

// emptySeat is one whose pad is not plugged in, or game.Nobody.
func (l *Live) emptySeat() game.Seat {
	for seat := range l.match.Rules.Seats() {
		if !l.Devices.Present(l.match.Players[seat].Device) {
			return seat
		}
	}
	return game.Nobody
}
