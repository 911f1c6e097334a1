package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
)

// stepPlayer gives the seat to the next player of the roster who is not ready in another, or to somebody new.
func (t *table) stepPlayer(seat game.Seat, step int) {
	s := &t.seats[seat]
	t.inviteBack(s.Player)
	var choices []seating.Player
	for _, entry := range t.roster {
		other := t.elsewhere(seat, entry.Name)
		if entry.Name != "" && (other == game.Nobody || !t.seats[other].pressed && !isGuest(entry.Player())) {
			choices = append(choices, entry.Player())
		}
	}
	isSitting := func(p seating.Player) bool { return p.Name.Is(s.Name) }
	if !slices.ContainsFunc(choices, isSitting) {
		choices = append(choices, s.Player)
	}
	isNew := isGuest(s.Player) && !t.book.CareerOf(s.Name).HasPlayed
	if !isNew || len(choices) == 1 {
		choices = append(choices, t.stranger(seat))
	}
	if isNew {
		t.forget(seat)
	}
	s.give(next(choices, choices[slices.IndexFunc(choices, isSitting)], step))
	t.moveInvitation(seat)
}

// moveInvitation leaves a guest in any invitation of the seat's player, who has come on another device.
func (t *table) moveInvitation(seat game.Seat) {
	other := t.elsewhere(seat, t.seats[seat].Name)
	if other == game.Nobody || t.seats[other].pressed {
		return
	}
	invitation, standIn := &t.seats[other], seating.Player{}
	if invitation.IsPerson() {
		standIn = t.guest(other)
	}
	invitation.give(standIn)
	invitation.movedAway, invitation.expected = t.seats[seat].Name, false
}

// inviteBack undoes moveInvitation, for a player who is about to give up their seat.
func (t *table) inviteBack(player seating.Player) {
	seat := t.find(func(s *sitter) bool { return !s.isReady() && s.movedAway.Is(player.Name) })
	if seat != game.Nobody {
		t.seats[seat].give(player)
		t.seats[seat].expected = t.seats[seat].IsEmpty()
	}
}

// rename takes a typed name. One that the roster knows calls that person up. Any other keeps
// the seat's own face and help, and never those of someone whom a slip called up.
func (t *table) rename(seat game.Seat, typed seating.Name) {
	s := &t.seats[seat]
	if typed == "" && s.IsPerson() {
		typed = seating.DefaultName(seat)
	}
	if s.Name.Is(typed) {
		s.Name, s.expected, s.movedAway, s.wanted = typed, !s.pressed, "", ""
		return
	}
	t.inviteBack(s.Player)
	own, name := s.Player, t.freeName(seat, typed)
	stored, known := t.roster.Find(name)
	switch isRespelling := !known && name == typed; {
	case s.replaced != nil:
		own = *s.replaced
	case isRespelling, isGuest(own), s.wanted != "":
		t.forget(seat)
	}
	if known {
		s.give(stored.Player())
		s.replaced = &own
	} else {
		own.Name = name
		s.give(own)
	}
	if name != typed {
		s.wanted = typed
	}
	t.moveInvitation(seat)
}

// freeName numbers a name that another seat has. But someone who is here, and
// types the name on an invitation from last time, is that person on another device.
func (t *table) freeName(seat game.Seat, typed seating.Name) seating.Name {
	other := t.elsewhere(seat, typed)
	if other != game.Nobody && t.seats[seat].pressed && !t.seats[other].pressed && !t.seats[other].expected {
		return typed
	}
	return typed.Numbered(func(name seating.Name) bool { return t.elsewhere(seat, name) != game.Nobody })
}

// dropNumbers gives namesakes the names that have come free, as when two people type each other's.
func (t *table) dropNumbers() {
	for seat := range game.Seat(game.MaxSeats) {
		if wanted := t.seats[seat].wanted; wanted != "" && t.elsewhere(seat, wanted) == game.Nobody {
			t.rename(seat, wanted)
		}
	}
}
