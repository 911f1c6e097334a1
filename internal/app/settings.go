package app

import (
	"strconv"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/save/store"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// settingsScreen edits App.settings in place. The frame applies and saves what changed.
type settingsScreen struct {
	menu
	parent   screen
	tab      int
	controls controlsTab
	samples  game.Streak
}

var (
	tabNames  = []string{"Motion", "Sound", "Controls", "Display"}
	tabsRect  = draw.Rect{X: menuLeft, Y: 118, W: formWidth, H: 46}
	asideRect = draw.Rect{X: 804, Y: 188, W: 316, H: 448}
)

func newSettings(a *App, parent screen) *settingsScreen {
	s := &settingsScreen{menu: menu{App: a, focus: tabsRect}, parent: parent, controls: newControlsTab(a)}
	s.widgets = s.layout
	a.effects.Settle()
	return s
}

func (s *settingsScreen) name() string { return "settings" }

func (s *settingsScreen) advance(until time.Duration) { s.controls.advance(until) }

func (s *settingsScreen) capture(action input.Action) bool { return s.controls.capture(action) }

func (s *settingsScreen) handle(action input.Action) {
	if s.goesBack(action) || action.Verb == input.Start {
		s.leave()
		return
	}
	s.run(action)
}

func (s *settingsScreen) leave() {
	s.effects.Settle()
	s.show(s.parent)
}

func (s *settingsScreen) layout(action input.Action) {
	s.heading("Settings")
	s.ui.Tabs(tabsRect, &s.tab, tabNames)
	rows := form{y: asideRect.Y, gap: 12}
	switch tabNames[s.tab] {
	case "Motion":
		s.motionTab(&rows)
	case "Sound":
		s.soundTab(&rows)
	case "Controls":
		s.controls.layout(&rows, action)
	case "Display":
		s.displayTab(&rows)
	}
	if s.backButton() {
		s.leave()
	}
	s.ui.Label(draw.Rect{X: menuLeft, Y: footerTop, W: menuWidth, H: 40}, "Changes are saved as you make them.", 17, s.ui.Quiet, draw.AlignRight)
}

// aside draws the card beside a tab's rows, and returns the place for its text.
func (a *App) aside(caption string, color draw.Color) draw.Rect {
	a.ui.Card(asideRect, 18, color)
	a.ui.Label(strip(asideRect, asideRect.Y+36, 30), caption, 20, a.ui.Quiet, draw.AlignCenter)
	return draw.Rect{X: asideRect.X + 24, Y: asideRect.Y + 72, W: asideRect.W - 48}
}

func (a *App) percentRow(row ui.Row, value *store.Percent, low, high store.Percent) bool {
	percent := int(*value)
	changed := a.ui.Slider(row, &percent, int(low), int(high))
	*value = store.Percent(percent)
	return changed
}

// sample plays a good press on a tile, with the settings as they now are.
func (s *settingsScreen) sample(tile draw.Rect, seat game.Seat) {
	s.applySettings()
	s.samples = s.samples%24 + 1
	s.effects.Sample(tile, seat, s.samples)
}

// sampleTile is a tile to try the settings on. It counts its presses, which shows even with every effect off.
func (s *settingsScreen) sampleTile(tile draw.Rect, seat game.Seat) {
	p := &s.ui
	if p.Custom(tile, 18) {
		s.sample(tile, seat)
	}
	p.Group, p.Pose = effects.BoardGroup, s.effects.TapPose(tile)
	p.Raised(tile, 18, p.Seats[seat].Bright, p.Seats[seat].Deep)
	p.Counter(ui.Face(tile), strconv.Itoa(int(s.samples)), 56, p.Ink)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
}
