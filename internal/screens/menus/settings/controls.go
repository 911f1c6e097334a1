package settings

import (
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

// A prompt gives up by itself, for someone who has no way to answer it.
const promptTime = 6 * time.Second

var verbNames = [...]ui.Name{input.Up: "up", input.Left: "left", input.Down: "down", input.Right: "right", input.Press: "press"}

// controlsTab rebinds one device at a time.
type controlsTab struct {
	screens.Kit
	prefs    *prefs.Prefs
	hardware Hardware
	device   input.Device

	asking     bool
	slot       input.Slot
	promptEnds time.Duration

	message string
	refused bool
}

func newControlsTab(kit screens.Kit, prefs *prefs.Prefs, hardware Hardware) controlsTab {
	t := controlsTab{Kit: kit, prefs: prefs, hardware: hardware, device: input.WASD}
	if last := kit.Devices.Last; last.IsPad() || last.IsKeys() {
		t.device = last
	}
	return t
}

// layout returns a page to open, if the action has asked for one.
func (t *controlsTab) layout(rows *screens.Form, action input.Action) (page screens.Screen) {
	p := t.UI
	rows.Gap = 6
	row := func(name ui.Name, label string) ui.Row {
		return ui.Row{Name: name, Rect: rows.Next(50.75), Label: label}
	}

	step := p.Stepper(row("device", words.Device.String()), t.Devices.Name(t.device))
	if step != 0 {
		all := input.Devices()
		t.device = all[ui.Cycle(slices.Index(all, t.device), step, len(all))]
		t.say("")
	}
	for _, verb := range t.device.Verbs() {
		t.bindingRow(row(verbNames[verb], words.Verbs[verb].String()), input.Slot{Device: t.device, Verb: verb}, action)
	}
	if t.device.IsPad() {
		percentRow(t.UI, row("dead-zone", words.DeadZone.String()), &t.prefs.DeadZone, setting.MinDeadZone, setting.MaxDeadZone)
	}
	if p.Button("reset", rows.Next(56), words.ResetControls.String()) {
		defaults := setting.Defaults()
		t.prefs.Bindings, t.prefs.DeadZone = defaults.Bindings, defaults.DeadZone
		t.say(words.ControlsReset.String())
	}
	t.explain()
	if t.asking {
		return nil
	}
	return t.offerSetups()
}

func (t *controlsTab) bindingRow(row ui.Row, slot input.Slot, action input.Action) {
	t.Devices.LabelFor(slot.Device)
	defer t.Devices.LabelFor(t.Devices.Last)
	prompt := ""
	if t.asking && slot == t.slot {
		prompt = promptsFor(slot.Device).Prompt.String()
	}
	if t.UI.Binding(row, t.prefs.Bindings.Controls(slot), prompt) {
		t.ask(slot, action.At)
	}
}

func promptsFor(device input.Device) words.Prompts {
	if device.IsKeys() || device.IsOneKey() {
		return words.KeyPrompts
	}
	return words.ButtonPrompts
}

func (t *controlsTab) explain() {
	p := t.UI
	text, color, message := aside(t.UI, t.Devices.Name(t.device), p.Panel), p.Tile, t.message
	unknown, hasUnknown := t.hardware.Pads().Unknown()
	switch {
	case message == "" && hasUnknown:
		message, color = words.PadNeedsSetup(unknown), p.Accent().Bright
	case message == "" && !t.Devices.Present(t.device):
		message = words.DeviceMissing.String()
	case message == "":
		message = promptsFor(t.device).Invitation.String()
	}
	if t.device != input.Mouse {
		t.Devices.DrawControls(t.device, draw.Centered(text.At(0.5, 0), 192, 28).Move(0, 76))
		text.Y += 116
	}
	t.drawMessage(text, message, color)
}

func (t *controlsTab) drawMessage(text draw.Rect, message string, color draw.Color) {
	p := t.UI
	if t.refused {
		color = p.Alert
	}
	text.Y += p.Paragraph(text, message, 20, color, draw.AlignLeft) + 20
	if t.asking {
		p.Paragraph(text, words.HowToCancel(t.Devices.Label(t.device, input.PadStart)), 17, p.Quiet, draw.AlignLeft)
	}
}

func (t *controlsTab) say(message string)    { t.message, t.refused = message, false }
func (t *controlsTab) refuse(message string) { t.message, t.refused = message, true }

func (t *controlsTab) ask(slot input.Slot, at time.Duration) {
	if !t.Devices.Present(slot.Device) {
		t.refuse(words.PlugInToRebind.String())
		return
	}
	t.asking, t.slot, t.promptEnds = true, slot, at+promptTime
	t.say(promptsFor(slot.Device).Waiting.String())
}

func (t *controlsTab) advance(until time.Duration) {
	if t.asking && until > t.promptEnds {
		t.cancel()
	}
}

func (t *controlsTab) cancel() {
	t.asking = false
	t.say(words.NothingChanged.String())
}

// capture takes every action while a prompt is open.
func (t *controlsTab) capture(action input.Action) (reply screens.Reply, taken bool) {
	if !t.asking {
		return reply, false
	}
	control, label := action.Control, t.Devices.Label(action.Device, action.Control)
	purpose, reserved := purposeOf(action)
	switch {
	case action.OneButton: // it has no other way to say no
		t.cancel()
	case control == input.NoControl:
	case devices.TogglesPause(action), !t.slot.Device.Has(control):
		t.cancel()
	case t.slot.Device.IsPad() && action.Device != t.slot.Device:
		t.refuse(words.WrongPad(t.Devices.Name(t.slot.Device)))
	case reserved:
		t.refuse(words.Reserved(label, purpose))
	default:
		t.bind(control, label)
		reply.Answered = !t.asking
	}
	return reply, true
}

// purposeOf is what an action's control is kept for, if it cannot be bound.
func purposeOf(action input.Action) (purpose words.Purpose, reserved bool) {
	_, reserved = input.Reserved(action.Control)
	switch action.Verb {
	case input.ToggleMute: // also where the layout has its M
		return words.ForMuting, true
	case input.ToggleOverlay:
		return words.ForFigures, true
	case input.ToggleMotion:
		return words.ForMotion, reserved
	case input.ToggleFullscreen:
		return words.ForFullscreen, reserved
	default:
		return words.ForTheSystem, reserved
	}
}

// bind settles a clash within one device by a swap. It never takes a key from the other player.
func (t *controlsTab) bind(control input.Control, label string) {
	bindings := &t.prefs.Bindings
	rival, clash := bindings.Rival(t.slot, control)
	if clash && rival.Device != t.slot.Device {
		t.refuse(words.KeyTaken(words.Verbs[rival.Verb].String(), t.Devices.Name(rival.Device)))
		return
	}
	message := words.Bound(words.Verbs[t.slot.Verb].String(), label)
	if clash {
		left := slices.DeleteFunc(slices.Clone(bindings.Controls(rival)), func(c input.Control) bool { return c == control })
		if len(left) == 0 {
			left = bindings.Controls(t.slot)
		}
		message = words.BoundBySwap(words.Verbs[t.slot.Verb].String(), label, words.Verbs[rival.Verb].String(), t.Devices.Label(rival.Device, left[0]))
		bindings.Set(rival, left...)
	}
	bindings.Set(t.slot, control)
	bindings.GiveWay()
	t.asking = false
	t.say(message)
	t.Feedback.Tick()
}
