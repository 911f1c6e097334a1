package lab

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/prefs"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// MyFeel is the player's own tuning.
type MyFeel struct {
	Saved effects.Feel // as in matches
	Draft effects.Feel // as the Lab was left, to carry on from
	Save  func(effects.Feel)
}

// screen holds the Lab, over a footer that is the same at every station.
type screen struct {
	screens.Menu
	lab   *Lab
	prefs *prefs.Prefs
	mine  *MyFeel
}

// NewScreen opens the Lab on the player's draft.
func NewScreen(kit screens.Kit, prefs *prefs.Prefs, mine *MyFeel) screens.Screen {
	s := &screen{Menu: screens.Menu{Kit: kit}, prefs: prefs, mine: mine}
	s.Layout, s.lab = s.layout, New(kit.UI, &s.Focus, kit.Effects, mine.Draft, s.moment)
	kit.Effects.SetFeel(mine.Draft)
	return s
}

func (*screen) Name() string { return "lab" }

func (*screen) IsLive() bool { return true }

func (*screen) Stage(stage *effects.Stage) {
	stage.Board, stage.Cell, stage.Solo = stageRect, coinCell, true
}

func (s *screen) Advance(time.Duration) screens.Reply {
	s.lab.Advance()
	return screens.Reply{}
}

func (s *screen) Handle(action input.Action) screens.Reply {
	reply := screens.Go(screens.Title)
	if !s.Devices.Leaves(action) {
		reply = s.Menu.Handle(action)
	}
	if reply.To == screens.Title {
		s.leave()
	}
	return reply
}

// leave gives the rest of the game the saved feel back, at full speed.
func (s *screen) leave() {
	if s.lab.Feel != s.mine.Saved {
		s.prefs.Announce(words.FeelNotSaved.String())
	}
	s.mine.Draft = s.lab.Feel
	s.lab.Close()
	s.Effects.SetFeel(s.mine.Saved)
}

func (s *screen) moment() Moment {
	last := s.Devices.Last
	moment := Moment{Now: s.Now(), Muted: s.prefs.Muted, Press: input.KeyEnter, OnPad: last.IsPad()}
	if last != input.NoDevice {
		moment.Press = s.Devices.Control(last, input.Press)
	}
	return moment
}

func (s *screen) layout(action input.Action) {
	s.lab.Layout(action)

	p, last := s.UI, s.Devices.Last
	place := func(x, width float32) draw.Rect { return draw.Rect{X: x, Y: screens.FooterTop - 2, W: width, H: 48} }
	if p.HintButton(place(Left, 132), s.Devices.BackControl(last), words.Back.String()) {
		s.Next = screens.Go(screens.Title)
	}
	slow := words.SlowMotionOff
	if s.lab.Slow() {
		slow = words.SlowMotionOn
	}
	if p.HintButton(place(Left+140, 250), s.lab.SlowControl(), slow.String()) {
		s.lab.ToggleSlow()
	}
	p.Label(place(450, 274), s.feelState(), 17, p.Quiet, draw.AlignRight)
	if p.Button(place(740, 196), words.ResetFeel.String()) {
		s.lab.Reset()
	}
	if p.Button(place(944, Right-944), words.SaveFeel.String()) {
		s.mine.Saved = s.lab.Feel
		s.mine.Save(s.lab.Feel)
		s.prefs.Announce(words.FeelSaved.String())
	}
}

func (s *screen) feelState() string {
	switch {
	case s.lab.Feel != s.mine.Saved:
		return words.FeelChanged.String()
	case s.lab.Feel == effects.GameFeel():
		return words.FeelOfTheGame.String()
	}
	return words.FeelOfMine.String()
}
