// Package menus is the way into a match: the title screen.
// The packages under it are the other menus.
package menus

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/match"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// demoAfter is how long the title is left alone before it shows a match between bots.
const demoAfter = 20 * time.Second

type title struct {
	screens.Menu
	prefs   *prefs.Prefs
	stir    screens.Stir
	presser input.Device // of the action that is being laid out
	// demoDue is when the demonstration may start. Once it has run, it waits for the next touch.
	demoDue   time.Duration
	demoShown bool
}

// NewTitle returns the first screen.
func NewTitle(kit screens.Kit, prefs *prefs.Prefs) screens.Screen {
	t := &title{Menu: screens.Menu{Kit: kit, Focus: ui.FocusOn(ui.Name(prefs.ModeName()))}, prefs: prefs}
	if prefs.FirstRun {
		t.Focus.Set(cardName(featuredMode))
	}
	t.Layout = t.layout
	kit.Effects.Clear()
	return t
}

func (*title) Traits() screens.Traits { return screens.Traits{Name: "title", IsHome: true} }

// Open is also for coming back from another screen.
func (t *title) Open(time.Duration) screens.Reply {
	t.Draw() // to find where the focus is
	t.stir, t.demoDue = screens.NewStir(t.Now(), t.Focus.Rect().Center()), t.Now()+demoAfter
	return screens.Reply{}
}

func (t *title) Handle(action input.Action) screens.Reply {
	reply := t.Menu.Handle(action)
	if action.Verb == input.Blur {
		return reply
	}
	sight := t.Focus.Rect().Center()
	if action.Device == input.Mouse {
		sight = ui.Pointer(action)
	}
	t.stir.Touch(t.Now(), sight)
	t.demoDue, t.demoShown = t.Now()+demoAfter, false
	return reply
}

// Capture takes nothing, but a shortcut such as mute counts as a touch too.
func (t *title) Capture(action input.Action) (reply screens.Reply, taken bool) {
	if action.Control != input.NoControl {
		t.demoDue, t.demoShown = t.Now()+demoAfter, false
	}
	return reply, false
}

func (t *title) Advance(until time.Duration) screens.Reply {
	if !match.MayDemonstrate(t.Kit, t.prefs) {
		t.demoDue = until + demoAfter
	}
	// A press at the very moment must not be spent on ending what nobody has seen, so this waits for the frame's end.
	if t.demoShown || until <= t.Now() || until <= t.demoDue {
		return screens.Reply{}
	}
	demo := match.NewDemo(t.Kit, t.prefs, featuredMode, func(byItself bool) { t.demoShown = byItself })
	return screens.Over(demo)
}

func linkRect(index float32) draw.Rect {
	return draw.Rect{X: screens.MenuLeft + 246*index, Y: 594, W: 222, H: 56}
}

func (t *title) layout(action input.Action) {
	t.presser = action.Device
	t.faces(action)
	t.logo(action)

	for place := range cards {
		t.card(place)
	}

	t.Link("lab", linkRect(0), words.JuiceLab.String(), screens.Lab)
	t.Link("records", linkRect(1), words.Records.String(), screens.Records)
	t.Link("settings", linkRect(2), words.Settings.String(), screens.Settings)
	t.Link("quit", linkRect(3), words.Quit.String(), screens.Quit)
	t.ComfortButtons(draw.Vec{X: 330, Y: screens.FooterTop + 20}, t.prefs)
	key := t.Devices.Shortcut(t.Devices.Last, input.KeyF4, input.PadBack)
	if t.UI.HintButton("speech", draw.Rect{X: 628, Y: screens.FooterTop, W: 308, H: 40}, key, t.prefs.SpeechState()) {
		t.prefs.StepSpeech()
	}
	t.offerPaste(action)
}
