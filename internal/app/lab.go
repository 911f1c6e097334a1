package app

import (
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab"
	"numberhunt/render/draw"
)

// labScreen holds the Juice Lab, over a footer that is the same at every station.
type labScreen struct {
	menu
	lab *lab.Lab
}

func newLab(a *App) screen {
	s := &labScreen{menu: menu{App: a}}
	s.widgets, s.lab = s.layout, lab.New(&a.ui, &s.focus, a.effects, a.myFeel.draft)
	a.effects.SetFeel(a.myFeel.draft)
	return s
}

func (s *labScreen) name() string { return "lab" }

func (s *labScreen) handle(action input.Action) {
	if s.goesBack(action) || action.Verb == input.Start {
		s.effects.Tick()
		s.leave()
		return
	}
	s.run(action)
}

// leave gives the rest of the game the saved feel back, at full speed and on its own stage.
func (s *labScreen) leave() {
	if s.lab.Feel != s.myFeel.saved {
		s.announce("Not saved, so matches stay as they were. The Lab keeps it until you quit")
	}
	s.myFeel.draft = s.lab.Feel
	s.lab.Close()
	s.effects.SetFeel(s.myFeel.saved)
	s.show(newTitle(s.App))
	s.configure()
}

func (s *labScreen) layout(action input.Action) {
	moment := lab.Moment{Now: s.now, Muted: s.settings.Muted, Press: input.KeyEnter, OnPad: s.lastDevice.IsPad()}
	if s.lastDevice != input.NoDevice {
		moment.Press = s.control(s.lastDevice, input.Press)
	}
	s.lab.Layout(action, moment)

	p := &s.ui
	place := func(x, width float32) draw.Rect { return draw.Rect{X: x, Y: footerTop - 2, W: width, H: 48} }
	back := p.HintButton(place(lab.Left, 132), s.backControl(s.lastDevice), "Back")
	slow := "Slow motion: off"
	if s.lab.Slow() {
		slow = "Slow motion: on"
	}
	if p.HintButton(place(lab.Left+140, 250), s.lab.SlowControl(), slow) {
		s.lab.ToggleSlow()
	}
	p.Label(place(450, 274), s.feelState(), 17, p.Quiet, draw.AlignRight)
	if p.Button(place(740, 196), "Reset all") {
		s.lab.Reset()
	}
	if p.Button(place(944, lab.Right-944), "Save as my feel") {
		s.saveFeel(s.lab.Feel)
	}
	if back {
		s.leave()
	}
}

func (s *labScreen) feelState() string {
	switch {
	case s.lab.Feel != s.myFeel.saved:
		return "Changed, not saved"
	case s.lab.Feel == effects.GameFeel():
		return "The game's own feel"
	}
	return "My feel, as in matches"
}
