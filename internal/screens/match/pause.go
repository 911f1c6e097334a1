package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

// The other player is still pressing when a pause lands, and must not resume it by that.
const pauseDeafness = 400 * time.Millisecond

// Most phones are back in a moment, so a stray tap must not give the seat to a bot.
const lostPhoneDeafness = 1500 * time.Millisecond

type pause struct {
	screens.PauseMenu
	live   *Live
	opened time.Duration
	cause  input.Action

	askedForPhones bool
}

var (
	pauseCard    = draw.Rect{X: 320, Y: 140, W: 640, H: 476}
	resumeButton = draw.Rect{X: 420, Y: 286, W: 440, H: 72}
	secondButton = draw.Rect{X: 420, Y: 372, W: 440, H: 62}
)

func newPause(live *Live, cause input.Action) *pause {
	p := &pause{live: live, opened: live.Now(), cause: cause}
	p.Menu = screens.Menu{Kit: live.Kit, Layout: p.layout, DeafUntil: p.opened + pauseDeafness}
	if cause.Verb == input.Unplug && cause.Device.IsPhone() {
		p.DeafUntil = p.opened + lostPhoneDeafness
	}
	return p
}

func (*pause) Traits() screens.Traits {
	return screens.Traits{Name: "pause", ShowsMatch: true}
}

func (p *pause) Stage(stage *effects.Stage) { p.live.Stage(stage) }

func (p *pause) Handle(action input.Action) screens.Reply {
	switch empty := p.live.emptySeat(); {
	case empty != game.Nobody && action.Device.IsPad() && p.isFree(action.Device) && action.Control != input.NoControl:
		p.reseat(empty, action.Device)
	case empty == game.Nobody && p.live.asksAgain(action):
		return p.live.again()
	case devices.TogglesPause(action):
		if !p.meantToPause(action) && empty == game.Nobody {
			return screens.Go(screens.Back)
		}
	case action.Verb == input.Press && action.Device != input.Mouse && action.At < p.DeafUntil:
		p.DeafUntil = max(p.DeafUntil, action.At+pauseDeafness) // someone who was mashing may go on for a while
	case empty == game.Nobody && p.isStray(action):
		return screens.Go(screens.Back)
	default:
		return p.Menu.Handle(action)
	}
	return screens.Reply{}
}

// meantToPause reports a pause key that was pressed during a stall, or just after the other player's.
func (p *pause) meantToPause(action input.Action) bool {
	return action.At <= p.opened || devices.TogglesPause(p.cause) && action.Device != p.cause.Device && action.At < p.opened+pauseDeafness
}

func (p *pause) layout(action input.Action) {
	c := p.UI
	p.live.view.DrawPaused()
	p.live.view.DrawButtons(p.live.prefs.Muted)
	about := p.DrawCard(pauseCard, 196)

	settings, leave := secondButton, secondButton.Move(0, 74)
	if empty := p.live.emptySeat(); empty != game.Nobody {
		player, explain, offer := p.live.match.Players[empty], words.HasNoPad, p.offerWithoutPad
		if player.Device.IsPhone() {
			explain, offer = words.PhoneIsLost, p.offerWithoutPhone
		}
		c.Label(about, explain(player.Name.Shown()), 19, c.Alert, draw.AlignCenter)
		if offer(empty, action) > 1 {
			settings, leave = ui.Part(leave, 0, 2, 12), ui.Part(leave, 1, 2, 12)
		}
	} else {
		c.Label(about, words.HowToResume(c.KeyName(p.Devices.PauseControl(p.Devices.Last))), 19, c.Quiet, draw.AlignCenter)
		p.Link("resume", resumeButton, words.Resume.String(), screens.Back)
		if p.live.view.MayRestart {
			p.offerAgain()
			settings, leave = ui.Part(leave, 0, 2, 12), ui.Part(leave, 1, 2, 12)
		}
	}

	if p.live.isLittle() {
		p.offerPhones(settings)
	} else {
		p.Link("settings", settings, words.Settings.String(), screens.Settings)
	}
	p.LeaveButton(leave, p.live.leaveLabel())
	p.ComfortButtons(ui.Strip(pauseCard, 564, 0).Center(), p.live.prefs)
}
