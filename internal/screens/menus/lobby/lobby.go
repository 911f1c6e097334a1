// Package lobby is the screen before a match, where players take seats and choose the options.
//
// Other menus have one focus for everybody. Here each device has its own, so the lobby lists its
// spots itself. The rules of who sits where are in table.go, and know nothing of the screen.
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
	screens.Kit
	screens.Defaults
	table
	prefs  *prefs.Prefs
	memory Memory

	cards   [game.MaxSeats]card
	spots   []placed
	hands   []*hand
	typing  typing
	stirs   [game.MaxSeats]screens.Stir // each face watches its own player's focus
	waiting bool                        // one player has pressed Start, and has been told that nobody else is ready
	note    words.Text                  // about the kind of help that was touched last
	// rest is where the mouse opened the lobby or took its seat. Until it moves on, its next click is Start, as a key's is.
	rest draw.Rect
}

// A hand is a device that has been used here.
type hand struct {
	device input.Device
	focus  spot
	moved  bool // it has left Start, so it may be arranging the match for others
}

// New returns the lobby of the game that the settings name, as it was last left.
func New(kit screens.Kit, prefs *prefs.Prefs, memory Memory) screens.Screen {
	l := &lobby{Kit: kit, prefs: prefs, memory: memory, typing: typing{seat: game.Nobody}}
	l.table = table{roster: &memory.Roster.Roster, book: memory.Ever, today: records.DayOf(memory.Today)}
	l.fill(&prefs.Settings)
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

// Advance turns the seat of a pad that has gone back into an invitation.
func (l *lobby) Advance(time.Duration) screens.Reply {
	for seat := range game.Seat(game.MaxSeats) {
		s, c := &l.seats[seat], &l.cards[seat]
		if s.pressed && !l.Devices.Present(s.Device) {
			s.pressed, l.waiting = false, false
			l.settle()
		}
		if c.page != frontPage && !l.Devices.Present(c.opener) {
			l.closePage(seat)
			l.settle()
		}
	}
	return screens.Reply{}
}

func (l *lobby) Handle(action input.Action) (reply screens.Reply) {
	switch {
	case action.Verb == input.Point:
		l.point(l.handOf(input.Mouse), ui.Pointer(action))
		l.stir(input.Mouse)
		return reply
	case action.Verb == input.Next:
		l.hop(action.Device)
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
		reply = l.press(l.handOf(action.Device), action)
	case action.Verb == input.Start:
		h := l.handOf(action.Device)
		l.closePageOf(h.device)
		h.focus = spot{}
		reply = l.press(h, action)
	case action.Verb == input.Other && action.Device.IsPad():
		l.otherButton(l.handOf(action.Device), action)
	default:
		return reply
	}
	l.settle()
	l.stir(action.Device)
	reply.Answered = true
	return reply
}

func (l *lobby) stir(device input.Device) {
	seat := l.seatOf(device)
	if seat != game.Nobody {
		l.stirs[seat].Touch(l.Now(), l.rectOf(l.handOf(device).focus).Center())
	}
}

// settle brings the settings, the roster, the spots and each focus into line with the seats.
func (l *lobby) settle() {
	l.dropNumbers()
	l.store(&l.prefs.Settings)
	l.memory.Roster.Commit()
	l.Devices.Seat(l.prefs.Lineup)
	l.arrange()
	for seat := range l.cards {
		l.cards[seat].career = l.book.CareerOf(l.seats[seat].Name)
	}
	for _, h := range l.hands {
		if l.rectOf(h.focus) == (draw.Rect{}) || h.device != input.Mouse && !l.reaches(h, h.focus) {
			h.focus = spot{}
		}
	}
}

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
		l.hands = append(l.hands, &hand{device: device})
	}
	return l.knownHand(device)
}

func (l *lobby) escape(device input.Device) screens.Reply {
	l.Feedback.Tick()
	if l.closePageOf(device) || l.closePageOf(input.Mouse) {
		return screens.Reply{}
	}
	return screens.Go(screens.Title)
}

// backOut is B on a pad. It goes back one step at a time, and never takes away the lobby from others who are ready.
func (l *lobby) backOut(pad input.Device) screens.Reply {
	switch {
	case l.closePageOf(pad):
		l.Feedback.Tick()
	case l.isReady(pad):
		l.vacate(l.seatOf(pad))
	case l.knownHand(pad) != nil && l.firstPerson() == game.Nobody:
		l.Feedback.Tick()
		return screens.Go(screens.Title)
	default:
		l.sit(l.handOf(pad), l.firstOpen())
	}
	return screens.Reply{}
}

func (l *lobby) move(h *hand, action input.Action) {
	if action.Control != input.NoControl { // a drifting stick is nobody
		l.accept(h)
	}
	step, _ := action.Verb.Step()
	if step != 0 && h.focus.takesSideways() {
		l.adjust(h.focus, step)
		return
	}
	h.focus, h.moved = l.neighbour(h, action.Verb), true
	l.explain(h.focus)
	l.Feedback.Tick()
}

func (l *lobby) hop(device input.Device) {
	h := l.handOf(device)
	if l.isReady(device) {
		h.focus = l.following(h)
		l.Feedback.Tick()
		l.explain(h.focus)
	}
}

// otherButton lets the shoulder buttons step a value either way. Any of a pad's buttons takes a seat.
func (l *lobby) otherButton(h *hand, action input.Action) {
	step := ui.ShoulderStep(action)
	switch {
	case step != 0 && (h.focus.kind == optionSpot || h.focus.takesSideways()):
		l.adjust(h.focus, step)
	case !l.isReady(h.device):
		l.sit(h, l.firstOpen())
	default:
		l.refuse(l.rectOf(h.focus))
	}
}

// point reports whether the mouse is on a spot, or is resting on Start.
func (l *lobby) point(h *hand, pointer draw.Vec) (onSpot bool) {
	if l.rest.Contains(pointer) {
		h.focus = spot{}
		return true
	}
	under, found := l.spotAt(pointer)
	l.rest, h.focus, h.moved = draw.Rect{}, under.spot, found
	l.explain(h.focus)
	return found
}

func (l *lobby) click(h *hand, action input.Action) (reply screens.Reply) {
	pointer, wasReady := ui.Pointer(action), l.isReady(input.Mouse)
	onSpot, r := l.point(h, pointer), l.rectOf(h.focus)
	isChevron := pointer.X < r.X+chevronWidth || pointer.X > r.X+r.W-chevronWidth
	switch {
	case !onSpot && wasReady:
		l.refuse(ui.Spot(pointer))
	case h.focus.kind == playerSpot && !isChevron:
		h.focus.kind = nameSpot
		reply = l.press(h, action)
	case pointer.X < r.X+chevronWidth && (h.focus.kind == optionSpot || h.focus.takesSideways() && h.focus.kind != helpRowSpot):
		l.accept(h)
		l.adjust(h.focus, -1)
	default:
		reply = l.press(h, action)
	}
	if !wasReady && l.isReady(input.Mouse) && h.focus == (spot{}) {
		l.rest = ui.Spot(pointer)
	}
	return reply
}

func (l *lobby) press(h *hand, action input.Action) screens.Reply {
	at := h.focus
	if at.kind == startSpot || at.kind == joinSpot {
		return l.pressOn(h, action.At)
	}
	if at.kind != leaveSpot && at.kind != backSpot {
		l.accept(h)
	}
	if at.kind == optionSpot || at.takesSideways() {
		l.adjust(at, 1)
		return screens.Reply{}
	}
	l.Feedback.Tap(l.rectOf(at))
	switch at.kind {
	case backSpot:
		return screens.Go(screens.Title)
	case howToSpot:
		return screens.Over(l.newHowTo(), action.At)
	case versusSpot, aloneSpot:
		return l.startQuickly(h.device, at.kind == versusSpot, action.At)
	default:
		l.useCard(h, action)
		return screens.Reply{}
	}
}

// pressOn is the press that everyone starts with: it takes a seat, and after that it is Start.
func (l *lobby) pressOn(h *hand, at time.Duration) screens.Reply {
	_, ready := l.players(true)
	isArranger := l.seatOf(h.device) == game.Nobody && h.moved && ready > 1
	switch aimed := h.focus; {
	case aimed.kind == joinSpot && l.seatOf(h.device) == game.Nobody && !l.seats[aimed.seat].isReady():
		l.sit(h, aimed.seat)
	case aimed.kind == joinSpot && l.isReady(h.device) && aimed.seat != l.seatOf(h.device):
		l.note = words.LobbyOneSeatEach
		l.refuse(l.rectOf(aimed))
	case l.isReady(h.device), h.device == input.NoDevice, isArranger && aimed.kind == startSpot:
		return l.start(at)
	default:
		l.sit(h, l.firstOpen())
	}
	return screens.Reply{}
}

// sit makes a device ready: in the seat that it is invited to, or else in an open one.
func (l *lobby) sit(h *hand, open game.Seat) {
	h.focus = spot{}
	switch {
	case l.seatOf(h.device) != game.Nobody:
		l.accept(h)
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
func (l *lobby) accept(h *hand) {
	seat := l.seatOf(h.device)
	if seat != game.Nobody && !l.seats[seat].pressed {
		l.handOver(seat, h.device)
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
	_, ready := l.players(true)
	l.waiting = false
	l.Feedback.Toy(headRect(seat), seat, game.Streak(5*ready))
}

func (l *lobby) vacate(seat game.Seat) {
	h := l.knownHand(l.seats[seat].Device)
	if h != nil && l.seats[seat].IsPerson() {
		h.focus, h.moved = spot{}, false
	}
	l.closePage(seat)
	l.leave(seat)
	l.waiting = false
	l.Feedback.Tick()
}

func (l *lobby) refuse(around draw.Rect) { l.Feedback.IdlePress(game.Nobody, around) }
