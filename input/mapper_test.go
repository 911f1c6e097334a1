package input

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

const ms = time.Millisecond

var verbNames = strings.Fields("up left down right press release point back start mute motion fullscreen plug unplug blur other type overlay")

func expect(t *testing.T, actions []Action, want string) {
	t.Helper()
	var got []string
	for _, a := range actions {
		text := fmt.Sprintf("%s %s %d", a.Device, verbNames[a.Verb], a.At.Milliseconds())
		if a.MenuOnly {
			text += " menu"
		}
		got = append(got, text)
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, ", "), want)
	}
}

func down(c Control) Event               { return Event{Kind: ControlDown, Control: c} }
func button(j Joystick, c Control) Event { return Event{Kind: ControlDown, Joystick: j, Control: c} }
func plug(j Joystick) Event              { return Event{Kind: PadAdded, Joystick: j} }
func unplug(j Joystick) Event            { return Event{Kind: PadRemoved, Joystick: j} }
func stick(x, y float32) Event           { return Event{Kind: StickMoved, X: x, Y: y} }

func feed(m *Mapper, events ...Event) []Action { return m.Map(0, events) }

func TestTwoPlayersRepeatOnOneKeyboard(t *testing.T) {
	m := NewMapper()
	expect(t, m.Map(20*ms, []Event{down('D'), {Kind: ControlDown, Control: KeyUp, At: 10 * ms}}), "wasd right 0, arrows up 10")
	expect(t, m.Map(310*ms, nil), "wasd right 230, arrows up 240, wasd right 305")
	expect(t, m.Map(400*ms, []Event{{Kind: ControlUp, Control: 'D', At: 311 * ms}}), "arrows up 315, arrows up 390")
	expect(t, m.Map(900*ms, []Event{{Kind: FocusLost, At: 401 * ms}}), "none blur 401")
}

func TestPressesDoNotRepeatAndTwoInAFrameAreTwo(t *testing.T) {
	events := []Event{down(KeySpace), {Kind: ControlUp, Control: KeySpace}, down(KeySpace), down(KeyKeypadEnter)}
	expect(t, NewMapper().Map(time.Second, events), "wasd press 0, wasd press 0, arrows press 0")
}

func TestTypingGivesTheKeyAndThenItsCharacter(t *testing.T) {
	actions := feed(NewMapper(), down('E'), Event{Kind: TextTyped, Rune: 'é'})
	expect(t, actions, "none other 0 menu, none type 0")
	if actions[1].Rune != 'é' {
		t.Errorf("typed %q", actions[1].Rune)
	}
}

func TestBackspaceRepeatsUnlessItIsSomeonesPress(t *testing.T) {
	m := NewMapper()
	actions := m.Map(310*ms, []Event{down(KeyBackspace)})
	expect(t, actions, "none other 0 menu, none other 230 menu, none other 305 menu")
	if actions[2].Control != KeyBackspace {
		t.Errorf("the repeat has the control %q", actions[2].Control)
	}
	expect(t, m.Map(400*ms, []Event{{Kind: ControlUp, Control: KeyBackspace, At: 311 * ms}}), "")
	expect(t, withPressOn(KeyBackspace).Map(310*ms, []Event{down(KeyBackspace)}), "wasd press 0")
}

func TestAHeldPressRepeatsOnlyWhereAskedAndOutlastsAMove(t *testing.T) {
	m := NewMapper()
	m.RepeatPresses(WASD, Pad1)
	held := []Event{plug(0), down(KeySpace), down(MouseLeft), button(0, PadA), down('W'), {Kind: ControlUp, Control: 'W'}}
	expect(t, m.Map(250*ms, held), "pad1 plug 0, wasd press 0, mouse press 0, pad1 press 0, wasd up 0, wasd press 230, pad1 press 230")
	m.RepeatPresses(Mouse, Pad1)
	expect(t, m.Map(310*ms, []Event{{Kind: PadRemoved, At: 251 * ms}}), "pad1 unplug 251, mouse press 305")
	expect(t, m.Map(400*ms, []Event{{Kind: ControlUp, Control: MouseLeft, At: 311 * ms}}), "mouse release 311")
}

func TestF3GivesWayToABinding(t *testing.T) {
	expect(t, feed(NewMapper(), down(keyF3)), "none overlay 0 menu")
	expect(t, feed(withPressOn(keyF3), down(keyF3)), "wasd press 0")
}

func withPressOn(control Control) *Mapper {
	m, bindings := NewMapper(), DefaultBindings()
	bindings.Set(Slot{WASD, Press}, control)
	m.Configure(bindings, nil, 0.5)
	return m
}

func TestAStallDoesNotReplayItsRepeats(t *testing.T) {
	expect(t, NewMapper().Map(900*ms, []Event{down('D')}), "wasd right 0, wasd right 830")
}

func TestShortcuts(t *testing.T) {
	expect(t, feed(NewMapper(), down(KeyEscape), down('M'), down(KeyF2), down(KeyF11), Event{Control: KeyEnter, Alt: true}, down(-1), down(9999)),
		"none back 0, none mute 0, none motion 0, none fullscreen 0, none fullscreen 0")
}

func TestMuteFollowsThePrintedMUnlessASeatUsesThatKey(t *testing.T) {
	m, bindings, french := NewMapper(), DefaultBindings(), Layout{';': "M", 'M': ",", 'W': "Z"}
	m.Configure(bindings, french, 0.5)
	expect(t, feed(m, down(';'), down('W')), "none mute 0, wasd up 0")
	bindings.Set(Slot{Arrows, Press}, ';')
	m.Configure(bindings, french, 0.5)
	expect(t, feed(m, down(';'), down(m.MuteKey())), "arrows press 0, none mute 0")
}

func TestReboundControlsStillWorkInMenus(t *testing.T) {
	m, bindings := NewMapper(), DefaultBindings()
	bindings.Set(Slot{Arrows, Press}, 'P')
	bindings.Set(Slot{Mouse, Press}, MouseLeft+1)
	m.Configure(bindings, nil, 0.5)
	expect(t, feed(m, down('P'), down(KeyEnter), down(MouseLeft+1), down(MouseLeft)),
		"arrows press 0, none press 0 menu, mouse press 0, mouse press 0 menu")
}

func TestAPadKeepsItsNumberAndANewOneTakesTheLostSeat(t *testing.T) {
	m := NewMapper()
	expect(t, feed(m, plug(0), plug(1), plug(2)), "pad1 plug 0, pad2 plug 0, pad3 plug 0")
	m.SetSeated(Pad2, Pad3)
	expect(t, feed(m, unplug(0), button(1, PadA), unplug(2), button(2, PadA)), "pad1 unplug 0, pad2 press 0, pad3 unplug 0")
	expect(t, feed(m, plug(0), button(0, padY)), "pad3 plug 0, pad3 press 0")
}

func TestAFifthPadWaitsWhileFourArePlaying(t *testing.T) {
	m := NewMapper()
	feed(m, plug(0), plug(1), plug(2), plug(3), button(0, PadA), button(1, PadA), button(2, PadA), button(3, PadA))
	m.SetSeated(Pad1, Pad2, Pad3, Pad4)
	expect(t, feed(m, plug(4), button(4, PadA), unplug(1), button(4, PadA)), "pad2 unplug 0, pad2 plug 0, pad2 press 0")
}

func TestUnpluggingEndsAHold(t *testing.T) {
	expect(t, NewMapper().Map(time.Second, []Event{plug(0), button(0, PadLeft), unplug(0)}), "pad1 plug 0, pad1 left 0, pad1 unplug 0")
}

func TestPadsAreDeafWithoutFocus(t *testing.T) {
	expect(t, feed(NewMapper(), plug(0), Event{Kind: FocusLost}, button(0, PadStart), stick(1, 0), Event{Kind: FocusGained}, button(0, PadStart)),
		"pad1 plug 0, none blur 0, pad1 start 0")
}

func TestStickHasADeadZoneAndDoesNotChatter(t *testing.T) {
	m := NewMapper()
	expect(t, feed(m, plug(0), stick(0.3, -0.45)), "pad1 plug 0")
	expect(t, feed(m, stick(0.55, 0), stick(0.45, 0), stick(0.55, 0), stick(0.7, 0.72), stick(0.72, 0.7)), "pad1 right 0")
	expect(t, feed(m, stick(0.3, 0.9), stick(0, 0), stick(0, -1)), "pad1 down 0, pad1 up 0")
	expect(t, m.Map(240*ms, nil), "pad1 up 230")
	expect(t, m.Map(time.Second, []Event{{Kind: StickMoved, At: 241 * ms}}), "")
}

func TestEveryControlNameReadsBack(t *testing.T) {
	for _, device := range Devices() {
		for c := range controlCount {
			if !device.Has(c) || c.String() == "" {
				continue
			}
			if got, ok := ParseControl(device, strings.ToUpper(c.String())); !ok || got != c {
				t.Errorf("%s: %q reads back as %q", device, c, got)
			}
		}
	}
	if _, ok := ParseControl(WASD, ""); ok {
		t.Error("an empty name is a key")
	}
}
