package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/narrator"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/menus/gather"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// What a live game of Little hunters adds: a voice, and joining in with no lobby.

func (l *Live) isLittle() bool { return l.match.Rules.Config().Mode == game.LittleMode }

func (l *Live) hasRoomForChild() bool {
	return l.isLittle() && l.match.Rules.Seats() < game.MaxSeats && !l.match.IsOver()
}

// welcomesPresses ends at the first find. Joining starts the game again, which a stray press must not do to a child's stars.
func (l *Live) welcomesPresses() bool { return l.hasRoomForChild() && l.match.Rules.SideScore(0) == 0 }

func (l *Live) joins(action input.Action) bool {
	return action.Verb == input.Press && action.Device != input.NoDevice && !action.MenuOnly && l.welcomesPresses()
}

func (l *Live) join(device input.Device) screens.Reply {
	return screens.PlayLittle(l.match.Rules.Config(), l.WithChild(l.match.Players, device, l.prefs.HasOneButton(device)))
}

func (l *Live) drawWelcome() {
	if l.welcomesPresses() {
		l.UI.Label(draw.Rect{X: 263, Y: 672, W: 753, H: 24}, words.LittleJoin.String(), 20, l.UI.Quiet, draw.AlignCenter)
	}
}

const joinControl view.Control = "join"

// offerToJoin is for a phone that has no seat. Its button is no stray press, so it works at any time.
func (l *Live) offerToJoin() view.State {
	if !l.hasRoomForChild() {
		return view.State{}
	}
	label := words.LittleJoinAnew
	if l.welcomesPresses() {
		label = words.LittleJoinIn
	}
	join := view.Button{Control: joinControl, Label: label.String(), Go: true}
	return screens.ShowCard(l.match.Rules.Seats(), view.Card{Name: "little", Heading: words.LittleHunters.String(), Buttons: []view.Button{join}})
}

// HearPhone implements screens.Remote.
func (p *pause) HearPhone(phone input.Device, message view.Message, at time.Duration) screens.Reply {
	if message.Control == joinControl {
		return p.live.HearPhone(phone, message, at)
	}
	return p.Menu.HearPhone(phone, message, at)
}

// offerPhones takes the place of Settings in a child's pause, where random presses could change anything.
// It asks twice before it opens the computer to the network.
func (p *pause) offerPhones(r draw.Rect) {
	label := words.UsePhones
	if p.askedForPhones = p.askedForPhones && p.Focus.Name == "phones"; p.askedForPhones {
		label = words.PressAgainForPhones
	}
	if !p.UI.Button("phones", r, label.String()) {
		return
	}
	if p.askedForPhones {
		p.Phones.TurnOn()
	}
	if p.askedForPhones = !p.askedForPhones && !p.Phones.IsOn(); !p.askedForPhones {
		p.Next = screens.Over(gather.New(p.Kit))
	}
}

// isStray reports a press that a child's pause has no use for. It leads back to the board.
func (p *pause) isStray(action input.Action) bool {
	missesCard := action.Verb == input.Press && ui.Aims(action) && !pauseCard.Contains(ui.Pointer(action))
	return p.live.isLittle() && action.At >= p.DeafUntil && (action.Verb == input.Other || missesCard)
}

// mashingGap is the longest between the presses of a child who is squeezing a whole pad.
const mashingGap = 600 * time.Millisecond

// isMashedStart reports a pad's Start that came among other presses in Little hunters, and so asks for no pause.
func (l *Live) isMashedStart(action input.Action) bool {
	if !l.isLittle() || !action.Device.IsPad() || action.Control == input.NoControl {
		return false
	}
	mashed := action.At < l.mashingUntil
	if action.Verb != input.Start {
		l.mashingUntil = action.At + mashingGap
	}
	return mashed && action.Verb == input.Start
}

// A child who is still looking hears the call again after this long a silence, a few times.
const (
	remindAfter game.Millis = 5000
	reminders   int         = 3
)

// A caller speaks to children who cannot read, whatever the speech setting.
type caller struct {
	narrator  *narrator.Narrator
	rules     *game.Match
	lastSpoke game.Millis
	reminded  int
}

func (c *caller) say(text ...string) {
	c.narrator.Insist(text...)
	c.lastSpoke = c.rules.Now()
}

func (c *caller) Decided(event game.Event) {
	switch event.Kind {
	case game.Called:
		c.reminded = 0
		c.say(words.LittleCall(event.Call))
	case game.Missed, game.Peeked:
		c.reminded = 0
		c.say(c.rules.Label(event.Cell))
	case game.MatchEnded:
		c.say(words.LittleHooray.String(), words.LittleAllDone.String())
	default:
	}
}

func (c *caller) Staged(stage play.Stage) {
	if call := c.rules.Call(); stage == play.Playing && call.Kind != game.NoCall { // after a pause
		c.say(words.LittleCall(call))
	}
}

func (c *caller) remind() {
	if c != nil && c.rules.Phase() == game.Playing && c.reminded < reminders && c.rules.Now()-c.lastSpoke >= remindAfter {
		c.reminded++
		c.say(words.LittleCall(c.rules.Call()))
	}
}

func (*caller) Dealt()                                  {}
func (*caller) Moved(game.Millis, game.Seat, game.Cell) {}
