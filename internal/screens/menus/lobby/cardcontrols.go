package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var (
	letterNames = ui.Numbered("letter", words.PickerKeys)
	helpNames   = [...]ui.Name{headStartHelp: "head-start", lockoutHelp: "lockout", hintsHelp: "hints", oneButtonHelp: "one-button", holdHelp: "hold"}
)

func (l *lobby) cardControls(seat game.Seat) {
	switch s, page := &l.seats[seat], l.cards[seat].page; {
	case page == helpPage:
		for index := range words.Helps {
			l.helpRow(seat, index)
		}
		l.doneKey(seat)
	case page == namePage:
		l.letterKeys(seat)
		l.doneKey(seat)
	case s.IsBot:
		l.botControls(seat)
	case s.IsPerson():
		l.personControls(seat)
	case l.hasUseFor(seat):
		l.emptyControls(seat)
	}
}

func (l *lobby) emptyControls(seat game.Seat) {
	l.joinArea(seat, row(seat, 12, 270), words.JoinIn.String())
	if l.key(seat, "add-bot", bottomRow(seat), words.AddABot.String(), 22) {
		l.seats[seat] = sitter{Player: l.seats[seat].Player}
		l.seats[seat].Controller = seating.Bot(l.prefs.Bot)
		l.acting().focus.MoveTo(onCard(seat, "level"))
		l.greet(seat)
	}
}

func (l *lobby) botControls(seat game.Seat) {
	s := &l.seats[seat]
	if step := l.cardStepOf(l.nameLine(seat, "level", words.BotLevel), nameRow(seat)); step != 0 {
		s.Level = ui.Cycle(s.Level, step, len(words.Bots))
		l.prefs.Bot = s.Level
		l.Feedback.Tap(headRect(seat))
	}
	l.leaveKey(seat, keysRow(seat), words.Remove)
}

func (l *lobby) personControls(seat game.Seat) {
	p, s := l.UI, &l.seats[seat]
	face := l.declare(onCard(seat, "face"), ui.Choice, faceRow(seat), words.Face.String(), words.PageOf(int(s.Face)+1, len(seating.FaceNames)))
	l.drawChevrons(faceRow(seat))
	if step := l.cardStepOf(face, faceRow(seat)); step != 0 {
		s.Face, s.wanted = ui.Cycle(s.Face, step, len(seating.FaceNames)), "" // a namesake with a face of their own stays apart
		l.Feedback.Tap(headRect(seat))
	}

	line, nameKey := nameRow(seat), ui.Part(keysRow(seat), 0, 3, 6)
	player := l.nameLine(seat, "player", words.NameKey)
	clicksName := player.Clicked && player.At.X >= line.X+chevronWidth && player.At.X <= line.X+line.W-chevronWidth
	if step := l.cardStepOf(player, line); clicksName {
		l.Feedback.Tap(nameKey)
	} else if step != 0 {
		l.stepPlayer(seat, step)
		l.Feedback.Tap(headRect(seat))
	}

	if l.key(seat, "name", nameKey, words.NameKey.String(), 17) || clicksName {
		l.openNamePage(seat)
	}
	if l.key(seat, "help", ui.Part(keysRow(seat), 1, 3, 6), words.HelpKey.String(), 17) {
		l.openPage(seat, helpPage, l.action)
		l.acting().focus.MoveTo(onCard(seat, helpNames[0]))
		l.explain(l.acting())
	}

	label, fill, text := l.invitation(s.Device), p.Track, p.Tile
	if s.pressed {
		label, fill, text = words.Ready.String(), p.Seats[seat].Bright, p.Ink
	}
	l.leaveKey(seat, ui.Part(keysRow(seat), 2, 3, 6), words.Leave)
	l.joinArea(seat, bottomRow(seat), label)
	l.drawKey(bottomRow(seat), label, 22, fill, text)
}

// nameLine is a card's name between two chevrons.
func (l *lobby) nameLine(seat game.Seat, name ui.Name, label words.Text) ui.Touch {
	p, r, shown := l.UI, nameRow(seat), l.seats[seat].Playing(seat).Name.Shown()
	t := l.declare(onCard(seat, name), ui.Choice, r, label.String(), shown)
	l.drawChevrons(r)
	p.Label(draw.Centered(r.Center(), r.W-2*chevronWidth+12, r.H), shown, 32, p.Seats[seat].Bright, draw.AlignCenter)
	return t
}

func (l *lobby) joinArea(seat game.Seat, r draw.Rect, label string) {
	if l.declare(onCard(seat, "join"), ui.Button, r, label, "").Pressed {
		l.Next = l.pressOn(l.acting(), seat)
	}
}

func (l *lobby) leaveKey(seat game.Seat, r draw.Rect, label words.Text) {
	if l.plainKey(seat, "leave", r, label.String(), 17).Pressed {
		l.Feedback.Tap(r)
		l.acting().focus.MoveTo(onCard(seat, "add-bot"))
		l.vacate(seat)
	}
}

func (l *lobby) doneKey(seat game.Seat) {
	if l.key(seat, "done", bottomRow(seat), words.Done.String(), 22) {
		l.closePage(seat)
	}
}

func (l *lobby) openNamePage(seat game.Seat) {
	l.openPage(seat, namePage, l.action)
	l.acting().focus.MoveTo(onCard(seat, letterNames[0]))
	if !l.action.OneButton && !l.action.Device.IsPad() {
		l.startTyping(seat, l.action)
		l.acting().focus.MoveTo(onCard(seat, "done"))
	}
}

func (l *lobby) letterKeys(seat game.Seat) {
	for i, name := range letterNames {
		label, size := words.Letter(l.cards[seat].alphabet, i), float32(18)
		if turnsPage(i) {
			label, size = words.MoreLetters, 22
		}
		r := ui.Part(row(seat, 68, 41), i, letterColumns, 4)
		if label != "" && l.key(seat, name, r, label, size) {
			l.pick(seat, i)
		}
	}
	if l.key(seat, "space", ui.Part(keysRow(seat), 0, 2, 4), words.SpaceKey.String(), 17) {
		l.add(seat, ' ')
	}
	if l.key(seat, "delete", ui.Part(keysRow(seat), 1, 2, 4), words.DeleteKey.String(), 17) {
		l.erase(seat)
	}
}

func (l *lobby) helpRow(seat game.Seat, index int) {
	p, r, help := l.UI, row(seat, 46+44*float32(index), 40), l.helpOf(seat)
	role, value, fill, text := ui.Toggle, words.Off.String(), p.Panel, p.Quiet
	switch {
	case index == headStartHelp && help.HeadStart > 0:
		role, value, fill, text = ui.Choice, words.Percent(int(help.HeadStart)), p.Seats[seat].Bright, p.Ink
	case index == headStartHelp:
		role, value = ui.Choice, words.NoHeadStart.String()
	case *helpSwitch(&help, index):
		value, fill, text = words.On.String(), p.Seats[seat].Bright, p.Ink
	}
	label := words.Helps[index].Name.String()
	t := l.declare(onCard(seat, helpNames[index]), role, r, label, value)
	t.Clicked = false // it has no chevrons, so a click anywhere is a plain press
	if step := l.cardStepOf(t, r); step != 0 {
		l.stepHelp(seat, index, step, r)
	}
	p.Card(r, keyRadius, p.Track)
	p.Label(draw.Rect{X: r.X + 12, Y: r.Y, W: r.W - 90, H: r.H}, label, 18, p.Tile, draw.AlignLeft)
	l.drawKey(draw.Rect{X: r.X + r.W - 70, Y: r.Y + 5, W: 64, H: r.H - 10}, value, 17, fill, text)
}

func (l *lobby) stepHelp(seat game.Seat, index, step int, r draw.Rect) {
	s := &l.seats[seat]
	s.wanted = "" // as for a face
	switch {
	case index == headStartHelp:
		notch := (s.Help.HeadStart + headStartStep/2) / headStartStep
		s.Help.HeadStart = headStartStep * ui.Cycle(notch, step, int(game.LargestHeadStart/headStartStep)+1)
	case index == oneButtonHelp && seating.Player{Controller: s.Controller}.HelpWith(l.prefs.Switch).OneButton: // it comes with the device
		l.refuse(r)
		return
	default:
		on := helpSwitch(&s.Help, index)
		*on = !*on
	}
	l.Feedback.Tap(r)
}

// explain puts a note on the kind of help that a hand has come to in the status line.
func (l *lobby) explain(h *hand) {
	l.note = ""
	if index := slices.Index(helpNames[:], h.focus.Name); index >= 0 {
		l.note = words.Helps[index].Note
	}
}
