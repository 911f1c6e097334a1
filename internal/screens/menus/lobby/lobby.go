// Package lobby is the screen before a match, where players take seats, and its two pages: the options and how to play.
//
// Other menus have one focus for everybody. Here each device has its own (hands.go), and the controls
// are run with the focus of whichever acts. The rules of who sits where are in table.go, and know nothing of the screen.
package lobby

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// Memory is what the game knows of the people who have played here.
type Memory struct {
	Roster        *roster.Kept
	Ever, Tonight records.Book
	Today         time.Time
}

type lobby struct {
	screens.Menu // whose own focus is nobody's
	table
	prefs  *prefs.Prefs
	memory Memory

	cards   [game.MaxSeats]card
	hands   []*hand
	action  input.Action // that the controls are being given
	typing  typing
	stirs   [game.MaxSeats]screens.Stir // each face watches its own player's focus
	waiting bool                        // one player has pressed Start, and has been told that nobody else is ready
	note    words.Text                  // about the assist that was touched last
	// rest is where the mouse opened the lobby or took its seat. Until it moves on, its next click is Start, as a key's is.
	rest draw.Rect
	turn input.Action // the latest click that opened or closed a page
}

// New returns the lobby of the game that the settings name, as it was last left.
func New(kit screens.Kit, prefs *prefs.Prefs, memory Memory) screens.Screen {
	l := &lobby{Menu: screens.Menu{Kit: kit}, prefs: prefs, memory: memory, typing: typing{seat: game.Nobody}}
	l.Layout = l.layout
	l.table = table{roster: &memory.Roster.Roster, book: memory.Ever, today: records.DayOf(memory.Today)}
	l.fill(&prefs.Settings)
	l.keepToOpenTrails()
	l.handOf(kit.Devices.Last)
	if kit.Devices.Last == input.Mouse {
		l.rest = ui.Spot(kit.Devices.Pointer)
	}
	kit.Effects.Clear()
	l.settle()
	for seat := range l.stirs {
		l.stirs[seat] = screens.NewStir(kit.Now(), startButton.Center())
	}
	return l
}

func (l *lobby) Traits() screens.Traits {
	return screens.Traits{Name: "setup", TakesText: l.isTyping(), TakesSeats: true, Cards: l}
}

// HasOwnFocus reports whether a one-button player's focus should be stepping.
func (l *lobby) HasOwnFocus(device input.Device) bool { return l.isReady(device) }

// Advance closes idle cards, turns the seat of a device that has gone back into an invitation, and seats phones.
func (l *lobby) Advance(until time.Duration) screens.Reply {
	for seat := range game.Seat(game.MaxSeats) {
		s, c := &l.seats[seat], &l.cards[seat]
		if s.pressed && !l.Devices.Present(s.Device) {
			s.pressed, l.waiting = false, false
			l.settle()
		}
		if c.page != frontPage && (l.closesAt(seat) < until || !l.Devices.Present(c.opener)) {
			l.closePage(seat)
			l.settle()
		}
	}
	l.seatPhones()
	return screens.Reply{}
}

func (l *lobby) Handle(action input.Action) (reply screens.Reply) {
	switch {
	case action.Verb == input.Point:
		l.point(l.handOf(input.Mouse), action)
		l.stir(action)
		return reply
	case action.Verb == input.Next:
		l.hop(l.handOf(action.Device), action)
		return reply
	case action.Verb == input.Back:
		reply = l.escape(action.Device)
	case l.Devices.GoesBack(action) && !action.OneButton:
		reply = l.backOut(action.Device)
	case action.Verb.Moves():
		l.move(l.handOf(action.Device), action)
	case action.Verb == input.Press && ui.Aims(action):
		reply = l.click(l.handOf(input.Mouse), action)
	case action.Verb == input.Press:
		reply = l.Run(&l.handOf(action.Device).focus, action)
	case action.Verb == input.Start:
		h := l.handOf(action.Device)
		h.focus.MoveTo(startID)
		reply = l.pressOn(h, game.Nobody)
	case action.Verb == input.Other && action.Device.IsPad():
		l.otherButton(l.handOf(action.Device))
	default:
		return reply
	}
	l.settle()
	l.stir(action)
	reply.Answered = true
	return reply
}

// Draw uses the focus of the device that was used last, which is then the one that the app reports.
func (l *lobby) Draw() {
	focus := &l.Focus
	if h := l.knownHand(l.Devices.Last); h != nil {
		focus = &h.focus
	}
	l.UI.Draw(focus, l.Layout)
}

// stir wakes the face of whoever has acted, and keeps open the card that they are on.
func (l *lobby) stir(action input.Action) {
	h := l.knownHand(action.Device)
	if h == nil {
		return
	}
	if seat := l.seatOf(h.device); seat != game.Nobody {
		l.stirs[seat].Touch(l.Now(), l.rectOf(h).Center())
	}
	if seat := cardOf(h.focus.ID); seat != game.Nobody {
		l.cards[seat].touched = action.At
	}
}

// settle brings the settings, the roster, the controls and each focus into line with the seats.
func (l *lobby) settle() {
	l.dropNumbers()
	l.tellGuests()
	l.store(&l.prefs.Settings)
	l.memory.Roster.Commit()
	l.Devices.Seat(l.prefs.Lineup)
	for seat := range l.cards {
		l.cards[seat].career = l.book.CareerOf(l.seats[seat].Name)
	}
	l.Menu.Draw()
	for _, h := range l.hands {
		if l.rectOf(h) == (draw.Rect{}) || h.device != input.Mouse && !l.reaches(h.device, h.focus.ID) {
			h.focus.MoveTo(startID)
		}
	}
}

// escape closes the device's own card, or else any other, before it leaves the lobby.
func (l *lobby) escape(device input.Device) screens.Reply {
	l.Feedback.Tick()
	switch {
	case l.closePageOf(device):
	case l.openCard() != game.Nobody:
		l.closePage(l.openCard())
	default:
		return screens.Go(screens.Title)
	}
	return screens.Reply{}
}

// backOut is B on a pad. It goes back one step at a time, and never takes away the lobby from others who are ready.
func (l *lobby) backOut(pad input.Device) screens.Reply {
	switch {
	case l.closePageOf(pad):
		l.Feedback.Tick()
	case l.isReady(pad):
		l.vacate(l.seatOf(pad))
	case l.knownHand(pad) != nil && !l.anyoneIsHere():
		l.Feedback.Tick()
		return screens.Go(screens.Title)
	default:
		l.sit(l.handOf(pad), l.firstOpen())
	}
	return screens.Reply{}
}

func (l *lobby) move(h *hand, action input.Action) {
	if action.Control != input.NoControl { // a drifting stick is nobody
		l.accept(h.device)
	}
	ticked := l.Run(&h.focus, action).Answered
	if !l.UI.Unused() { // it stepped a value
		return
	}
	h.moved = true
	l.explain(h)
	if !ticked {
		l.Feedback.Tick()
	}
}

func (l *lobby) hop(h *hand, action input.Action) {
	if l.isReady(h.device) {
		l.Run(&h.focus, action)
		l.explain(h)
	}
}

// otherButton lets any of a pad's buttons take a seat.
func (l *lobby) otherButton(h *hand) {
	if l.isReady(h.device) {
		l.refuse(h.focus.Rect())
	} else {
		l.sit(h, l.firstOpen())
	}
}

// point reports whether the mouse is on a control, or is resting on Start. On nothing, its focus is on Start too.
func (l *lobby) point(h *hand, action input.Action) (onControl bool) {
	h.focus.MoveTo(startID)
	if l.rest.Contains(ui.Pointer(action)) {
		return true
	}
	action.Verb = input.Point
	l.Run(&h.focus, action)
	_, h.moved = l.UI.Controls().At(ui.Pointer(action))
	l.rest = draw.Rect{}
	l.explain(h)
	return h.moved
}

func (l *lobby) click(h *hand, action input.Action) (reply screens.Reply) {
	const doubleClick = 300 * time.Millisecond
	pointer, wasReady, pages, hadPhones := ui.Pointer(action), l.isReady(input.Mouse), l.pages(), l.Phones.IsOn()
	switch onControl := l.point(h, action); {
	case action.At < l.turn.At+doubleClick && ui.Clicks(l.turn, ui.Spot(pointer)): // another button has taken the place of the one that was meant
		l.Feedback.Tick()
	case !onControl && wasReady:
		l.refuse(ui.Spot(pointer))
	case h.focus.ID == startID:
		reply = l.pressOn(h, game.Nobody)
	default:
		reply = l.Run(&h.focus, action)
	}
	if !wasReady && l.isReady(input.Mouse) && h.focus.ID == startID && reply.To == screens.Stay {
		l.rest = ui.Spot(pointer)
	}
	if l.pages() != pages || l.Phones.IsOn() != hadPhones {
		l.turn = action
	}
	return reply
}

// pressOn is the press that everyone starts with: it takes a seat, and after that it is Start.
// The card is the one that it was aimed at, or game.Nobody.
func (l *lobby) pressOn(h *hand, card game.Seat) screens.Reply {
	isArranger := l.seatOf(h.device) == game.Nobody && h.moved && l.readyCount() > 1
	switch {
	case card != game.Nobody && l.seatOf(h.device) == game.Nobody && !l.seats[card].isReady():
		l.sit(h, card)
	case card != game.Nobody && l.isReady(h.device) && card != l.seatOf(h.device):
		l.note = words.LobbyOneSeatEach
		l.refuse(h.focus.Rect())
	case l.isReady(h.device), h.device == input.NoDevice, isArranger && card == game.Nobody:
		return l.start(h.device)
	default:
		l.sit(h, l.firstOpen())
	}
	return screens.Reply{}
}

// sit makes a device ready: in the seat that it is invited to, or else in an open one.
func (l *lobby) sit(h *hand, open game.Seat) {
	h.focus.MoveTo(startID)
	switch {
	case l.seatOf(h.device) != game.Nobody:
		l.accept(h.device)
	case open == game.Nobody:
		l.prefs.Announce(words.LobbyIsFull.String())
		l.refuse(statusLine)
	default:
		l.handOver(open, h.device)
		l.join(h.device, open)
		l.greet(open)
	}
}

// accept takes up the device's invitation, if it has one.
func (l *lobby) accept(device input.Device) {
	if seat := l.seatOf(device); seat != game.Nobody && !l.seats[seat].pressed {
		l.handOver(seat, device)
		l.seats[seat].pressed, l.seats[seat].expected = true, false
		l.greet(seat)
	}
}

// handOver ends someone else's work on a card whose player has come. A name that is being typed goes on, or its letters would steer.
func (l *lobby) handOver(seat game.Seat, device input.Device) {
	if opener := l.cards[seat].opener; l.typing.seat != seat && opener != device && opener != input.Mouse {
		l.closePage(seat)
	}
}

// greet pops a face, on a note that rises as the room fills.
func (l *lobby) greet(seat game.Seat) {
	l.waiting = false
	l.Feedback.Pop(headRect(seat), seat, game.Streak(5*l.readyCount()))
}

func (l *lobby) vacate(seat game.Seat) {
	h := l.knownHand(l.seats[seat].Device)
	if h != nil && l.seats[seat].IsPerson() {
		h.focus.MoveTo(startID)
		h.moved = false
	}
	l.closePage(seat)
	l.Phones.Remove(l.seats[seat].Device)
	l.leave(seat)
	l.waiting = false
	l.Feedback.Tick()
}

func (l *lobby) refuse(around draw.Rect) { l.Feedback.IdlePress(game.Nobody, around) }
