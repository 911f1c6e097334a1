package app

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// A menu that is not live may still change by itself for this long after something has happened, as when it
// stops ignoring presses. After that the phones keep the cards that they have, and a frame spends nothing on them.
const cardsSettle = 2 * time.Second

// A cardClock says when the phones' cards may have changed.
type cardClock struct {
	stirred time.Duration
	wasLive bool
}

// turnPhonesOn is for a flag. The screen that the game opens on may have no place to say what went wrong.
func (a *App) turnPhonesOn() {
	a.kit.Phones.TurnOn()
	if trouble, found := a.kit.PhoneTrouble(); found {
		a.Warn(words.Notice{Template: trouble.What})
	}
}

func (a *App) remember(player seating.Player) {
	a.roster.Remember(player, records.DayOf(a.desktop.Today()))
	a.roster.Commit()
}

// hearPhones gives what they have sent this frame's millisecond. Its arrival woke the loop, as a key's does.
func (a *App) hearPhones() {
	if !a.kit.Phones.IsOn() {
		return
	}
	a.advance(a.now)
	var playing seating.Lineup // the seats that a new scan takes over if their phones are silent
	h, isHost := a.stack[0].(host)
	if first := a.stack[0].Traits(); !first.TakesSeats && !first.IsHome || isHost && h.SeatFor(input.NoDevice) == game.Nobody {
		playing = a.kit.Devices.Seats()
	}
	a.kit.Phones.Poll(playing)
}

// showPhones ends a frame, so that the phones see what it changed.
func (a *App) showPhones(touched bool) {
	if !a.kit.Phones.IsOn() {
		return
	}
	live := a.traits().Live
	if touched && !live || live != a.cards.wasLive {
		a.cards = cardClock{a.now, live}
	}
	settled := a.now-a.cards.stirred >= cardsSettle
	for _, guest := range a.kit.Phones.Guests() {
		if !settled || live && guest.IsReady && a.seatOf(guest.Device) != game.Nobody {
			a.kit.Phones.Show(guest, a.stateOf(guest))
		}
	}
}

func (a *App) stateOf(guest *room.Guest) (state view.State) {
	words.In(guest.Language, func() {
		if remote, ok := a.top().(screens.Remote); ok && guest.IsReady {
			state = remote.ShowPhone(guest.Device)
		}
		if state == (view.State{}) {
			state = a.cardFor(guest)
		}
		if card := state.Card; card != nil && card.Face == "" && state.Seat != game.Nobody {
			card.Face = a.kit.PhoneFace(state.Seat, guest.Player)
		}
		state.Kit = art.Kit(a.ui.Theme, a.kit.Effects)
	})
	return state
}

// offers reports whether a state has a control.
func offers(state view.State, control view.Control) bool {
	card := state.Card
	if card == nil || control == "" {
		return state.Board != nil && control == view.Pause
	}
	isChoice := func(c view.Choice) bool { return c.Control == control }
	return slices.ContainsFunc(card.Buttons, func(b view.Button) bool { return b.Control == control }) ||
		slices.ContainsFunc(card.Choices, isChoice) || card.Join != nil && slices.ContainsFunc(card.Join.Roster, isChoice)
}

// HasPhones reports whether they are on, and so may be watching a game whose window is minimised.
func (a *App) HasPhones() bool { return a.kit.Phones.IsOn() }

// A doorman is the app as a room.Listener.
type doorman struct{ *App }

func (d doorman) Opened(url string) { d.log.Phones(url) }

func (d doorman) Changed(phone input.Device, change room.Change) {
	d.cards.stirred = d.now
	d.log.Phone(string(change), d.seatOf(phone))
	if change == room.Lost && phone != input.NoDevice {
		d.navigate(d.top().Handle(input.Action{At: d.now, Verb: input.Unplug, Device: phone}))
	}
}

func (d doorman) Heard(guest *room.Guest, message view.Message) {
	d.cards.stirred = d.now
	switch remote, isRemote := d.top().(screens.Remote); {
	case message.Kind == view.Press && !offers(d.stateOf(guest), message.Control):
	case !guest.IsReady:
		guest.Introduce(message, &d.roster.Roster)
	case isRemote:
		reply := remote.HearPhone(guest.Device, message, d.now)
		reply.At = d.now
		d.navigate(reply)
		d.follow()
	}
}

func (a *App) seatOf(phone input.Device) game.Seat { return a.kit.Devices.Seats().SeatOf(phone) }
