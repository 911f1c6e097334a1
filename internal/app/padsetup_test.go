package app_test

import (
	"testing"

	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/pads"
	"numberhunt/internal/testkit/playtest"
)

func expectPage(t *testing.T, r *playtest.Rig, name string) {
	t.Helper()
	if r.Log.Screen() != name {
		t.Fatalf("the screen is %q, not %q", r.Log.Screen(), name)
	}
}

func answerSetup(r *playtest.Rig, pad pads.Reading, tap, pause int) {
	r.Flick(&pad.Hats[0], 1, 4, 8, 2)
	r.Flick(&pad.Buttons[tap], 1)
	r.Flick(&pad.Buttons[pause], 1)
}

func TestAnUnknownPadIsSetUpByKeyboardAndThenWorksTheMenus(t *testing.T) {
	tap := input.Slot{Device: input.Pad1, Verb: input.Press}
	r := playtest.Title(func(c *app.Config) { c.Settings.Bindings.Set(tap, input.PadLeftTrigger) })
	pad := r.PlugUnknownPad(3)
	r.OpenControls()
	r.Keys(input.KeyUp, input.KeyUp, input.KeyEnter)
	expectPage(t, r, "pad_setup")
	answerSetup(r, pad, 7, 2)
	expectPage(t, r, "pad_setup")
	if r.Settings.Bindings != input.DefaultBindings() {
		t.Errorf("the pad taps with %v, which it does not have", r.Settings.Bindings.Controls(tap))
	}
	r.Flick(&pad.Buttons[7], 1)
	expectPage(t, r, "settings")
	r.Flick(&pad.Buttons[2], 1)
	expectPage(t, r, "title")
}

func TestAPadWhoseAnswersWereWrongCanSetItselfUpAgain(t *testing.T) {
	r := playtest.Title()
	pad := r.PlugUnknownPad(0)
	r.OpenControls()
	r.ClickOn("set-up-new")
	answerSetup(r, pad, 0, 1)
	r.Flick(&pad.Buttons[0], 1) // Done
	r.Flick(&pad.Hats[0], 1, 1)
	r.Flick(&pad.Buttons[0], 1)
	expectPage(t, r, "pad_setup")
	answerSetup(r, pad, 1, 0)
	r.Flick(&pad.Buttons[1], 1)
	expectPage(t, r, "settings")
	r.Flick(&pad.Buttons[0], 1)
	expectPage(t, r, "title")
}

func TestEveryWayOutOfAPadsSetupChangesNothing(t *testing.T) {
	for name, leave := range map[string]func(*playtest.Rig){
		"Esc":        func(r *playtest.Rig) { r.Keys(input.KeyEscape) },
		"the button": func(r *playtest.Rig) { r.ClickOn("cancel") },
		"another pad": func(r *playtest.Rig) {
			r.Send(input.Event{Kind: input.PadAdded, Joystick: 5})
			r.Buttons(5, input.PadB)
		},
		"unplugging": func(r *playtest.Rig) { r.Pads().Disconnect(0) },
		"waiting":    func(r *playtest.Rig) { r.Frame(r.Now+pads.Patience, nil) },
	} {
		t.Run(name, func(t *testing.T) {
			r := playtest.Title()
			r.Pads().Learned = func(pads.Mapping) { t.Error("it learned a mapping") }
			pad := r.PlugUnknownPad(0)
			r.OpenControls()
			r.ClickOn("set-up-new")
			r.Flick(&pad.Hats[0], 1, 4, 8, 2)
			expectPage(t, r, "pad_setup")
			leave(r)
			r.Flick(&pad.Buttons[0], 1)
			r.Flick(&pad.Buttons[1], 1)
			expectPage(t, r, "settings")
		})
	}
}
