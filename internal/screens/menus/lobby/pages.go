package lobby

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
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

func (l *lobby) explain(s spot) {
	l.note = ""
	if s.kind == helpRowSpot {
		l.note = words.Helps[s.index].Note
	}
}

// adjust steps a spot's value, round its ends.
func (l *lobby) adjust(at spot, step int) {
	s := &l.seats[at.seat]
	switch at.kind {
	case optionSpot:
		options[at.index].step(&l.prefs.Settings, step)
	case faceSpot:
		s.Face, s.wanted = ui.Cycle(s.Face, step, len(seating.FaceNames)), "" // a namesake with a face of their own stays apart
	case playerSpot:
		l.stepPlayer(at.seat, step)
	case levelSpot:
		s.Level = ui.Cycle(s.Level, step, len(words.Bots))
		l.prefs.Bot = s.Level
	default:
		l.adjustHelp(at, step)
		return
	}
	if at.isOnCard() {
		l.Feedback.Tap(headRect(at.seat))
	} else {
		l.Feedback.Tap(l.rectOf(at))
	}
}

func (l *lobby) adjustHelp(at spot, step int) {
	s := &l.seats[at.seat]
	help := &s.Help
	s.wanted = "" // as for a face
	switch {
	case at.index == headStartHelp:
		notch := (help.HeadStart + headStartStep/2) / headStartStep
		help.HeadStart = headStartStep * ui.Cycle(notch, step, int(game.LargestHeadStart/headStartStep)+1)
	case at.index == oneButtonHelp && seating.Player{Controller: s.Controller}.HelpWith(l.prefs.Switch).OneButton: // it comes with the device
		l.refuse(l.rectOf(at))
		return
	default:
		on := helpSwitch(help, at.index)
		*on = !*on
	}
	l.Feedback.Tap(l.rectOf(at))
}

func (l *lobby) useCard(h *hand, action input.Action) {
	at, seat := h.focus, h.focus.seat
	if h.device == input.Mouse && l.cards[seat].page != frontPage && action.At < l.cards[seat].openedAt+doubleClick {
		return
	}
	switch at.kind {
	case nameSpot:
		l.openPage(seat, namePage, action)
		h.focus = spot{letterSpot, seat, 0}
		if !action.OneButton && !h.device.IsPad() {
			l.startTyping(seat, action)
			h.focus.kind = doneSpot
		}
	case helpSpot:
		l.openPage(seat, helpPage, action)
		h.focus = spot{helpRowSpot, seat, 0}
		l.explain(h.focus)
	case leaveSpot:
		h.focus = spot{addBotSpot, seat, 0}
		l.vacate(seat)
	case addBotSpot:
		l.seats[seat] = sitter{Player: l.seats[seat].Player}
		l.seats[seat].Controller = seating.Bot(l.prefs.Bot)
		h.focus = spot{levelSpot, seat, 0}
		l.greet(seat)
	case letterSpot:
		l.pick(seat, at.index)
	case spaceSpot:
		l.add(seat, ' ')
	case deleteSpot:
		l.erase(seat)
	default:
		l.closePage(seat)
	}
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
