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
	"numberhunt/internal/ui/notices"
	"numberhunt/render/draw"
)

// The other player is still pressing when a pause lands, and must not resume it by that.
const pauseDeafness = 400 * time.Millisecond

type pause struct {
	screens.Menu
	live   *Live
	opened time.Duration
	cause  input.Action
	exit   screens.Exit
}

var (
	pauseCard    = draw.Rect{X: 320, Y: 140, W: 640, H: 476}
	resumeButton = draw.Rect{X: 420, Y: 286, W: 440, H: 72}
	secondButton = draw.Rect{X: 420, Y: 372, W: 440, H: 62}
)

func newPause(live *Live, cause input.Action) *pause {
	now := live.Now()
	p := &pause{Menu: screens.Menu{Kit: live.Kit, DeafUntil: now + pauseDeafness}, live: live, opened: now, cause: cause}
	p.Layout = p.layout
	return p
}

func (*pause) Traits() screens.Traits {
	return screens.Traits{Name: "pause", ShowsMatch: true, Notices: notices.UnderBoard}
}

func (p *pause) Stage(stage *effects.Stage) { p.live.Stage(stage) }

func (p *pause) Handle(action input.Action) screens.Reply {
	switch empty := p.live.emptySeat(); {
	case empty != game.Nobody && action.Device.IsPad() && p.isFree(action.Device) && action.Control != input.NoControl:
		p.reseat(empty, action.Device)
	case devices.TogglesPause(action):
		if !p.meantToPause(action) && empty == game.Nobody {
			return resume(action)
		}
	case action.Verb == input.Press && action.Device != input.Mouse && action.At < p.DeafUntil:
		p.DeafUntil = action.At + pauseDeafness // someone who was mashing may go on for a while
	default:
		return p.Menu.Handle(action)
	}
	return screens.Reply{}
}

func resume(action input.Action) screens.Reply { return screens.Reply{To: screens.Back, At: action.At} }

// meantToPause reports a pause key that was pressed during a stall, or just after the other player's.
func (p *pause) meantToPause(action input.Action) bool {
	return action.At <= p.opened || devices.TogglesPause(p.cause) && action.Device != p.cause.Device && action.At < p.opened+pauseDeafness
}

func (p *pause) layout(action input.Action) {
	c := p.UI
	p.live.view.DrawPaused()
	p.live.view.DrawButtons(p.live.prefs.Muted)
	c.Box(draw.Rect{W: draw.Width, H: draw.Height}, 0, c.Ink.Fade(0.72))
	c.Card(pauseCard.Grow(3), 31, c.Track)
	c.Box(pauseCard, 28, c.Ink)
	c.Label(ui.Strip(pauseCard, 196, 56), words.Paused.String(), 52, c.Tile, draw.AlignCenter)

	about := ui.Strip(pauseCard, 250, 24)
	settings, leave := secondButton, secondButton.Move(0, 74)
	if empty := p.live.emptySeat(); empty != game.Nobody {
		c.Label(about, words.HasNoPad(p.live.match.Players[empty].Name.Shown()), 19, c.Alert, draw.AlignCenter)
		if p.offerWithoutPad(empty, action) > 1 {
			leave.W = leave.W/2 - 6
			settings, leave = leave, leave.Move(leave.W+12, 0)
		}
	} else {
		c.Label(about, words.HowToResume(c.KeyName(p.Devices.PauseControl(p.Devices.Last))), 19, c.Quiet, draw.AlignCenter)
		if c.Button("resume", resumeButton, words.Resume.String()) {
			p.Next = resume(action)
		}
	}

	p.Link("settings", settings, words.Settings.String(), screens.Settings)
	p.exit.Button(&p.Menu, leave, p.live.leaveLabel())
	p.ComfortButtons(ui.Strip(pauseCard, 564, 0).Center(), p.live.prefs)
}
