package app_test

import (
	"testing"

	"numberhunt/input"
	"numberhunt/internal/pads"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

const (
	switchPro = "030000007e0500000920000011810000"
	dualShock = "030000004c050000cc09000011810000"
)

func connect(r *playtest.Rig, id input.Joystick, guid pads.GUID) pads.Reading {
	controls := pads.Reading{Buttons: make([]byte, 14), Hats: make([]byte, 1), Axes: make([]float32, 6)}
	r.Pads().Connect(id, pads.Device{Name: "Controller", GUID: guid, Raw: controls, Refresh: func() {}})
	r.PollPads()
	return controls
}

func TestTheButtonMarkedAJoinsAndStartsOnASwitchPro(t *testing.T) {
	const markedB, markedA, plus = 0, 1, 10
	r := playtest.Title(seats("pad1", "bot:easy"))
	pad := connect(r, 0, switchPro)
	r.Flick(&pad.Buttons[markedA], 1)
	expectShown(t, r, words.PressToJoin("A"))
	r.Flick(&pad.Buttons[markedB], 1)
	expectScreen(t, r, "title")
	r.Flick(&pad.Buttons[markedA], 1, 1, 1)
	expectScreen(t, r, "match")
	r.Wait(playtest.Countdown)
	r.Flick(&pad.Buttons[plus], 1)
	expectShown(t, r, words.HowToResume("+"))
}

func TestEachPlayerIsPromptedWithTheirOwnPadsButtons(t *testing.T) {
	r := playtest.Title(seats("pad1", "pad2"))
	nintendo := connect(r, 0, switchPro)
	connect(r, 1, dualShock)
	r.Flick(&nintendo.Buttons[1], 1)
	expectShown(t, r, words.PressToJoin("A"), words.PressToJoin("Cross"))
	connect(r, 2, dualShock)
	expectShown(t, r, words.JoinByKeyOrPad("Enter", "Cross"))
}

func TestAPadThatWasSetUpIsNotToldToPressB(t *testing.T) {
	r := playtest.Title()
	pad := r.PlugUnknownPad(0)
	r.OpenControls()
	r.Pads().SetUpUnknown()
	r.Flick(&pad.Hats[0], 1, 4, 8, 2)
	r.Flick(&pad.Buttons[0], 1)
	r.Flick(&pad.Buttons[1], 1)
	r.Flick(&pad.Hats[0], 4)
	expectShown(t, r, "Esc"+words.Back.String())
}
