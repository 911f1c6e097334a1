package trail

import (
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// pause is a break in a pick, and the place to look up what the perks that are held do.
type pause struct {
	screens.PauseMenu
	picking *picking
}

var (
	pauseCard    = draw.Rect{X: 90, Y: 90, W: 1100, H: 554}
	resumeButton = draw.Rect{X: 120, Y: 220, W: 380, H: 84}
	pausePerks   = draw.Rect{X: 524, Y: 220, W: 636, H: 348}
)

func newPause(s *picking) *pause {
	p := &pause{picking: s}
	p.Menu = screens.Menu{Kit: s.Kit, Layout: p.layout, DeafUntil: s.Now() + mashGap, Dismissible: true}
	return p
}

func (*pause) Traits() screens.Traits { return screens.Traits{Name: "pause"} }

func (p *pause) layout(input.Action) {
	c, trek := p.UI, p.picking.trek
	p.picking.drawLand(c.Looks[p.picking.picker])
	c.Label(p.DrawCard(pauseCard, 138), Place(&trek.Run.Run), 19, c.Quiet, draw.AlignCenter)
	drawPanel(&c.Painter, pausePerks)
	drawPerkList(&c.Painter, pausePerks, trek.Perks)
	p.Link("resume", resumeButton, words.Resume.String(), screens.Back)
	next := draw.Rect{X: resumeButton.X, Y: 318, W: resumeButton.W, H: 76}
	if trek.Latest.Replay != nil {
		watchButton(&p.Menu, next, trek)
		next = next.Move(0, 88)
	}
	p.Link("settings", next, words.Settings.String(), screens.Settings)
	leaveButton(&p.PauseMenu, next.Move(0, 88), trek)
	p.ComfortButtons(ui.Strip(pauseCard, 606, 0).Center(), p.picking.prefs)
}

func watchButton(m *screens.Menu, r draw.Rect, trek *Trek) {
	if m.UI.Button("replay", r, words.TrailWatch.String()) {
		m.Next = screens.Reply{To: screens.Watch, Replay: trek.Latest.Replay}
	}
}

// leaveButton asks twice only if the run would be lost.
func leaveButton(p *screens.PauseMenu, r draw.Rect, trek *Trek) {
	if trek.IsKept {
		p.Link("leave", r, trek.LeaveLabel().String(), screens.Title)
	} else {
		p.LeaveButton(r, trek.LeaveLabel())
	}
}
