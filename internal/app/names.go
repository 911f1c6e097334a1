package app

import (
	"cmp"
	"maps"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/save/store"
)

// Systems give no notice of a new layout. Asking allocates, so a match never does.
const layoutCheckEvery = time.Second

// keyboard is what the keys are called on this computer.
type keyboard struct {
	nextCheck   time.Duration
	deviceNames [input.Pad4 + 1]string
}

// readLayout reports whether the layout has changed.
func (a *App) readLayout() bool {
	if _, playing := a.screen.(*match); playing || a.now < a.keyboard.nextCheck {
		return false
	}
	a.keyboard.nextCheck = a.now + layoutCheckEvery
	layout := a.desktop.KeyboardLayout()
	maps.DeleteFunc(layout, func(_ input.Control, label string) bool { return !a.ui.Font.Has(label) })
	changed := !maps.Equal(layout, a.ui.Layout)
	a.ui.Layout = layout
	return changed
}

func (a *App) nameDevices() {
	names := &a.keyboard.deviceNames
	names[input.Mouse] = "Mouse"
	names[input.WASD] = a.nameKeys(input.WASD, "Left keys")
	names[input.Arrows] = a.nameKeys(input.Arrows, "Right keys")
	for pad := input.Pad1; pad <= input.Pad4; pad++ {
		names[pad] = "Pad " + strconv.Itoa(int(pad-input.Pad1)+1)
	}
}

// nameKeys names a set of keys by what is printed on them: WASD, or ZQSD in France.
func (a *App) nameKeys(device input.Device, otherwise string) string {
	labels := a.moveLabels(device)
	switch name := strings.Join(labels[:], ""); {
	case name == "UpLeftDownRight":
		return "Arrow keys"
	case utf8.RuneCountInString(name) == len(labels):
		return name + " keys"
	}
	return otherwise
}

func (a *App) moveLabels(device input.Device) (labels [4]string) {
	for verb := input.Up; verb.Moves(); verb++ {
		labels[verb] = a.ui.Layout.Label(a.control(device, verb))
	}
	return labels
}

// control is the one to show for a verb.
func (a *App) control(device input.Device, verb input.Verb) input.Control {
	return a.settings.Bindings.Controls(input.Slot{Device: device, Verb: verb})[0]
}

func (a *App) deviceName(device input.Device) string { return a.keyboard.deviceNames[device] }

func (a *App) controllerName(c lineup.Controller) string {
	switch {
	case c.IsBot:
		return [...]string{"Easy bot", "Normal bot", "Hard bot"}[c.Level]
	case c.Device == input.NoDevice:
		return "Nobody"
	}
	return a.deviceName(c.Device)
}

// seatName is who sits there: a bot by its level, and a person by the name that they gave, if any.
// The second of two namesakes gets a number, or the records could not tell them apart.
func (a *App) seatName(who party, seat game.Seat) string {
	name := cmp.Or(a.settings.Names[who.setupSeat(seat)], defaultName(who.setupSeat(seat)))
	if who.seats[seat].IsBot {
		name = a.controllerName(who.seats[seat])
	}
	if seat > 0 && strings.EqualFold(name, a.seatName(who, 0)) {
		return a.join(name, " 2")
	}
	return name
}

// savedName is a name from a file, which may have been edited to any length.
func savedName(name string) string { return shorten(name, store.LongestName+len(" 2")) }

func defaultName(seat game.Seat) string { return [...]string{"Player 1", "Player 2"}[seat] }

// handicapWords is short enough for one line of a panel.
func (a *App) handicapWords(config game.Config, seat game.Seat) (words string) {
	if points := config.HeadStart(seat); points > 0 {
		words = a.join(" · +", a.digits(points), " start")
	}
	if config.Handicaps[seat].ShortLockout {
		words = a.join(words, " · short lock")
	}
	if config.Handicaps[seat].HoldToMark {
		words = a.join(words, " · hold")
	}
	return strings.TrimPrefix(words, " · ")
}
