package trail

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
)

func (s *scenery) nextLines() (lines []string) {
	if boss := s.trek.announcement(); boss != "" {
		lines = append(lines, boss)
	}
	return append(lines, words.TrailNext(s.trek.goals[s.trek.Board()]))
}

// ShowPhone implements screens.Remote.
func (s *picking) ShowPhone(phone input.Device) view.State {
	seat := s.trek.Players.SeatOf(phone)
	card := view.Card{Name: "perks", Heading: s.heading(), Lines: s.nextLines()}
	if seat == s.picker && !s.picked {
		card.Heading = words.PerkPick.String()
	}
	for place, perk := range s.offer {
		choice := view.Choice{Label: words.PerkName(perk), Note: words.PerkBlurb(perk), Chosen: s.picked}
		choice.Picture = s.PhonePicture("perk "+perk.String(), func(p *ui.Painter, plate draw.Rect) { miniature.Perk(p, plate, perk) })
		if s.isOpen && !s.picked && s.mayPick(phone) {
			choice.Control = view.Control(cardNames[place])
		}
		if s.isOnOffer(place) {
			card.Choices = append(card.Choices, choice)
		}
	}
	return screens.ShowCard(seat, card)
}

// HearPhone implements screens.Remote.
func (s *picking) HearPhone(_ input.Device, message view.Message, at time.Duration) screens.Reply {
	if place := slices.Index(cardNames, ui.Name(message.Control)); message.Kind == view.Press && place >= 0 {
		s.pick(place, at)
	}
	return screens.Reply{}
}

// ShowPhone implements screens.Remote.
func (p *pause) ShowPhone(phone input.Device) view.State {
	card := view.Card{Name: "pause", Heading: words.Paused.String()}
	p.PhoneButton(&card, "resume", words.Resume.String())
	return screens.ShowCard(p.picking.trek.Players.SeatOf(phone), card)
}

// ShowPhone implements screens.Remote. Any phone can take up a saved run, as any can pick a game on the title.
func (c *camp) ShowPhone(phone input.Device) view.State {
	seat := c.trek.Players.SeatOf(phone)
	card := view.Card{Name: "camp", Heading: c.heading(), Lines: append([]string{Place(&c.trek.Run.Run), c.note()}, c.nextLines()...)}
	c.PhoneButton(&card, "go", c.goLabel())
	if c.fellShort() {
		card.Lines[0] = words.TrailScored(c.trek.Latest.Score, c.trek.Latest.Goal)
	} else {
		c.PhoneButton(&card, "new", words.TrailAnew.String())
		if seat == game.Nobody {
			seat = game.Seat(phone - input.Phone1)
		}
	}
	if c.trek.IsKept {
		c.PhoneButton(&card, "leave", c.leaveLabel())
	}
	return screens.ShowCard(seat, card)
}

// ShowPhone implements screens.Remote.
func (s *summary) ShowPhone(phone input.Device) view.State {
	trek, seat := s.trek, s.trek.Players.SeatOf(phone)
	if seat == game.Nobody {
		return view.State{}
	}
	card := s.PhoneVerdict("summary", s.heading(), seat, trek.Players[seat], trek.IsFinished())
	card.Heading, card.Lines = s.heading(), []string{words.TrailTotalIs(trek.Total()), s.passed()}
	for _, feat := range s.feats {
		card.Lines = append(card.Lines, feat.String())
	}
	s.PhoneButton(&card, "again", words.TrailAgain.String())
	s.PhoneButton(&card, "setup", words.ChangeSetup.String())
	return screens.ShowCard(seat, card)
}
