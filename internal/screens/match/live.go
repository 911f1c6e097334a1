// Package match has the screens that show a board: a live match, its pause, and a replay.
package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones/boards"
	"numberhunt/internal/play"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

// Live is a match that people are playing.
type Live struct {
	screens.Kit
	screens.Defaults
	// Party is the one that this is a game of, or nil.
	Party *tournament.Party
	// LeaveLabel, if there is one, says what leaving from the pause would do.
	LeaveLabel func() words.Text
	// NoButtons leaves out the mute and pause buttons.
	NoButtons bool

	view         board
	match        *play.Match
	prefs        *prefs.Prefs
	phones       *boards.Follower // nil if no seat is a phone
	caller       *caller          // nil but in Little hunters
	opened       bool
	pointer      draw.Vec // of the mouse
	mashingUntil time.Duration
	announced    announced
	// marked is whether a one-button seat has been marking at any time since its button went down.
	marked [game.MaxSeats]bool
}

// NewLive returns a screen that deals the first round when it opens.
func NewLive(view *hud.View, prefs *prefs.Prefs) *Live {
	l := &Live{Kit: view.Kit, view: newBoard(view), match: view.Match, prefs: prefs}
	l.match.OnIgnored = l.showIdlePress
	if l.match.Players.Lineup().HasPhones() {
		l.phones = boards.Follow(view)
	}
	if l.isLittle() {
		l.caller = &caller{narrator: l.Narrator, rules: l.match.Rules}
		l.match.Watch(l.caller)
	}
	return l
}

// Traits implements screens.Screen.
func (l *Live) Traits() screens.Traits {
	return screens.Traits{Name: "match", Live: true, Mood: l.view.Mood(), ShowsMatch: true, Board: l}
}

// Stage implements screens.Screen.
func (l *Live) Stage(stage *effects.Stage) { l.view.Stage(stage) }

// Open implements screens.Screen. It starts the match, or carries on after a pause.
func (l *Live) Open(at time.Duration) screens.Reply {
	l.Devices.RepeatPresses(l.match.HoldToMarkDevices()...)
	if l.opened {
		l.match.Resume(at)
		return screens.Reply{Answered: true}
	}
	l.opened = true
	l.Devices.Seat(l.match.Players.Lineup())
	l.match.Deal(at)
	if empty := l.emptySeat(); empty != game.Nobody {
		return l.pause(input.Action{At: at, Verb: input.Unplug, Device: l.match.Players[empty].Device})
	}
	return screens.Reply{Answered: true}
}

// Advance implements screens.Screen.
func (l *Live) Advance(until time.Duration) screens.Reply {
	l.view.run(until)
	l.noteMarking()
	l.caller.remind()
	l.announce()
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
	case l.isMashedStart(action):
	case isPress && action.Control == input.NoControl:
		if seat != game.Nobody {
			l.act(seat, action)
		}
		return reply
	case l.asksAgain(action):
		return l.again()
	case (isPress || devices.TogglesPause(action)) && l.match.Skip(action.At):
		return l.Advance(action.At)
	case devices.TogglesPause(action), action.Verb == input.Blur,
		action.Verb == input.Unplug && seat != game.Nobody,
		action.Verb == input.Hold && l.HoldPauses(action.Device),
		!l.NoButtons && ui.Clicks(action, l.view.PauseButton()):
		reply = l.pause(action)
	case !l.NoButtons && ui.Clicks(action, l.view.MuteButton()):
		l.prefs.ToggleMute()
		l.Feedback.Tick()
		reply.Answered = true
	case seat != game.Nobody && !action.MenuOnly:
		reply.Answered = l.act(seat, action)
	case seat == game.Nobody && l.joins(action):
		return l.join(action.Device)
	}
	if isPress && reply == (screens.Reply{}) {
		reply.Answered = l.answerIdlePress(seat, action)
	}
	return reply
}

// act hands the match a seat's action as a gesture, with what the mouse is over in place of where it is.
func (l *Live) act(seat game.Seat, action input.Action) (answered bool) {
	g := play.Gesture{At: action.At, Press: action.Verb == input.Press}
	g.Repeat = g.Press && action.Control == input.NoControl
	g.Right, g.Down = action.Verb.Step()
	if action.Device == input.Mouse {
		l.pointer = ui.Pointer(action)
		g.Points, g.Aim = true, l.view.AimAt(seat, l.pointer)
	}
	answer := l.match.Act(seat, g)
	if answer == play.Highlighted {
		l.Feedback.Tick()
	}
	return answer != play.Unanswered
}

func (l *Live) showIdlePress(seat game.Seat) {
	if l.match.Rules.IsFrozen(seat) && l.match.Stage() == play.Playing {
		l.Effects.Powers.Chip(seat, l.view.IdleRect(seat, l.pointer))
	}
	if !l.match.Players[seat].Device.IsPhone() { // whose page has answered under the finger
		l.Feedback.IdlePress(seat, l.view.IdleRect(seat, l.pointer))
	}
}

// answerIdlePress leaves the click of a mouse with no seat to the app.
func (l *Live) answerIdlePress(seat game.Seat, action input.Action) (answered bool) {
	switch {
	case seat != game.Nobody:
		l.showIdlePress(seat)
	case action.Device != input.Mouse:
		l.Feedback.IdlePress(game.Nobody, hud.BannerIn(l.match.Rules.Config().Mode))
	default:
		return false
	}
	return true
}

// Draw implements screens.Screen.
func (l *Live) Draw() {
	l.view.Draw()
	if !l.NoButtons {
		l.view.DrawButtons(l.prefs.Muted)
		l.UI.PointerOnly("mute", l.view.MuteButton(), l.prefs.SoundState())
		l.UI.PointerOnly("pause", l.view.PauseButton(), words.Pause.String())
	}
	l.view.DrawCountdown()
	l.drawPartyBanner()
	l.drawWelcome()
}

func (l *Live) pause(cause input.Action) screens.Reply {
	if !l.match.Pause(cause.At) {
		return screens.Reply{}
	}
	return screens.Over(newPause(l, cause))
}

// emptySeat is one whose pad is not plugged in or whose phone is silent, or game.Nobody.
func (l *Live) emptySeat() game.Seat {
	for seat := range l.match.Rules.Seats() {
		if !l.Devices.Present(l.match.Players[seat].Device) {
			return seat
		}
	}
	return game.Nobody
}
