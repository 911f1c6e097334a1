package menus

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/miniature"
)

// ShowPhone implements screens.Remote. A phone can pick a game, and nothing else that is on the title.
func (t *title) ShowPhone(phone input.Device) view.State {
	card := view.Card{Name: "games", Heading: words.PhonePickAGame.String()}
	for _, mode := range cardOrder {
		card.Choices = append(card.Choices, view.Choice{
			Control: t.PhoneControl(cardName(mode)), Label: words.Modes[mode].Name.String(), Picture: t.PhonePicture(mode.String(), miniature.Of(mode).Draw),
		})
	}
	card.Choices = append(card.Choices, view.Choice{Control: t.PhoneControl("party"), Label: words.Party.String(), Picture: t.PhonePicture("party", miniature.Podium)})
	seat := t.Devices.Seats().SeatOf(phone)
	if seat == game.Nobody {
		seat = game.Seat(phone - input.Phone1)
	}
	return view.State{Seat: seat, Card: &card}
}
