package lobby

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/menus/gather"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// phonesCorner is for when every card is taken.
var phonesCorner = draw.Rect{X: backButton.X - 200, Y: backButton.Y, W: 200, H: backButton.H}

// phonesCard is the one that offers phones or shows their code, or game.Nobody. It is the last to fill, so the code stays put
// while friends scan it. If no card is free, the code covers an invitation.
func (l *lobby) phonesCard() game.Seat {
	invited := game.Nobody
	for seat := game.Seat(game.MaxSeats - 1); seat >= 0; seat-- {
		switch s := &l.seats[seat]; {
		case l.cards[seat].page != frontPage:
		case s.IsEmpty():
			return seat
		case !s.isReady() && l.Phones.IsOn() && !l.Phones.Guest(s.Device).IsJoining():
			invited = max(invited, seat)
		}
	}
	return invited
}

func (l *lobby) showsCode(seat game.Seat) bool { return l.Phones.IsOn() && seat == l.phonesCard() }

func (l *lobby) drawCode(seat game.Seat) {
	p := l.UI
	p.Label(row(seat, 14, 36), words.ScanToJoin.String(), 28, p.Tile, draw.AlignCenter)
	l.DrawCode(draw.Centered(row(seat, 54, screens.CodeSide).Center(), screens.CodeSide, screens.CodeSide), 16)
	if l.hasUseFor(seat) && !l.suggestsOtherAddress() {
		p.Label(row(seat, 320, 26), l.hintBesideCode(), 17, p.Quiet, draw.AlignCenter)
	}
}

func (l *lobby) hintBesideCode() string {
	for _, keys := range [...]input.Device{input.Arrows, input.WASD} {
		if l.seatOf(keys) == game.Nobody {
			return words.OrJoinByKeyOrPad(l.Devices.PressLabel(keys), l.Devices.JoinLabel())
		}
	}
	return words.OrJoinByPad(l.Devices.JoinLabel())
}

func (l *lobby) suggestsOtherAddress() bool {
	return l.Phones.IsUnheard() && l.Phones.HasOtherAddress()
}

// codeControls, like usePhonesKey, take up no invitation: whoever sets the phones up may be about to play on one.
func (l *lobby) codeControls(seat game.Seat) {
	if r := row(seat, 316, 38); l.suggestsOtherAddress() && l.plainKey(seat, "address", r, words.PhonesOtherAddress.String()).Pressed {
		l.Feedback.Tap(r)
		l.Phones.TryNextAddress()
	}
	rest, more := besideMore(seat)
	if l.hasUseFor(seat) {
		l.addBotKey(seat, rest)
	} else {
		more = bottomRow(seat)
	}
	if l.declare(onCard(seat, "phones"), ui.Button, more, words.PhonesOptions.String(), "").Pressed {
		l.usePhones(more)
	}
	if l.hasUseFor(seat) {
		l.drawMore(more)
	} else {
		l.drawKey(more, words.PhonesOptions.String(), 20, l.UI.Track, l.UI.Tile)
	}
}

func (l *lobby) usePhonesKey(id ui.ID, r draw.Rect) {
	p, label := l.UI, words.UsePhones.String()
	if l.Phones.IsOn() {
		label = words.PhonesOptions.String()
	}
	if l.declare(id, ui.Button, r, label, "").Pressed {
		l.usePhones(r)
	}
	const icon = 28
	width := min(p.Font.Width(label, p.TextSize(20)), r.W-icon-20)
	left := r.Center().X - (icon+width)/2
	p.Card(r, keyRadius, p.Track)
	p.DrawPhone(draw.Vec{X: left + 9, Y: r.Center().Y}, 26, p.Tile)
	p.Label(draw.Rect{X: left + icon, Y: r.Y, W: width, H: r.H}, label, 20, p.Tile, draw.AlignLeft)
}

// usePhones turns them on. Their own page is for when they were on already, or cannot be.
func (l *lobby) usePhones(button draw.Rect) {
	wasOn := l.Phones.IsOn()
	l.Feedback.Tap(button)
	if l.Phones.TurnOn(); wasOn || !l.Phones.IsOn() || l.phonesCard() == game.Nobody {
		l.Next = l.cover(gather.New(l.Kit))
	}
}

// phonesStatus is the line above Start while phones are on, unless it is empty.
func (l *lobby) phonesStatus() (text string, isProblem bool) {
	switch trouble, found := l.PhoneTrouble(); {
	case !l.Phones.IsOn():
	case found && l.phonesCard() != game.Nobody:
		return words.Sentences(trouble.What.String(), trouble.Remedy.String()), true
	case l.Phones.IsNew() && l.phonesCard() != game.Nobody:
		return words.Sentences(words.PhonesSameWiFi.String(), words.PhonesFirewall.String()), false
	case l.isAnyoneJoining():
		return words.LobbyWaitsForPhone.String(), false
	case l.readyCount() > 1 && l.has(func(s *sitter) bool { return s.pressed && s.Device.IsPhone() }):
		return words.LobbyPhonesAreReady.String(), false
	}
	return "", false
}
