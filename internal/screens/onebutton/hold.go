package onebutton

import (
	"slices"
	"time"

	"numberhunt/input"
)

// holdTime pauses a match, and goes back from a menu.
const holdTime = 2 * time.Second

// A switch's contacts bounce as they close and open. Nobody lets go and presses again within bounceTime.
const bounceTime = 25 * time.Millisecond

// A hold is a one-button player's button while it is down. In a menu the focus waits for it,
// and the press counts when it comes up, or else going back would also press something.
type hold struct {
	control input.Control
	since   time.Duration
	onLift  liftMeaning
	spent   bool // it has done all that it will
}

// liftMeaning is what letting go does before the time is up.
type liftMeaning int

const (
	passedOn liftMeaning = iota // nothing, as the screen has had the press
	wakes
	presses
)

func (h *hold) isDown() bool    { return h.control != input.NoControl }
func (h *hold) isRunning() bool { return h.isDown() && !h.spent }

func (d *Driver) press(p *player, action input.Action) (_ input.Action, passes bool) {
	if action.Control == input.NoControl { // a repeat
		return action, true
	}
	if action.Control == p.lifted.control && action.At < p.liftedAt+bounceTime {
		p.hold = p.lifted // it is the same press, going on
		return action, false
	}
	p.hold = hold{control: action.Control, since: action.At, onLift: d.meaningFor(p)}
	action.OneButton = d.isOnBoard()
	return action, p.onLift == passedOn
}

func (d *Driver) meaningFor(p *player) liftMeaning {
	isCards := d.screen.Traits().Cards != nil
	lead := d.player(d.lead)
	switch {
	case d.isOnBoard(), lead == nil && d.wantsKeys():
		return passedOn
	case isCards && !d.hasOwnFocus(p.device), isCards && p.stepping, !isCards && lead != nil && lead.stepping:
		return presses
	}
	return wakes
}

// wantsKeys reports a screen on which a one-button player's key may be someone else's letter or new binding.
func (d *Driver) wantsKeys() bool {
	traits := d.screen.Traits()
	return traits.TakesText || traits.AwaitsKey
}

// isPressing reports whether a key is down as a button, so that what it types is not meant.
func (d *Driver) isPressing() bool {
	return slices.ContainsFunc(d.players, func(p *player) bool { return p.isDown() && p.onLift != passedOn && p.device.Has(input.KeySpace) })
}

func (d *Driver) lift(action input.Action) (_ input.Action, passes bool) {
	for _, p := range d.players {
		if !p.isDown() || !lifts(action, input.Switch{Device: p.device, Control: p.control}) {
			continue
		}
		ended := p.hold
		p.hold, p.lifted, p.liftedAt = hold{}, ended, action.At
		if ended.onLift == passedOn {
			break
		}
		p.lifted.spent = true
		d.wake(p, action.At)
		action.Device, action.OneButton = p.device, true
		if ended.onLift == presses {
			action.Verb = input.Press
		} else {
			action.Verb, action.Control = input.Other, input.NoControl // the screen still learns that someone is there
		}
		if ended.onLift == wakes && !ended.spent {
			d.Feedback.Tick()
		}
		return action, !ended.spent
	}
	return action, d.screen.Traits().TakesLifts
}

// lifts reports whether a Lift is of that button. Only a pad's says which device it is from.
func lifts(lift input.Action, button input.Switch) bool {
	return lift.Control == button.Control && (!button.Device.IsPad() || lift.Device == button.Device)
}

// held ends a hold that has had its time.
func (d *Driver) held(p *player) input.Action {
	p.spent = true
	action := input.Action{At: p.since + holdTime, Verb: input.Back, Device: p.device, OneButton: true}
	if d.isOnBoard() {
		action.Verb = input.Hold
	} else if d.isAtHome() {
		action.Verb = input.Other // there is no further back, and the hold may go on to switch one button off
	}
	d.wake(p, action.At)
	return action
}
