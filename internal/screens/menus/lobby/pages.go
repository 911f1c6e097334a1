package lobby

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// A card can turn to a page of its own, so that one player's choices hold up nobody else.
type card struct {
	page     page
	opener   input.Device
	openedAt time.Duration
	draft    draft
	alphabet int // the picker's page
	career   records.Career
}

type page int

const (
	frontPage page = iota
	helpPage
	namePage
)

// The kinds of help, in the order of words.Helps.
const (
	headStartHelp = iota
	lockoutHelp
	hintsHelp
	oneButtonHelp
	holdHelp
)

const (
	headStartStep game.Percent = 10
	// A page's buttons take the place of the one that opened it.
	doubleClick = 300 * time.Millisecond
)

// helpSwitch is nil for the head start, which is an amount.
func helpSwitch(help *game.Handicap, index int) *bool {
	return [...]*bool{lockoutHelp: &help.ShortLockout, hintsHelp: &help.Hints, oneButtonHelp: &help.OneButton, holdHelp: &help.HoldToMark}[index]
}

// helpOf includes what comes with the seat's device.
func (l *lobby) helpOf(seat game.Seat) game.Handicap { return l.seats[seat].HelpWith(l.prefs.Switch) }

func helpSummary(help game.Handicap) string {
	summary, count := words.NoHelp, 0
	for i, kind := range words.Helps {
		if i == headStartHelp && help.HeadStart > 0 || i != headStartHelp && *helpSwitch(&help, i) {
			summary, count = kind.Summary, count+1
		}
	}
	if count > 1 {
		return words.SeveralHelps(count)
	}
	return summary.String()
}

func (l *lobby) openPage(seat game.Seat, page page, opener input.Action) {
	if opener.Device != input.Mouse { // which can reach any card, so it needs no leading back
		l.closePageOf(opener.Device)
	}
	l.closePage(seat)
	c := &l.cards[seat]
	c.page, c.opener, c.openedAt, c.draft = page, opener.Device, opener.At, draft{text: string(l.seats[seat].Name), untouched: true}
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

func (l *lobby) closePages() {
	for seat := range game.Seat(game.MaxSeats) {
		l.closePage(seat)
	}
}
