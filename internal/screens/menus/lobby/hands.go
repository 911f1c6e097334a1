package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// A hand is a device that has been used here, and its focus.
type hand struct {
	device input.Device
	focus  ui.Focus
	moved  bool // it has left Start, so it may be arranging the match for others
}

var (
	startID   = ui.ID{Name: "start"}
	backID    = ui.ID{Name: "back"}
	cardNames = ui.Numbered("seat", game.MaxSeats)
)

func onCard(seat game.Seat, name ui.Name) ui.ID { return ui.ID{Card: cardNames[seat], Name: name} }

// cardOf is game.Nobody for a control that is on no card.
func cardOf(id ui.ID) game.Seat { return game.Seat(slices.Index(cardNames, id.Card)) }

func (l *lobby) knownHand(device input.Device) *hand {
	for _, h := range l.hands {
		if h.device == device {
			return h
		}
	}
	return nil
}

func (l *lobby) handOf(device input.Device) *hand {
	if l.knownHand(device) == nil {
		mayGo := func(from, to ui.Control, by input.Verb) bool { return l.mayGo(device, from, to, by) }
		l.hands = append(l.hands, &hand{device: device, focus: ui.Focus{ID: startID, MayGo: mayGo}})
	}
	return l.knownHand(device)
}

func (l *lobby) acting() *hand { return l.handOf(l.action.Device) }

// rectOf is where a hand's control stood in the latest pass. It is empty if that has gone.
func (l *lobby) rectOf(h *hand) draw.Rect {
	control, _ := l.UI.Controls().Find(h.focus.ID)
	return control.Rect
}

// reaches keeps a device off the cards of others who are ready, and on a page that it has opened.
// A phone's card is the host's to work.
func (l *lobby) reaches(device input.Device, id ui.ID) bool {
	switch seat, opened := cardOf(id), l.pageOf(device); {
	case opened != game.Nobody:
		return seat == opened
	case seat == game.Nobody:
		return true
	case l.cards[seat].page != frontPage:
		return false
	case id.Name == "join":
		return l.seats[seat].IsEmpty() && l.seatOf(device) == game.Nobody
	default:
		return !l.seats[seat].pressed || l.seats[seat].Device == device || l.seats[seat].Device.IsPhone()
	}
}

func (l *lobby) mayGo(device input.Device, from, to ui.Control, by input.Verb) bool {
	seat, own := cardOf(to.ID), l.seatOf(device)
	switch {
	case !l.reaches(device, to.ID):
		return false
	case by != input.Up && by != input.Down:
		return true
	case seat == game.Nobody: // Start is under every card, and Back is over them
		return to.ID == startID || to.ID == backID && from.Card != ""
	case from.Card == "": // the way to the cards leads to the device's own
		return own == game.Nobody || seat == own
	}
	return true
}

// drawFocuses rings each device's control. Where several share one, each shows as its player's emblem.
func (l *lobby) drawFocuses() {
	p := l.UI
	for _, h := range l.hands {
		if h.moved && !l.isReady(h.device) {
			p.Outline(l.rectOf(h).Grow(2), ringRadius(h.focus.ID), 3, p.Tile)
		}
	}
	for seat, s := range l.seats {
		if h := l.knownHand(s.Device); s.pressed && h.focus.ID != startID {
			p.Outline(l.rectOf(h).Grow(2), ringRadius(h.focus.ID), 3.5, p.Seats[seat].Bright)
		}
	}
	for seat := range game.Seat(game.MaxSeats) {
		if h := l.knownHand(l.seats[seat].Device); l.seats[seat].pressed && cardOf(h.focus.ID) != seat {
			at := emblemSpot(seat, h.focus.ID, l.rectOf(h))
			p.Disc(at, 15, p.Ink)
			p.Badge(seat, at, 12)
		}
	}
}

// emblemSpot is on a control's top edge. Under the cards, where several may meet, each seat has a place of its own.
func emblemSpot(seat game.Seat, id ui.ID, r draw.Rect) draw.Vec {
	if id.Card != "" {
		return r.At(1, 0)
	}
	return r.At(0, 0).Add(draw.Vec{X: 28 + 30*float32(seat)})
}

func ringRadius(id ui.ID) float32 {
	if id.Card != "" {
		return keyRadius + 2
	}
	return 20
}
