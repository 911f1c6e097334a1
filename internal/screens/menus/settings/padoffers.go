package settings

import (
	"numberhunt/input"
	"numberhunt/internal/pads"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// offerSetups puts buttons at the foot of the Controls tab's card: one for an unknown pad, and one
// for the pad on show, whose mapping may be wrong. It returns the page that one of them opens.
func (t *controlsTab) offerSetups() (page screens.Screen) {
	const height, gap = 46, 8
	p, hub, card := t.UI, t.hardware.Pads(), screens.AsideRect
	r := draw.Rect{X: card.X + 20, Y: card.Y + card.H - 20 - height, W: card.W - 40, H: height}
	_, hasUnknown := hub.Unknown()
	joystick, showsPad := t.Devices.Joystick(t.device)
	if hasUnknown && showsPad {
		r.Y -= height + gap
	}
	if hasUnknown {
		if p.Key("set-up-new", r, words.PadSetUpNew.String()) {
			page = t.setupPage(hub.SetUpUnknown())
		}
		r.Y += height + gap
	}
	if showsPad && p.Key("set-up-again", r, words.PadSetUpAgain(t.Devices.Name(t.device))) {
		page = t.setupPage(hub.SetUpAgain(joystick))
	}
	return page
}

func (t *controlsTab) setupPage(setup *pads.Setup) screens.Screen {
	t.UI.Tick()
	return newPadSetup(t.Kit, setup, func() {
		switch setup.Outcome {
		case pads.Learned:
			t.welcome(setup.Joystick)
		case pads.Unplugged:
			t.refuse(words.PadWentAway.String())
		default:
			t.say(words.NothingChanged.String())
		}
	})
}

// welcome turns to a pad that has just been set up. Its usual bindings
// come back, or the controls would not do what they were pressed for.
func (t *controlsTab) welcome(joystick input.Joystick) {
	defaults := input.DefaultBindings()
	for _, device := range input.Devices() {
		plugged, isPad := t.Devices.Joystick(device)
		if !isPad || plugged != joystick {
			continue
		}
		t.device = device
		for _, verb := range device.Verbs() {
			slot := input.Slot{Device: device, Verb: verb}
			t.prefs.Bindings.Set(slot, defaults.Controls(slot)...)
		}
	}
	t.say(words.PadIsSetUp.String())
}
