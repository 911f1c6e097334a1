package lobby

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
)

// The controls that only a phone has.
const (
	otherGame view.Control = "games"
	change    view.Control = "change"
	walkOut   view.Control = "leave"
)

// seatPhones gives each phone that is ready a seat, in the order of joining. Those that this game has no use for wait for the next.
func (l *lobby) seatPhones() {
	before := l.seats
	for seat := range game.Seat(game.MaxSeats) {
		if l.seats[seat].Device.IsPhone() && (!l.Phones.IsOn() || !l.hasUseFor(seat)) {
			l.closePage(seat)
			l.leave(seat)
		}
	}
	for _, guest := range l.Phones.Guests() {
		if l.Phones.IsPresent(guest.Device) && !l.isReady(guest.Device) {
			l.seatGuest(guest)
		}
	}
	if l.seats != before {
		l.settle()
	}
}

func (l *lobby) seatGuest(guest *room.Guest) {
	seat := l.SeatFor(guest.Device)
	if seat == game.Nobody {
		return
	}
	if old := &l.seats[seat]; old.Device != guest.Device && old.Name.Is(guest.Name) {
		l.Phones.Remove(old.Device) // its player has come back on this one
	}
	l.closePage(seat)
	l.bring(guest.Player, seat)
	l.handOf(guest.Device)
	l.greet(seat)
}

// SeatFor is the seat that a phone has or would take, or game.Nobody. Phones that are joining at once are each promised
// another while there are enough. One that has gone silent keeps its seat from all but its own player.
func (l *lobby) SeatFor(phone input.Device) game.Seat {
	if seat := l.seatOf(phone); seat != game.Nobody {
		return seat
	}
	ahead, name := 0, seating.Name("")
	for _, guest := range l.Phones.Guests() {
		if guest.Device == phone {
			name = guest.Name
			break
		}
		if guest.IsJoining() && l.seatOf(guest.Device) == game.Nobody {
			ahead++
		}
	}
	own := l.find(func(s *sitter) bool { return !s.isReady() && s.Name.Is(name) && !l.Phones.Guest(s.Device).IsAwake() })
	if own != game.Nobody && l.hasUseFor(own) {
		return own
	}
	promised := game.Nobody
	for seat := range game.Seat(game.MaxSeats) {
		if s := &l.seats[seat]; ahead >= 0 && l.hasUseFor(seat) && !s.isReady() && l.Phones.Guest(s.Device) == nil {
			promised = seat
			ahead--
		}
	}
	return promised
}

// HasSeated reports whether someone of that name is ready.
func (l *lobby) HasSeated(name seating.Name) bool {
	return l.has(func(s *sitter) bool { return s.pressed && s.Name.Is(name) })
}

// bring seats a player who has said on their phone who they are.
func (t *table) bring(player seating.Player, seat game.Seat) {
	if _, known := t.roster.Find(player.Name); t.seats[seat].Device == player.Device && !known {
		t.forget(seat) // it was a slip of the thumb
	}
	t.seats[seat] = sitter{}
	if invited := t.elsewhere(seat, player.Name); invited != game.Nobody && !t.seats[invited].isReady() && !t.seats[invited].Device.IsPhone() {
		t.seats[invited] = sitter{}
	}
	if player.Name == "" {
		player.Name = t.guest(seat).Name
	}
	player.Name = player.Name.Numbered(func(name seating.Name) bool { return t.elsewhere(seat, name) != game.Nobody })
	stored, _ := t.roster.Find(player.Name)
	player.Help = stored.Help
	t.seats[seat] = sitter{Player: player, pressed: true}
}

// tellGuests lets a phone keep what was done to its card at the computer.
func (l *lobby) tellGuests() {
	for _, s := range l.seats {
		if guest := l.Phones.Guest(s.Device); guest != nil && guest.IsReady && s.pressed {
			guest.Player = s.Player
		}
	}
}

func (l *lobby) isAnyoneJoining() bool {
	return slices.ContainsFunc(l.Phones.Guests(), (*room.Guest).IsJoining)
}

// ShowPhone implements screens.Remote.
func (l *lobby) ShowPhone(phone input.Device) view.State {
	seat := l.seatOf(phone)
	if seat == game.Nobody {
		return screens.ShowFull()
	}
	name, rule := l.subject()
	card := view.Card{Name: "lobby", Heading: name.String(), Lines: []string{rule.String()}, Face: l.PhoneFace(seat, l.seats[seat].Player)}
	if text, isProblem := l.status(); isProblem || l.waiting {
		card.Lines = []string{text}
	} else if open := l.openCard(); open != game.Nobody {
		card.Lines = []string{words.LobbyWaitsForCard(l.shownName(open))}
	} else if l.isAnyoneJoining() {
		card.Lines = append(card.Lines, words.PhoneStillJoining.String())
	}
	if warning := l.savedRunWarning(); warning != "" {
		card.Lines = append(card.Lines, warning)
	}
	for other := range game.Seat(game.MaxSeats) {
		if l.seats[other].isReady() && !l.isAlone() {
			card.Ranking = append(card.Ranking, view.Row{Seat: other, Name: l.shownName(other), Value: words.Ready.String()})
		}
	}
	if l.isChoosingRival() && l.allowsSolo() {
		card.Choices = []view.Choice{{Control: "solo", Label: words.Solo.String()}}
	}
	if l.isChoosingRival() {
		card.Choices = append(card.Choices, view.Choice{Control: "versus", Label: words.Bots[l.prefs.Bot].Versus.String()})
	}
	l.PhoneButton(&card, startID.Name, words.Start.String())
	card.Buttons = append(card.Buttons,
		view.Button{Control: otherGame, Label: words.PhoneOtherGame.String()},
		view.Button{Control: change, Label: words.PhoneChange.String()})
	if slices.ContainsFunc(l.Phones.Guests(), func(g *room.Guest) bool { return l.seatOf(g.Device) == game.Nobody && g.IsAwake() && !g.IsJoining() }) {
		card.Buttons = append(card.Buttons, view.Button{Control: walkOut, Label: words.Leave.String()}) // to make room
	}
	return screens.ShowCard(seat, card)
}

// HearPhone implements screens.Remote.
func (l *lobby) HearPhone(phone input.Device, message view.Message, at time.Duration) (reply screens.Reply) {
	switch {
	case message.Kind != view.Press:
		return reply
	case message.Control == change:
		l.Phones.Guest(phone).IsReady = false
	case message.Control == walkOut:
		l.vacate(l.seatOf(phone))
	case message.Control != otherGame:
		h := l.handOf(phone)
		h.focus.MoveTo(ui.ID{Name: ui.Name(message.Control)})
		reply = l.Run(&h.focus, input.Action{At: at, Verb: input.Press, Device: phone})
		h.focus.MoveTo(startID)
	case !l.isHeldUp(phone):
		reply = screens.Go(screens.Title)
	}
	l.settle()
	return reply
}
