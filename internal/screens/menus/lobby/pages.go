package lobby

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/seating"
)

// A card opens on a page of its own, so that all four players can make their choices at once.
type card struct {
	page     page
	opener   input.Device
	touched  time.Duration // when its page was last used
	draft    draft
	alphabet int // the picker's page
	career   records.Career
}

type page int

const (
	frontPage page = iota // the card is closed
	playerPage
	assistsPage
	namePage
)

// idleTime is how long a card that nobody touches stays open, and holds up the start.
const idleTime = 15 * time.Second

func (l *lobby) openPage(seat game.Seat, page page, opener input.Action) {
	if opener.Device != input.Mouse { // which can reach any card, so it needs no leading back
		l.closePageOf(opener.Device)
	}
	l.closePage(seat)
	c := &l.cards[seat]
	c.page, c.opener, c.touched, c.draft = page, opener.Device, opener.At, draft{text: string(l.seats[seat].Name), untouched: true}
}

// closesAt is when an open card will have been idle for too long.
// A one-button player can only wait for their focus, so theirs stays until that has been all the way round.
func (l *lobby) closesAt(seat game.Seat) time.Duration {
	const spareHops = 4 // the focus lingers after a press
	c, hops := &l.cards[seat], spareHops
	if !l.prefs.HasOneButton(c.opener) || l.typing.seat == seat {
		return c.touched + idleTime
	}
	for _, control := range l.UI.Controls() {
		if cardOf(control.ID) == seat {
			hops++
		}
	}
	return c.touched + max(idleTime, time.Duration(hops)*time.Duration(l.prefs.Hop)*time.Millisecond)
}

// openCard is a seat whose card is open, or game.Nobody.
func (l *lobby) openCard() game.Seat {
	for seat := range game.Seat(game.MaxSeats) {
		if l.cards[seat].page != frontPage {
			return seat
		}
	}
	return game.Nobody
}

// isHeldUp reports whether an open card is in the way of a device's press, which it then answers.
// A player's own card closes, so that their next press gets through.
func (l *lobby) isHeldUp(device input.Device) bool {
	switch seat := l.openCard(); {
	case seat == game.Nobody:
		return false
	case !l.isTyping() && l.closePageOf(device):
		l.Feedback.Tick()
	default:
		l.note = ""
		l.refuse(cardRect(seat))
	}
	return true
}

// pageOf is the seat whose page a device has open, or game.Nobody.
func (l *lobby) pageOf(device input.Device) game.Seat {
	for seat := range game.Seat(game.MaxSeats) {
		if l.cards[seat].page != frontPage && l.cards[seat].opener == device {
			return seat
		}
	}
	return game.Nobody
}

func (l *lobby) closePageOf(device input.Device) (closed bool) {
	seat := l.pageOf(device)
	if seat != game.Nobody {
		l.closePage(seat)
	}
	return seat != game.Nobody
}

// closePage keeps what was done on it. Whoever was there goes back to Start.
func (l *lobby) closePage(seat game.Seat) {
	c := &l.cards[seat]
	if c.page == namePage && !c.draft.untouched {
		l.rename(seat, seating.CleanName(c.draft.text))
	}
	if l.typing.seat == seat {
		l.typing.seat = game.Nobody
	}
	c.page, l.note = frontPage, ""
}

// pages is the page that each card shows.
func (l *lobby) pages() (pages [game.MaxSeats]page) {
	for seat, c := range l.cards {
		pages[seat] = c.page
	}
	return pages
}
