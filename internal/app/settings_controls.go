package app

import (
	"fmt"
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/save/store"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A prompt gives up by itself, for someone who has no way to answer it.
const promptTime = 6 * time.Second

var verbNames = [...]string{"Up", "Left", "Down", "Right", "Tap"}

// controlsTab rebinds one device at a time.
type controlsTab struct {
	*App
	device input.Device

	asking     bool
	slot       input.Slot
	promptEnds time.Duration

	message string
	refused bool
}

func newControlsTab(a *App) controlsTab {
	t := controlsTab{App: a, device: input.WASD}
	if a.lastDevice.IsPad() || a.lastDevice.IsKeys() {
		t.device = a.lastDevice
	}
	return t
}

func (t *controlsTab) layout(rows *form, action input.Action) {
	p := &t.ui
	rows.gap = 6
	row := func(label string) ui.Row { return ui.Row{Rect: rows.next(50.75), Label: label} }

	if step := p.Stepper(row("Device"), t.deviceName(t.device)); step != 0 {
		devices := input.Devices()
		t.device = devices[cycle(slices.Index(devices, t.device), step, len(devices))]
		t.say("")
	}
	for _, verb := range t.device.Verbs() {
		slot, prompt := input.Slot{Device: t.device, Verb: verb}, ""
		if t.asking && slot == t.slot {
			prompt = t.join("Press a ", t.controlKind(), "…")
		}
		if p.Binding(row(verbNames[verb]), t.settings.Bindings.Controls(slot), prompt) {
			t.ask(slot, action.At)
		}
	}
	if t.device.IsPad() {
		t.percentRow(row("Stick dead zone"), &t.settings.DeadZone, store.MinDeadZone, store.MaxDeadZone)
	}
	if p.Button(rows.next(56), "Reset all controls") {
		defaults := store.Defaults()
		t.settings.Bindings, t.settings.DeadZone = defaults.Bindings, defaults.DeadZone
		t.say("Every device has its usual controls again.")
	}
	t.explain()
}

func (t *controlsTab) controlKind() string {
	if t.device.IsKeys() {
		return "key"
	}
	return "button"
}

func (t *controlsTab) explain() {
	p := &t.ui
	text, color, message := t.aside(t.deviceName(t.device), p.Panel), p.Tile, t.message
	switch {
	case t.refused:
		color = p.Alert
	case message == "" && !t.mapper.Present(t.device):
		message = "Not plugged in."
	case message == "":
		message = t.join("Pick an action, then press the ", t.controlKind(), " you want for it.")
	}
	if t.device != input.Mouse {
		t.drawControls(lineup.Person(t.device), draw.Centered(text.At(0.5, 0), 192, 28).Move(0, 76))
		text.Y += 116
	}
	text.Y += p.Paragraph(text, message, 20, color, draw.AlignLeft) + 20
	if t.asking {
		p.Paragraph(text, "To cancel, press Esc or Start, or wait.", 17, p.Quiet, draw.AlignLeft)
	} else if unmapped := t.desktop.UnmappedPads(); !t.mapper.Present(t.device) && t.message == "" && len(unmapped) > 0 {
		advice := fmt.Sprintf("%s has no mapping. Add one to gamecontrollerdb.txt, beside settings.toml.", shorten(unmapped[0], 32))
		p.Paragraph(text, advice, 17, p.Quiet, draw.AlignLeft)
	}
}

func (t *controlsTab) say(message string)    { t.message, t.refused = message, false }
func (t *controlsTab) refuse(message string) { t.message, t.refused = message, true }

func (t *controlsTab) ask(slot input.Slot, at time.Duration) {
	if !t.mapper.Present(slot.Device) {
		t.refuse("Plug this pad in to change its buttons.")
		return
	}
	t.asking, t.slot, t.promptEnds = true, slot, at+promptTime
	t.say("Waiting for the new " + t.controlKind() + ".")
}

func (t *controlsTab) advance(until time.Duration) {
	if t.asking && until > t.promptEnds {
		t.cancel()
	}
}

func (t *controlsTab) cancel() {
	t.asking = false
	t.say("Nothing was changed.")
}

// capture takes every action while a prompt is open, and reports whether it did.
func (t *controlsTab) capture(action input.Action) bool {
	if !t.asking {
		return false
	}
	control, label := action.Control, t.ui.Layout.Label(action.Control)
	purpose, reserved := input.Reserved(control)
	if action.Verb == input.ToggleMute {
		purpose, reserved = "mutes the sound", true // also where the layout has its M
	}
	if action.Verb == input.ToggleOverlay {
		purpose, reserved = "shows the frame figures", true
	}
	switch {
	case control == input.NoControl:
	case togglesPause(action), !t.slot.Device.Has(control):
		t.cancel()
	case t.slot.Device.IsPad() && action.Device != t.slot.Device:
		t.refuse("That was another pad. Press a button on " + t.deviceName(t.slot.Device) + ".")
	case reserved:
		t.refuse(label + " " + purpose + ". Press another.")
	default:
		t.bind(control, label)
	}
	return true
}

// bind settles a clash within one device by a swap. It never takes a key from the other player.
func (t *controlsTab) bind(control input.Control, label string) {
	bindings := &t.settings.Bindings
	rival, clash := bindings.Rival(t.slot, control)
	if clash && rival.Device != t.slot.Device {
		t.refuse(fmt.Sprintf("That key is taken: it is %s for the %s. Press another, or change that one first.", verbNames[rival.Verb], t.deviceName(rival.Device)))
		return
	}
	message := fmt.Sprintf("%s is now %s.", verbNames[t.slot.Verb], label)
	if clash {
		left := slices.DeleteFunc(slices.Clone(bindings.Controls(rival)), func(c input.Control) bool { return c == control })
		if len(left) == 0 {
			left = bindings.Controls(t.slot)
		}
		message += fmt.Sprintf(" That was %s, so %[1]s is now %s.", verbNames[rival.Verb], t.ui.Layout.Label(left[0]))
		bindings.Set(rival, left...)
	}
	bindings.Set(t.slot, control)
	t.asking = false
	t.say(message)
	t.effects.Tick()
}
