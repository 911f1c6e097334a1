package screens

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Remote is a screen that phones can work. What it shows a phone is its allow-list: the app passes on
// a press only if the phone's state has that control. On any other screen a phone can only wait.
type Remote interface {
	// ShowPhone is called in the phone's own language, and changes nothing. It is the zero State for a phone that has no part here.
	ShowPhone(phone input.Device) view.State
	HearPhone(phone input.Device, message view.Message, at time.Duration) Reply
}

// ShowCard is the state of a phone that has a seat, and the zero State for game.Nobody.
func ShowCard(seat game.Seat, card view.Card) view.State {
	if seat == game.Nobody {
		return view.State{}
	}
	return view.State{Seat: seat, Card: &card}
}

// ShowFull is the state of a phone that is waiting for a seat.
func ShowFull() view.State {
	return view.State{Seat: game.Nobody, Card: &view.Card{Name: "full", Heading: words.PhoneFull.String(), Lines: []string{words.PhoneNextSeat.String()}}}
}

// PhoneFace is a player's face for a card.
func (k Kit) PhoneFace(seat game.Seat, player seating.Player) view.File {
	return art.Face(k.UI.FaceOf(seat, player))
}

// PhonePicture is a game's miniature for a choice. The name tells it from the others.
func (k Kit) PhonePicture(name string, paint func(*ui.Painter, draw.Rect)) view.File {
	return art.Picture("miniature "+name+" "+words.Current().Code(), 156, 74, k.UI.Theme, paint)
}

// PhoneVerdict is the card that ends a match or a party. A winner's has a headline of its own.
func (k Kit) PhoneVerdict(name, headline string, seat game.Seat, player seating.Player, won bool) view.Card {
	card, face := view.Card{Name: name, Heading: headline, Won: won}, k.UI.FaceOf(seat, player)
	if won {
		card.Heading, face.Cheer, face.Crowned = words.PhoneYouWin.String(), 1, true
	}
	card.Face = art.Face(face)
	return card
}

// Ranking lists the players by a figure, highest first. The note may be nil.
func Ranking(players seating.Players, figure func(game.Seat) int, note func(game.Seat) string) (rows []view.Row) {
	for seat := range players.Lineup().Seats() {
		rows = append(rows, view.Row{Seat: seat, Name: players[seat].Name.Shown(), Value: words.Count(figure(seat))})
		if note != nil {
			rows[seat].Note = note(seat)
		}
	}
	slices.SortStableFunc(rows, func(a, b view.Row) int { return figure(b.Seat) - figure(a.Seat) })
	return rows
}

// PhoneControl offers one of the menu's controls by its name, once the menu is listening.
func (m *Menu) PhoneControl(name ui.Name) view.Control {
	if m.Now() < m.DeafUntil {
		return ""
	}
	return view.Control(name)
}

// PhoneButton is a button for PhoneControl. The first of a card's is the large one.
func (m *Menu) PhoneButton(card *view.Card, name ui.Name, label string) {
	card.Buttons = append(card.Buttons, view.Button{Control: m.PhoneControl(name), Label: label, Go: len(card.Buttons) == 0})
}

// HearPhone is half of Remote. It presses the named control, and leaves the menu's own focus where it is.
func (m *Menu) HearPhone(phone input.Device, message view.Message, at time.Duration) Reply {
	focus := ui.FocusOn(ui.Name(message.Control))
	if m.UI.Draw(&focus, m.Layout); message.Kind != view.Press || focus.Name != ui.Name(message.Control) {
		return Reply{}
	}
	return m.Run(&focus, input.Action{At: at, Verb: input.Press, Device: phone})
}
