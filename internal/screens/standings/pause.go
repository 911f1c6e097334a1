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
	screens.PauseMenu
	standings *standings
}

var (
	pauseCard    = draw.Rect{X: 320, Y: 104, W: 640, H: 540}
	resumeButton = draw.Rect{X: 420, Y: 246, W: 440, H: 72}
)

func newPause(s *standings) *pause {
	p := &pause{standings: s}
	p.Menu = screens.Menu{Kit: s.Kit, Layout: p.layout, DeafUntil: s.Now() + mashGap, Dismissible: true}
	return p
}

func (*pause) Traits() screens.Traits { return screens.Traits{Name: "pause"} }

func (p *pause) layout(input.Action) {
	c, party := p.UI, p.standings.party
	p.standings.drawPicture()
	c.Label(p.DrawCard(pauseCard, 158), words.PartyAfter(party.Played(), tournament.Games), 19, c.Quiet, draw.AlignCenter)
	p.Link("resume", resumeButton, words.Resume.String(), screens.Back)
	next := draw.Rect{X: resumeButton.X, Y: 332, W: resumeButton.W, H: 62}
	if c.Button("replay", next, words.PartyWatchLast.String()) {
		p.Next = screens.Reply{To: screens.Watch, Replay: party.latest().replay}
	}
	p.Link("settings", next.Move(0, 74), words.Settings.String(), screens.Settings)
	p.LeaveButton(next.Move(0, 148), words.PartyLeave)
	p.ComfortButtons(ui.Strip(pauseCard, 594, 0).Center(), p.standings.prefs)
}
