// Package settings is the Settings screen. It edits the preferences in place, and the app applies and saves what changed.
package settings

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/pads"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Hardware is what the computer has plugged in.
type Hardware interface {
	SoundDevices() (names []string, playing bool)
	Pads() *pads.Hub
}

type screen struct {
	screens.Menu
	prefs    *prefs.Prefs
	hardware Hardware
	tab      int
	controls controlsTab
	samples  game.Streak

	hopsBegan    time.Duration // in the One button tab's preview; 0 until its time is changed
	switchingOff bool          // its button has been pressed once
}

// The tabs, in the order of words.SettingsTabs.
const (
	motionPage = iota
	soundPage
	controlsPage
	displayPage
	oneButtonPage
	languagePage
)

// New returns the screen, on its first tab.
func New(kit screens.Kit, prefs *prefs.Prefs, hardware Hardware) screens.Screen {
	s := &screen{Menu: screens.Menu{Kit: kit, Dismissible: true}, prefs: prefs, hardware: hardware, controls: newControlsTab(kit, prefs, hardware)}
	s.Layout = s.layout
	kit.Effects.Settle()
	return s
}

func (s *screen) Traits() screens.Traits {
	return screens.Traits{Name: "settings", AwaitsKey: s.controls.asking}
}

// Stage makes the samples shake about their own card.
func (*screen) Stage(stage *effects.Stage) { stage.Board = screens.AsideRect }

func (s *screen) Advance(until time.Duration) screens.Reply {
	s.controls.advance(until)
	return screens.Reply{}
}

func (s *screen) Capture(action input.Action) (screens.Reply, bool) {
	return s.controls.capture(action)
}

func (s *screen) Close() { s.Effects.Settle() }

func (s *screen) layout(action input.Action) {
	if s.TabbedHeading(words.Settings.String(), &s.tab, words.SettingsTabs.Strings()) {
		s.controls.say("")
	}
	rows := screens.Form{Y: screens.AsideRect.Y, Gap: 12}
	switch s.tab {
	case motionPage:
		s.motionRows(&rows)
	case soundPage:
		s.soundRows(&rows)
	case controlsPage:
		if page := s.controls.layout(&rows, action); page != nil {
			s.Next = screens.Over(page)
			s.Focus.Set("tabs") // the button may be gone by the time that the page closes
		}
	case displayPage:
		s.displayRows(&rows)
	case languagePage:
		s.languageRows(&rows)
	case oneButtonPage:
		s.oneButtonRows(&rows, action)
	}
	s.BackButton()
	s.UI.Label(draw.Rect{X: screens.MenuLeft, Y: screens.FooterTop, W: screens.MenuWidth, H: 40}, words.SavedAsYouGo.String(), 17, s.UI.Quiet, draw.AlignRight)
}

// aside draws the card beside a tab's rows, and returns the place for its text.
func aside(p *ui.Context, caption string, color draw.Color) draw.Rect {
	p.Card(screens.AsideRect, 18, color)
	p.Label(ui.Strip(screens.AsideRect, screens.AsideRect.Y+36, 30), caption, 20, p.Quiet, draw.AlignCenter)
	return draw.Rect{X: screens.AsideRect.X + 24, Y: screens.AsideRect.Y + 72, W: screens.AsideRect.W - 48}
}

// percentRow is a slider in steps of five. It reports a change.
func percentRow(p *ui.Context, row ui.Row, value *setting.Percent, low, high setting.Percent) (changed bool) {
	was, percent := *value, int(*value)
	if p.Dial(row, &percent, ui.Scale{Low: int(low), High: int(high), Step: 5}, words.Percent(percent)) {
		p.Tick()
	}
	*value = setting.Percent(percent)
	return *value != was
}

// sample plays a good press on a tile, with the settings as they now are.
func (s *screen) sample(tile draw.Rect, seat game.Seat) {
	s.prefs.Commit()
	s.samples = s.samples%24 + 1
	s.Feedback.Sample(tile, seat, s.samples)
}

var sampleNames = ui.Numbered("sample", game.MaxSeats)

// sampleTile is a tile to try the settings on. It counts its presses, which shows even with every effect off.
func (s *screen) sampleTile(tile draw.Rect, seat game.Seat) {
	p := s.UI
	if p.Custom(sampleNames[seat], tile, 18, words.Labelled(words.TryIt.String(), seating.DefaultName(seat).Shown())) {
		s.sample(tile, seat)
	}
	p.Group, p.Pose = effects.BoardGroup, s.Feedback.TapPose(tile)
	p.Raised(tile, 18, p.Seats[seat].Bright, p.Seats[seat].Deep)
	p.Counter(ui.Face(tile), words.Count(s.samples), 56, p.Ink)
	p.Emblem(seat, draw.Vec{X: tile.X + 15, Y: tile.Y + 15}, 8, p.Ink)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
}
