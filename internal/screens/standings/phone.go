package standings

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
)

// The controls that only a phone has.
const (
	standIn view.Control = "bot"
	cheer   view.Control = "cheer"
)

// ShowPhone implements screens.Remote.
func (s *standings) ShowPhone(phone input.Device) view.State {
	party, seat := s.party, s.party.Players.SeatOf(phone)
	card := view.Card{Name: "standings", Heading: words.PartyAfter(party.Played(), tournament.Games), Lines: []string{s.prompt()}}
	card.Ranking = screens.Ranking(party.Players, party.Points, func(seat game.Seat) string { return words.Plus(party.Gained(seat)) })
	if party.IsDouble(party.Played()) {
		card.Lines = append(card.Lines, words.PartyCountsDouble.String())
	}
	for place, offered := range s.offer {
		choice := view.Choice{Label: words.Modes[offered.Mode].Name.String(), Picture: s.PhonePicture(s.pictureOf(offered)), Chosen: s.picked}
		if offered.Twist != game.NoTwist {
			choice.Note = words.Twists[offered.Twist].Name.String()
		}
		if seat == s.chooser && !s.picked {
			choice.Control = s.PhoneControl(cardNames[place])
		}
		if s.shows(place) {
			card.Choices = append(card.Choices, choice)
		}
	}
	if !s.picked && !s.Devices.Present(party.Players[s.chooser].Device) {
		card.Buttons = []view.Button{{Control: standIn, Label: words.PhoneLetBotPlay.String()}}
	}
	return screens.ShowCard(seat, card)
}

// HearPhone implements screens.Remote. A phone never picks for a chooser who has gone, but it can seat a bot in their place.
func (s *standings) HearPhone(_ input.Device, message view.Message, at time.Duration) screens.Reply {
	switch place := slices.Index(cardNames, ui.Name(message.Control)); {
	case message.Kind != view.Press:
	case message.Control == standIn:
		s.party.Players[s.chooser] = seating.Player{Controller: seating.Bot(s.prefs.Bot)}
		s.party.Players = s.party.Players.Playing()
		s.pick(s.party.BotChoice(), at)
	case place >= 0:
		s.pick(place, at)
	}
	return screens.Reply{}
}

// ShowPhone implements screens.Remote.
func (p *pause) ShowPhone(phone input.Device) view.State {
	card := view.Card{Name: "pause", Heading: words.Paused.String()}
	p.PhoneButton(&card, "resume", words.Resume.String())
	return screens.ShowCard(p.standings.party.Players.SeatOf(phone), card)
}

// ShowPhone implements screens.Remote. It gives nothing away before the big screen does.
func (p *podium) ShowPhone(phone input.Device) view.State {
	party, seat := p.party, p.party.Players.SeatOf(phone)
	if seat == game.Nobody {
		return view.State{}
	}
	card := view.Card{Name: "suspense", Heading: p.headline(), Face: p.PhoneFace(seat, party.Players[seat])}
	if p.hidden == 0 {
		card = p.PhoneVerdict("podium", p.headline(), seat, party.Players[seat], party.Step(seat) == 0)
		card.Ranking = screens.Ranking(party.Players, party.Points, nil)
	}
	switch {
	case p.act == over:
		p.PhoneButton(&card, "again", words.PartyAgain.String())
		p.PhoneButton(&card, "setup", words.ChangeSetup.String())
	case p.ceremony.IsStaged():
		card.Choices = []view.Choice{{Control: cheer, Label: words.PhoneCheer.String()}} // not where the next button will be
	}
	return screens.ShowCard(seat, card)
}

// HearPhone implements screens.Remote.
func (p *podium) HearPhone(phone input.Device, message view.Message, at time.Duration) screens.Reply {
	if message.Kind == view.Press && message.Control == cheer {
		return screens.Reply{Answered: p.cheer(phone)}
	}
	return p.Menu.HearPhone(phone, message, at)
}
