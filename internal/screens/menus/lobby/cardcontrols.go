package lobby

import (
	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var letterNames = ui.Numbered("letter", words.PickerKeys)

func (l *lobby) cardControls(seat game.Seat) {
	switch s, page := &l.seats[seat], l.cards[seat].page; {
	case page == assistsPage:
		for index := range words.Assists {
			l.assistRow(seat, index)
		}
		l.doneKey(seat, bottomRow(seat))
	case page == namePage:
		l.letterKeys(seat)
		l.doneKey(seat, bottomRow(seat))
	case page == playerPage && s.IsBot:
		l.botControls(seat)
	case page == playerPage:
		l.personControls(seat)
	case l.showsCode(seat):
		l.codeControls(seat)
	case s.isTaken():
		l.frontControls(seat)
	default:
		l.freeControls(seat)
	}
}

func (l *lobby) freeControls(seat game.Seat) {
	if l.hasUseFor(seat) {
		l.joinArea(seat, row(seat, 16, 280), words.JoinIn.String())
		l.addBotKey(seat, bottomRow(seat))
	}
	if seat == l.phonesCard() {
		l.usePhonesKey(onCard(seat, "phones"), keysRow(seat))
	}
}

func (l *lobby) addBotKey(seat game.Seat, r draw.Rect) {
	if l.key(seat, "add-bot", r, words.AddABot.String()) {
		l.seats[seat] = sitter{Player: l.seats[seat].Player}
		l.seats[seat].Controller = seating.Bot(l.prefs.Bot)
		l.acting().focus.MoveTo(onCard(seat, "more"))
		l.greet(seat)
	}
}

// frontControls says whether the player is ready, beside the one button that opens their card.
func (l *lobby) frontControls(seat game.Seat) {
	p, s := l.UI, &l.seats[seat]
	state, more := besideMore(seat)
	if s.isReady() {
		p.Pose = draw.Pose{}
		p.Tell(state, words.Labelled(l.shownName(seat), words.Ready.String()), 0)
		script := p.Unspoken()
		l.drawKey(state, words.Ready.String(), 23, p.Seats[seat].Bright, p.Ink)
		p.Respeak(script)
	} else {
		l.joinArea(seat, state, l.invitation(s.Device))
		l.drawKey(state, l.invitation(s.Device), 20, p.Track, p.Tile)
	}

	if l.tapped(l.declare(onCard(seat, "more"), ui.Button, more, words.More.String(), ""), more) {
		first := ui.Name("face")
		if s.IsBot {
			first = "level"
		}
		l.turnTo(seat, playerPage, first)
	}
	l.drawMore(more)
}

// besideMore splits a card's bottom row.
func besideMore(seat game.Seat) (rest, more draw.Rect) {
	const moreWidth = 56
	rest = bottomRow(seat)
	more = draw.Rect{X: rest.X + rest.W - moreWidth, Y: rest.Y, W: moreWidth, H: rest.H}
	rest.W -= moreWidth + 8
	return rest, more
}

func (l *lobby) drawMore(more draw.Rect) {
	p := l.UI
	p.Card(more, keyRadius, p.Track)
	for dot := range 3 {
		p.Disc(more.Center().Add(draw.Vec{X: 11 * float32(dot-1)}), 3.5, p.Tile)
	}
}

func (l *lobby) botControls(seat game.Seat) {
	s := &l.seats[seat]
	if step := l.stepOf(l.nameLine(seat, "level", words.BotLevel), nameRow(seat)); step != 0 {
		s.Level = ui.Cycle(s.Level, step, len(words.Bots))
		l.prefs.Bot = s.Level
		l.Feedback.Tap(headRect(seat))
	}
	l.closingKeys(seat, words.Remove)
}

func (l *lobby) personControls(seat game.Seat) {
	s := &l.seats[seat]
	face := l.declare(onCard(seat, "face"), ui.Choice, faceRow(seat), words.Face.String(), words.PageOf(int(s.Face)+1, len(seating.FaceNames)))
	l.drawChevrons(faceRow(seat))
	if step := l.stepOf(face, faceRow(seat)); step != 0 {
		s.Face, s.wanted = ui.Cycle(s.Face, step, len(seating.FaceNames)), "" // a namesake with a face of their own stays apart
		l.Feedback.Tap(headRect(seat))
	}
	if step := l.stepOf(l.nameLine(seat, "player", words.NameKey), nameRow(seat)); step != 0 {
		l.stepPlayer(seat, step)
		l.Feedback.Tap(headRect(seat))
	}
	if l.key(seat, "name", half(keysRow(seat), 0), words.NameKey.String()) {
		l.openNamePage(seat)
	}
	if l.key(seat, "assists", half(keysRow(seat), 1), words.AssistsKey.String()) {
		l.turnTo(seat, assistsPage, assistNames[0])
	}
	l.closingKeys(seat, words.Leave)
}

func half(row draw.Rect, index int) draw.Rect { return ui.Part(row, index, 2, 8) }

// nameLine is a card's name between two chevrons.
func (l *lobby) nameLine(seat game.Seat, name ui.Name, label words.Text) ui.Touch {
	t := l.declare(onCard(seat, name), ui.Choice, nameRow(seat), label.String(), l.shownName(seat))
	l.drawChevrons(nameRow(seat))
	return t
}

func (l *lobby) joinArea(seat game.Seat, r draw.Rect, label string) {
	if l.declare(onCard(seat, "join"), ui.Button, r, label, "").Pressed {
		l.Next = l.pressOn(l.acting(), seat)
	}
}

// closingKeys are the two ways out of an open card.
func (l *lobby) closingKeys(seat game.Seat, leave words.Text) {
	if r := half(bottomRow(seat), 0); l.plainKey(seat, "leave", r, leave.String()).Pressed {
		l.Feedback.Tap(r)
		l.vacate(seat)
	}
	l.doneKey(seat, half(bottomRow(seat), 1))
}

func (l *lobby) doneKey(seat game.Seat, r draw.Rect) {
	p := l.UI
	if l.tapped(l.declare(onCard(seat, "done"), ui.Button, r, words.Done.String(), ""), r) {
		l.closePage(seat)
	}
	l.drawKey(r, words.Done.String(), 20, p.Tile, p.Ink)
}

// turnTo opens a page for whoever is acting, and puts their focus on one of its controls.
func (l *lobby) turnTo(seat game.Seat, page page, first ui.Name) {
	l.openPage(seat, page, l.action)
	l.acting().focus.MoveTo(onCard(seat, first))
	l.explain(l.acting())
}

func (l *lobby) openNamePage(seat game.Seat) {
	if l.action.OneButton || l.action.Device.IsPad() {
		l.turnTo(seat, namePage, letterNames[0])
		return
	}
	l.turnTo(seat, namePage, "done")
	l.startTyping(seat, l.action)
}

func (l *lobby) letterKeys(seat game.Seat) {
	const columns = 7
	for i, name := range letterNames {
		label := words.Letter(l.cards[seat].alphabet, i)
		if turnsPage(i) {
			label = words.MoreLetters
		}
		if label != "" && l.key(seat, name, ui.Part(row(seat, 80, 51), i, columns, 4), label) {
			l.pick(seat, i)
		}
	}
	if l.key(seat, "space", half(keysRow(seat), 0), words.SpaceKey.String()) {
		l.add(seat, ' ')
	}
	if l.key(seat, "delete", half(keysRow(seat), 1), words.DeleteKey.String()) {
		l.erase(seat)
	}
}
