package standings

import (
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// pause is a break between two games.
type pause struct {
	screens.Menu
	standings *standings
	exit      screens.Exit
}

var (
	pauseCard    = draw.Rect{X: 320, Y: 104, W: 640, H: 540}
	resumeButton = draw.Rect{X: 420, Y: 246, W: 440, H: 72}
)

func newPause(s *standings) *pause {
	p := &pause{Menu: screens.Menu{Kit: s.Kit, DeafUntil: s.Now() + mashGap}, standings: s}
	p.Layout = p.layout
	return p
}

func (*pause) Traits() screens.Traits { return screens.Traits{Name: "pause"} }

func (p *pause) Handle(action input.Action) screens.Reply {
	if p.Devices.Leaves(action) {
		return screens.Reply{To: screens.Back, At: action.At}
	}
	return p.Menu.Handle(action)
}

func (p *pause) layout(action input.Action) {
	c, party := p.UI, p.standings.party
	p.standings.drawPicture()
	c.Box(draw.Rect{W: draw.Width, H: draw.Height}, 0, c.Ink.Fade(0.72))
	c.Card(pauseCard.Grow(3), 31, c.Track)
	c.Box(pauseCard, 28, c.Ink)
	c.Label(ui.Strip(pauseCard, 158, 56), words.Paused.String(), 52, c.Tile, draw.AlignCenter)
	c.Label(ui.Strip(pauseCard, 212, 24), words.PartyAfter(party.Played(), tournament.Games), 19, c.Quiet, draw.AlignCenter)
	if c.Button("resume", resumeButton, words.Resume.String()) {
		p.Next = screens.Reply{To: screens.Back, At: action.At}
	}
	next := draw.Rect{X: resumeButton.X, Y: 332, W: resumeButton.W, H: 62}
	if c.Button("replay", next, words.PartyWatchLast.String()) {
		p.Next = screens.Reply{To: screens.Watch, Replay: party.latest().replay}
	}
	p.Link("settings", next.Move(0, 74), words.Settings.String(), screens.Settings)
	p.exit.Button(&p.Menu, next.Move(0, 148), words.PartyLeave)
	p.ComfortButtons(ui.Strip(pauseCard, 594, 0).Center(), p.standings.prefs)
}
