package match

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// ShowPhone implements screens.Remote.
func (l *Live) ShowPhone(phone input.Device) view.State {
	if seat := l.match.Players.SeatOf(phone); seat != game.Nobody {
		return l.phones.State(seat)
	}
	return l.offerToJoin()
}

// HearPhone implements screens.Remote. From here on, a phone's tap is a gesture like the mouse's.
func (l *Live) HearPhone(phone input.Device, message view.Message, at time.Duration) screens.Reply {
	seat := l.match.Players.SeatOf(phone)
	if seat == game.Nobody && message.Kind == view.Press && message.Control == joinControl {
		return l.join(phone)
	}
	if seat == game.Nobody {
		return screens.Reply{}
	}
	if message.Kind == view.Press && message.Control == view.Pause {
		return l.pause(input.Action{At: at, Verb: input.Start, Device: phone})
	}
	if gesture, counts := l.phones.Gesture(seat, message); counts {
		gesture.At = at
		l.match.Act(seat, gesture)
	}
	return screens.Reply{}
}

// ShowPhone implements screens.Remote.
func (p *pause) ShowPhone(phone input.Device) view.State {
	players := p.live.match.Players
	seat := players.SeatOf(phone)
	if seat == game.Nobody {
		return p.live.offerToJoin()
	}
	card := view.Card{Name: "pause", Heading: words.Paused.String(), Face: p.PhoneFace(seat, players[seat])}
	switch empty := p.live.emptySeat(); {
	case empty == game.Nobody:
		p.PhoneButton(&card, "resume", words.Resume.String())
		if p.live.view.MayRestart {
			p.PhoneButton(&card, "again", words.StartAgain.String())
		}
	case players[empty].Device.IsPhone():
		card.Lines = []string{words.PhoneIsLost(players[empty].Name.Shown())}
		card.Buttons = []view.Button{{Control: p.PhoneControl("bot"), Label: words.PhoneLetBotPlay.String()}}
	default:
		card.Lines = []string{words.HasNoPad(players[empty].Name.Shown())}
	}
	return screens.ShowCard(seat, card)
}

// Advance carries on once a lost phone is back, or its seat is filled, since nobody may be at the computer.
func (p *pause) Advance(time.Duration) screens.Reply {
	if p.cause.Verb == input.Unplug && p.cause.Device.IsPhone() && p.live.emptySeat() == game.Nobody {
		return screens.Reply{To: screens.Back, At: p.Now()}
	}
	return screens.Reply{}
}

var rescanCard = draw.Rect{X: 980, Y: 208, W: 280, H: 340}

// offerWithoutPhone is offerWithoutPad for a phone. Any phone that scans the code takes the seat.
func (p *pause) offerWithoutPhone(empty game.Seat, action input.Action) (buttons int) {
	c, m := p.UI, p.live.match
	if p.Phones.IsOn() {
		c.Card(rescanCard.Grow(3), 27, c.Track)
		c.Box(rescanCard, 24, c.Ink)
		c.Label(ui.Strip(rescanCard, rescanCard.Y+32, 30), words.ScanToJoin.String(), 24, c.Tile, draw.AlignCenter)
		p.DrawCode(draw.Centered(rescanCard.Center().Add(draw.Vec{Y: 6}), screens.CodeSide, screens.CodeSide), 16)
	}
	if c.Button("bot", resumeButton, words.PhoneLetBotPlay.String()) {
		m.HandToBot(empty, p.live.prefs.Bot)
		p.Devices.Seat(m.Players.Lineup())
	}
	spare := p.spareDevice()
	if spare == input.NoDevice {
		return 1
	}
	p.offerDevice(secondButton, spare, empty, action)
	return 2
}
