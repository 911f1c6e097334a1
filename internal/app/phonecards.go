package app

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// cardFor is what a phone shows when the screen has nothing for it.
func (a *App) cardFor(guest *room.Guest) view.State {
	seat := a.seatOf(guest.Device)
	switch {
	case guest.Device == input.NoDevice:
		return screens.ShowFull()
	case !guest.IsReady:
		return a.joinCard(guest)
	case seat == game.Nobody:
		card := view.Card{Name: "wait", Heading: words.PhoneWait.String(), Lines: []string{words.PhoneNextSeat.String()}}
		return view.State{Seat: seat, Card: &card}
	}
	return screens.ShowCard(seat, view.Card{Name: "wait", Heading: words.PhoneWait.String()})
}

func (a *App) joinCard(guest *room.Guest) view.State {
	seat := a.likelySeat(guest.Device)
	join := view.Join{Face: int(guest.Face), Name: string(guest.Name), Placeholder: words.PageName.String()}
	for face := range seating.Face(len(seating.FaceNames)) {
		join.Faces = append(join.Faces, a.kit.PhoneFace(seat, seating.Player{Face: face}))
	}
	for _, entry := range a.roster.Roster {
		if entry.Name != "" && !a.isTaken(entry.Name) {
			join.Roster = append(join.Roster, view.Choice{
				Control: room.CallUp(entry.Name), Label: entry.Name.Shown(), Picture: a.kit.PhoneFace(seat, entry.Player()), Chosen: entry.Name == guest.Name,
			})
		}
	}
	ready := view.Button{Control: room.Ready, Label: words.Ready.String(), Go: true}
	return screens.ShowCard(seat, view.Card{Name: "join", Heading: words.PhoneWelcome.String(), Join: &join, Buttons: []view.Button{ready}})
}

// A host is a screen at which a phone that gets ready takes a seat.
type host interface {
	// SeatFor is the one that it would take now, or game.Nobody.
	SeatFor(phone input.Device) game.Seat
	// HasSeated reports whether someone of that name is here already.
	HasSeated(seating.Name) bool
}

// likelySeat gives a player their colour before they sit down.
func (a *App) likelySeat(phone input.Device) game.Seat {
	seat := a.seatOf(phone)
	if h, ok := a.stack[0].(host); ok {
		seat = h.SeatFor(phone)
	}
	if seat == game.Nobody {
		return game.Seat(phone - input.Phone1)
	}
	return seat
}

func (a *App) isTaken(name seating.Name) bool {
	h, ok := a.stack[0].(host)
	return ok && h.HasSeated(name) || slices.ContainsFunc(a.kit.Phones.Guests(), func(g *room.Guest) bool { return a.kit.Phones.IsPresent(g.Device) && g.Name.Is(name) })
}
