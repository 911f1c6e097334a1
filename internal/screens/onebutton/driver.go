// Package onebutton lets someone with a single button work every screen. It stands between the
// input and the screens: it steps the focus as time passes, and tells a press from a hold.
package onebutton

import (
	"slices"
	"time"

	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/screens"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

const (
	// A device that has been steered is an ordinary one for this long, so that a helper can use it.
	steeredTime = 5 * time.Second
	// A pointer has been steered once it has gone this far. A switch nudges the mouse that it is wired to.
	steeredDistance = 24
)

// Driver turns the presses and holds of one-button players, and the passing of time, into actions.
type Driver struct {
	screens.Kit
	prefs *prefs.Prefs
	// goHome shows the title.
	goHome func()

	screen  screens.Screen
	players []*player
	// lead is whose focus steps in a menu that has only one. Anyone else's input takes it away.
	lead    input.Device
	offer   offer
	pointer draw.Vec
}

// A player is the state of one device.
type player struct {
	device       input.Device
	steeredUntil time.Duration
	stepper
	hold
	lifted   hold // the last one, in case its end was only a bounce
	liftedAt time.Duration
}

func (p *player) letGo() { p.hold, p.stepping = hold{}, false }

// New returns a driver whose focus is already stepping, if the settings have a one-button player.
func New(kit screens.Kit, prefs *prefs.Prefs, goHome func()) *Driver {
	d := &Driver{Kit: kit, prefs: prefs, goHome: goHome}
	kit.Devices.ReportLifts()
	for _, device := range input.Devices() {
		d.players = append(d.players, &player{device: device})
	}
	if p := d.player(d.firstUser()); p != nil {
		d.wake(p, 0)
	}
	return d
}

// player is nil for input.NoDevice.
func (d *Driver) player(device input.Device) *player {
	for _, p := range d.players {
		if p.device == device {
			return p
		}
	}
	return nil
}

// firstUser is a device that the settings give to a one-button player, or input.NoDevice.
func (d *Driver) firstUser() input.Device {
	if d.prefs.Switch.Device != input.NoDevice {
		return d.prefs.Switch.Device
	}
	for _, seated := range d.prefs.Lineup {
		if d.prefs.HasOneButton(seated.Device) {
			return seated.Device
		}
	}
	return input.NoDevice
}

// Show tells the driver that a screen has come on show. What was begun on the last one does not carry over.
func (d *Driver) Show(screen screens.Screen) {
	d.screen = screen
	for _, p := range d.players {
		p.spent, p.lifted.spent = true, true
		if p.stepping {
			p.start(d.Now(), d.hop())
		}
	}
	if d.isOnBoard() {
		d.offer = offer{}
	}
}

func (d *Driver) isOnBoard() bool { return d.screen.Traits().Board != nil }

// Filter sees each action before the screen does. It returns the action that the screen is to get in its place, if any.
func (d *Driver) Filter(action input.Action) (_ input.Action, passes bool) {
	d.followOffer(action)
	switch p := d.player(action.Device); {
	case action.Verb == input.Lift:
		return d.lift(action)
	case action.Verb == input.Blur: // the window will not hear a button come up
		for _, p := range d.players {
			p.letGo()
		}
	case action.Verb == input.Unplug:
		p.letGo()
	case action.Verb == input.Type:
		return action, !d.isPressing()
	case action.Verb == input.Point && !d.steers(action):
		return action, !d.player(input.Mouse).stepping
	case action.Verb == input.Press && d.isOnlyButton(p, action):
		return d.press(p, action)
	case action.Verb <= input.Press, action.Verb == input.Point, action.Verb == input.Back, action.Verb == input.Start:
		d.giveWay(p, action)
	}
	return action, true
}

// steers reports whether the pointer has really been moved. Its first report only says where it lies.
func (d *Driver) steers(action input.Action) bool {
	at, from := ui.Pointer(action), d.pointer
	moved := from != draw.Vec{} && at.Sub(from).Len() >= steeredDistance
	if moved || from == (draw.Vec{}) {
		d.pointer = at
	}
	return moved
}

func (d *Driver) isOnlyButton(p *player, action input.Action) bool {
	if board := d.screen.Traits().Board; board != nil {
		return board.HasOneButton(action.Device)
	}
	if p == nil || !d.prefs.HasOneButton(p.device) || action.At < p.steeredUntil {
		return false
	}
	return action.Control == d.Devices.Control(p.device, input.Press) || !d.Devices.GoesBack(action)
}

// giveWay stops the stepping for someone who has used an ordinary control.
func (d *Driver) giveWay(user *player, action input.Action) {
	isSteering := action.Verb.Moves() || action.Verb == input.Point
	if user != nil && isSteering && !d.isOnBoard() {
		user.steeredUntil = action.At + steeredTime
	}
	d.lead = input.NoDevice
	for _, p := range d.players {
		if p == user || !d.hasOwnFocus(p.device) {
			p.stepping = false
		}
	}
}

func (d *Driver) hasOwnFocus(device input.Device) bool {
	cards := d.screen.Traits().Cards
	return cards != nil && cards.HasOwnFocus(device)
}

// Due returns the next action that time alone brings before a moment. Call it until there is none.
func (d *Driver) Due(until time.Duration) (_ input.Action, isDue bool) {
	d.settleOffer(until)
	for _, p := range d.players {
		if p.isRunning() && p.since+holdTime < until {
			return d.held(p), true
		}
		if d.isStepping(p) && !p.isDown() && p.next < until {
			return input.Action{At: p.step(until, d.hop(), d.UI.Stops()), Verb: input.Next, Device: p.device}, true
		}
	}
	return input.Action{}, false
}

// IsBusy reports whether something will come due with no more input.
func (d *Driver) IsBusy() bool {
	return d.offer.isOpen() || slices.ContainsFunc(d.players, func(p *player) bool { return d.isStepping(p) || p.isRunning() })
}
