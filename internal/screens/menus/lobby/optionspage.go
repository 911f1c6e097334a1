package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/trail"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// optionsPage has the options that apply, beside a scrap of the game as they make it.
type optionsPage struct {
	screens.Menu
	lobby *lobby
}

func (l *lobby) newOptions() screens.Screen {
	if l.prefs.Expedition {
		return trail.NewChoice(l.Kit, &l.prefs.Trail, l.memory.Ever)
	}
	o := &optionsPage{Menu: screens.Menu{Kit: l.Kit, Dismissible: true}, lobby: l}
	o.Layout = o.layout
	return o
}

func (*optionsPage) Traits() screens.Traits { return screens.Traits{Name: "options", TakesSeats: true} }

func (o *optionsPage) layout(input.Action) {
	p, s := o.UI, &o.lobby.prefs.Settings
	p.Label(pageHeading, words.Options.String(), 52, p.Tile, draw.AlignLeft)
	r := draw.Rect{X: margin, Y: pageBody.Y, W: fullWidth - lessonWidth - gap, H: 74}
	for i := range options {
		option := &options[i]
		if !option.applies(s) {
			continue
		}
		if step := p.Stepper(ui.Row{Name: option.name, Rect: r, Label: option.label.String(), Wide: true}, option.value(s)); step != 0 {
			option.step(s, step)
		}
		r.Y += (pageBody.H - r.H) / (mostRows - 1)
	}
	mode := s.Mode
	if s.Party {
		mode = game.RushMode
	}
	o.lobby.lesson(mode).Draw(&p.Painter, draw.Rect{X: r.X + r.W + gap, Y: pageBody.Y, W: lessonWidth, H: pageBody.H})
	o.Link("done", pageDone, words.Done.String(), screens.Back)
}

// mostRows is how many options Rush has.
const mostRows = 6
