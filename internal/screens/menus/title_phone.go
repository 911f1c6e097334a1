package menus

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/text/words"
)

// ShowPhone implements screens.Remote. A phone can pick a game, and nothing else that is on the title.
func (t *title) ShowPhone(phone input.Device) view.State {
	card := view.Card{Name: "games", Heading: words.PhonePickAGame.String()}
	for _, c := range cards {
		card.Choices = append(card.Choices, view.Choice{Control: t.PhoneControl(c.name), Label: c.label.String(), Picture: t.PhonePicture("title "+string(c.name), c.picture)})
	}
	seat := t.Devices.Seats().SeatOf(phone)
	if seat == game.Nobody {
		seat = game.Seat(phone - input.Phone1)
	}
	return view.State{Seat: seat, Card: &card}
}
