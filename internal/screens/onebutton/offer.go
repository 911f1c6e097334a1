package onebutton

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// switchTime is how long a button is held to switch one button on or off.
const switchTime = 3 * time.Second

// An offer is any button that went down where holding it switches one button on or off.
// Its press has its usual effect meanwhile, since nobody else should have to wait for theirs.
type offer struct {
	button   input.Switch
	since    time.Duration
	turnsOff bool
	pointer  draw.Vec
	before   setting.Settings // to undo that usual effect
}

func (o *offer) isOpen() bool { return o.button != input.Switch{} }

func (d *Driver) isAtHome() bool { return d.screen.Traits().IsHome }

// invites includes a press in the lobby, because that is where someone who taps such a button first ends up.
func (d *Driver) invites(action input.Action) bool {
	return d.isAtHome() || d.screen.Traits().TakesSeats && action.Verb == input.Press && !d.wantsKeys() && !d.prefs.HasOneButton(action.Device)
}

// holdTurnsOff is false for a one-key device that has only been tried, which a hold makes the one button.
func (d *Driver) holdTurnsOff(device input.Device) bool {
	return d.prefs.HasOneButton(device) && (d.prefs.Lineup.SeatOf(device) != game.Nobody || device == d.prefs.Switch.Device)
}

// followOffer keeps an offer open only while its button is down and nothing else is going on.
func (d *Driver) followOffer(action input.Action) {
	o := &d.offer
	switch {
	case action.Verb == input.Lift:
		if lifts(action, o.button) {
			*o = offer{}
		}
	case action.Verb == input.Blur, action.Verb == input.Unplug && action.Device == o.button.Device,
		action.Verb == input.Point && o.button.Device == input.Mouse && ui.Pointer(action).Sub(o.pointer).Len() >= steeredDistance:
		*o = offer{}
	case action.Control != input.NoControl && input.SwitchOf(action) != o.button:
		d.openOffer(action)
	}
}

func (d *Driver) openOffer(action input.Action) {
	d.offer = offer{}
	if d.invites(action) {
		d.offer = offer{
			button: input.SwitchOf(action), since: action.At, pointer: ui.Pointer(action), before: d.prefs.Settings,
			turnsOff: action.Verb == input.Press && d.holdTurnsOff(action.Device),
		}
	}
}

func (d *Driver) settleOffer(until time.Duration) {
	o := d.offer
	if !o.isOpen() || o.since+switchTime >= until {
		return
	}
	d.offer, d.prefs.Settings = offer{}, o.before
	p, news := d.player(o.button.Device), words.OneButtonIsOn
	if o.turnsOff {
		d.switchOff(p.device)
		p.letGo()
		news = words.OneButtonIsOff
	} else {
		d.prefs.Switch = o.button
		p.hold, p.steeredUntil = hold{control: o.button.Control, onLift: wakes, spent: true}, 0
		d.wake(p, until)
	}
	d.prefs.Commit()
	d.Feedback.Tick()
	d.goHome()
	d.prefs.Announce(news.String()) // last, as a screen that closes may have news of its own
}

// switchOff undoes each of the ways in which a device can be a one-button one.
func (d *Driver) switchOff(device input.Device) {
	s := &d.prefs.Settings
	if device == s.Switch.Device {
		s.Switch = input.Switch{}
	}
	seat := s.Lineup.SeatOf(device)
	if seat == game.Nobody {
		return
	}
	s.Handicaps[seat].OneButton = false
	if keys := s.Lineup.FreeKeys(); device.IsOneKey() && s.Lineup.SeatOf(keys) == game.Nobody {
		s.Lineup[seat] = seating.Person(keys)
	}
}
